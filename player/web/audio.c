#include "audio.h"

#include "formats/asset-file.h"
#include "formats/audio-format.h"
#include "host.h"
#include "model/theme.h"
#include "play/sound/music-synth.h"
#include "return-value.h"

#include <math.h>

/* A browser lets a page open the device only after a click or a key, so the script does that. */
void qp_web_open_audio(void)
{
}

static float pan_of(const float direction[3])
{
    float distance = hypotf(direction[0], hypotf(direction[1], direction[2]));
    return distance > 0 ? direction[0] / distance : 0;
}

void qp_web_play_sound(const QpSoundClip *clip, const float direction[3], float gain)
{
    qp_host_play_sound(clip->samples, clip->count, QP_SOUND_RATE, pan_of(direction), gain);
}

void qp_web_play_sound_file(const char *path, const float direction[3], float gain)
{
    g_autofree char *version = qp_asset_version(QP_ASSET_AUDIO, path);

    if (version != NULL)
        qp_host_play_sound_file(path, version, pan_of(direction), gain);
}

void qp_web_play_music(const char *track, float gain)
{
    qp_host_play_music(track, qp_audio_is_file(track), gain);
}

static gsize audio_size;

/* Returns the size in bytes of what either function below returned last. */
QP_WEB_EXPORT gsize qp_web_audio_size(void)
{
    return audio_size;
}

/* Returns the contents of an audio file, which are empty if it cannot be read. */
QP_WEB_EXPORT const void *qp_web_read_audio(const char *path)
{
    GBytes *bytes = qp_asset_read(QP_ASSET_AUDIO, path, NULL);

    audio_size = 0;
    return bytes != NULL ? qp_web_return(g_bytes_unref_to_data(bytes, &audio_size)) : NULL;
}

/* Runs in a Worker. Returns the stereo samples of a shipped piece, which are empty if it is
 * unknown. */
QP_WEB_EXPORT const gint16 *qp_web_synthesise_music(const char *name)
{
    const QpPcm *pcm = qp_web_return(qp_music_synthesise(name, NULL));

    audio_size = pcm != NULL ? qp_pcm_n_samples(pcm) * sizeof *pcm->samples : 0;
    return pcm != NULL ? pcm->samples : NULL;
}

QP_WEB_EXPORT int qp_web_sound_rate(void)
{
    return QP_SOUND_RATE;
}

QP_WEB_EXPORT int qp_web_max_audio_seconds(void)
{
    return 60 * QP_MAX_AUDIO_MINUTES;
}
