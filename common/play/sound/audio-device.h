/* The audio device. Without one, or without OpenAL in the build, all this does nothing. */
#pragma once

#include "play/sound/synth.h"

#include <cglm/struct.h>
#include <stdbool.h>

bool qp_audio_device_is_built_in(void);

/* Before any thread is started. */
void qp_audio_device_prepare(void);

/* Opens the device on another thread, since a sound server may be slow to answer. */
void qp_audio_device_open(void);
bool qp_audio_device_is_ready(void);
void qp_audio_device_close(void);

/*
 * The listener looks along -z, with x to the right. `gain` is from 0 to 1. If the device has gone
 * away or was never there, this looks for one again.
 */
void qp_audio_device_play(QpSound sound, vec3s direction, float gain);
