/* Synthesises the shipped music, so that no audio files have to be shipped. */
#pragma once

#include "base/cancel-flag.h"
#include "base/pcm.h"

/*
 * Returns a piece as a stereo loop, whose end runs on into its start. Returns NULL if no piece has
 * the name, or once `cancel` is set. This takes a moment, so call it in the background.
 */
QpPcm *qp_music_synthesise(const char *name, const QpCancelFlag *cancel);
