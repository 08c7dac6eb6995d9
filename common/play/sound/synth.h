/* The sound effects. They are computed, so there is no file to ship. */
#pragma once

#include <glib.h>

typedef enum {
    QP_SOUND_STEP,
    QP_SOUND_PUSH,
    QP_SOUND_HIT,
    QP_SOUND_FLIP,
    QP_SOUND_CLEAR,
    QP_SOUND_WIN,
    QP_SOUND_LOSS,
    QP_N_SOUNDS,
} QpSound;

enum {
    QP_SOUND_RATE = 44100,
};

/* One channel of gint16. */
GArray *qp_sound_synthesise(QpSound sound);
