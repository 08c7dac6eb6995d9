#include "platform/desktop/audio-buffer.h"

#include "model/theme.h"
#include "platform/audio-decoder.h"
#include "play/sound/music-synth.h"

typedef struct {
    char *audio;
    QpAudioBufferLoaded on_loaded;
    QpPcm *pcm;
} Load;

static void make_samples(gpointer data, const QpCancelFlag *cancel)
{
    Load *load = data;

    load->pcm = qp_audio_is_file(load->audio) ? qp_audio_load(load->audio)
                                              : qp_music_synthesise(load->audio, cancel);
}

static void fill_buffer(gpointer owner, gpointer data)
{
    const Load *load = data;
    const QpPcm *pcm = load->pcm;
    ALuint buffer = 0;

    if (pcm != NULL) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, pcm->n_channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     pcm->samples, (ALsizei)(qp_pcm_n_samples(pcm) * sizeof *pcm->samples),
                     pcm->rate);
    }
    load->on_loaded(owner, buffer);
}

static void free_load(gpointer data)
{
    Load *load = data;

    g_free(load->audio);
    g_free(load->pcm);
    g_free(load);
}

void qp_audio_buffer_load(QpAsyncTask **running, const char *audio, QpAudioBufferLoaded on_loaded,
                          gpointer owner)
{
    static const QpAsyncTaskFuncs funcs = {make_samples, fill_buffer, free_load};

    qp_async_task_start(running, &funcs, owner,
                        g_memdup2(&(Load){g_strdup(audio), on_loaded}, sizeof(Load)));
}
