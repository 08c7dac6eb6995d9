/* Recognises the formats that music and sounds may have, from a file's first bytes. */
#pragma once

#include <glib.h>

/* docs/themes.md states these for users. */
enum {
    QP_MAX_AUDIO_MINUTES = 6,
    QP_MIN_AUDIO_RATE = 8000,
    QP_MAX_AUDIO_RATE = 96000,
};

/* Returns "ogg", "mp3" or "wav"; or NULL. */
const char *qp_audio_file_kind(GBytes *bytes, GError **error);
