/* The audio functions of base/platform.h, played with OpenAL. Only the main thread may call them.
 */
#pragma once

#include "base/platform.h"

#include <AL/alc.h>

/* Where the device and the time come from. Tests replace this, to mix into memory on demand. */
typedef struct {
    ALCdevice *(*open_device)(const ALCchar *name);
    void (*get_integers)(ALCdevice *device, ALCenum name, ALCsizei count, ALCint *values);
    gint64 (*get_time)(void);         /* in microseconds */
    const ALCint *context_attributes; /* or NULL */
} QpAudioBackend;

/* Call while the device is closed. The backend is not copied. */
void qp_audio_set_backend(const QpAudioBackend *backend);

/* Opens the device in the background, since a sound server may be slow to answer. */
void qp_audio_open(void);
void qp_audio_close(void);

/* If the device has gone away or was never there, these look for one again. */
void qp_audio_play(const QpSoundClip *clip, const float direction[3], float gain);
void qp_audio_play_file(const char *path, const float direction[3], float gain);
void qp_audio_play_music(const char *track, float gain);
