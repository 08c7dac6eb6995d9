/* Loops music through OpenAL. audio.c calls these, and only while the device is open. */
#pragma once

#include <stdbool.h>

/*
 * Fades out what is playing, and starts a track once it has loaded. If the track is the same as
 * before, only the gain changes. `track` is an interned string, or NULL for silence.
 */
void qp_music_output_play(const char *track, float gain);

/* Whether anything is playing, or is about to. */
bool qp_music_output_is_active(void);

/* Stops at once, and frees everything that belongs to the device. */
void qp_music_output_close(void);
