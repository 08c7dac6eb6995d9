/* Decodes a designer's music and sounds with libsndfile. Any thread may call these. */
#pragma once

#include "base/pcm.h"

#include <stdbool.h>

/* Refuses a file that is damaged, is over a limit, or has an encoding that browsers cannot play. */
QpPcm *qp_audio_decode(GBytes *bytes, GError **error);

/* Returns whether qp_audio_decode() succeeds. */
bool qp_audio_check(GBytes *bytes, GError **error);

/* Reads and decodes a file. Returns NULL on failure, which validation explains. */
QpPcm *qp_audio_load(const char *path);
