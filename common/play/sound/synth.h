/* Synthesises the sound effects, so that no audio files have to be shipped. */
#pragma once

#include "base/platform.h"
#include "render/sound.h"

/* Returns a sound's samples, which are computed on first use and then kept. */
const QpSoundClip *qp_sound_clip(QpSound sound);
