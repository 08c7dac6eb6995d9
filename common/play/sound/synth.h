/* The sound effects. They are computed, so there is no file to ship. */
#pragma once

#include "render/sound.h"

#include <glib.h>

enum {
    QP_SOUND_RATE = 44100,
};

/* One channel of gint16. */
GArray *qp_sound_synthesise(QpSound sound);
