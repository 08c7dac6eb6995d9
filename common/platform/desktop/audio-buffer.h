/* Loads music and sounds into OpenAL's buffers, without making the main thread wait. */
#pragma once

#include "base/async-task.h"

#include <AL/al.h>

/* Takes ownership of `buffer`, which is 0 if the audio could not be loaded. */
typedef void (*QpAudioBufferLoaded)(gpointer owner, ALuint buffer);

/*
 * Decodes a file, or synthesises a shipped piece of music, in the background. `running` is as for
 * qp_async_task_start(), and the task must be cancelled before the device is closed.
 */
void qp_audio_buffer_load(QpAsyncTask **running, const char *audio, QpAudioBufferLoaded on_loaded,
                          gpointer owner);
