#include "platform/desktop/music-output.h"

#include "platform/desktop/audio-buffer.h"

#include <AL/alext.h>

enum {
    FADE_STEP_MILLISECONDS = 20,
    N_FADE_STEPS = 25,
    LOAD_DELAY_MILLISECONDS = 100,
};

/* A zeroed voice is silent. */
typedef struct {
    ALuint source, buffer;
    float gain;
} Voice;

static struct {
    const char *track;
    guint load_timeout;
    QpAsyncTask *loading;
    Voice playing, fading;
    int fade_steps_left;
    guint fade_timeout;
} music;

static void silence(Voice *voice)
{
    if (voice->buffer != 0) {
        alDeleteSources(1, &voice->source);
        alDeleteBuffers(1, &voice->buffer);
    }
    *voice = (Voice){0};
}

static void end_fade(void)
{
    g_clear_handle_id(&music.fade_timeout, g_source_remove);
    silence(&music.fading);
}

static gboolean step_fade(gpointer data)
{
    float left = (float)--music.fade_steps_left / N_FADE_STEPS;

    alSourcef(music.fading.source, AL_GAIN, music.fading.gain * left * left);
    if (music.fade_steps_left == 0)
        end_fade();
    return G_SOURCE_CONTINUE;
}

static void start_fade(void)
{
    end_fade();
    music.fading = music.playing;
    music.playing = (Voice){0};
    music.fade_steps_left = N_FADE_STEPS;
    music.fade_timeout = g_timeout_add(FADE_STEP_MILLISECONDS, step_fade, NULL);
}

static void start_playing(gpointer owner, ALuint buffer)
{
    if (buffer == 0)
        return;

    music.playing.buffer = buffer;
    alGenSources(1, &music.playing.source);
    alSourcei(music.playing.source, AL_BUFFER, (ALint)buffer);
    alSourcei(music.playing.source, AL_LOOPING, AL_TRUE);
    alSourcei(music.playing.source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcef(music.playing.source, AL_GAIN, music.playing.gain);
    alSourcePlay(music.playing.source);
}

static gboolean start_loading(gpointer data)
{
    music.load_timeout = 0;
    qp_audio_buffer_load(&music.loading, music.track, start_playing, NULL);
    return G_SOURCE_REMOVE;
}

static void stop_loading(void)
{
    g_clear_handle_id(&music.load_timeout, g_source_remove);
    qp_async_task_cancel(&music.loading);
}

/* Loading a track takes a whole core, so it waits until the page that wants it has been drawn. */
void qp_music_output_play(const char *track, float gain)
{
    if (track != music.track) {
        music.track = track;
        stop_loading();
        if (music.playing.buffer != 0)
            start_fade();
        if (track != NULL)
            music.load_timeout = g_timeout_add_full(
                G_PRIORITY_DEFAULT_IDLE, LOAD_DELAY_MILLISECONDS, start_loading, NULL, NULL);
    }
    music.playing.gain = gain;
    if (music.playing.buffer != 0)
        alSourcef(music.playing.source, AL_GAIN, gain);
}

bool qp_music_output_is_active(void)
{
    return music.load_timeout != 0 || music.loading != NULL || music.playing.buffer != 0 ||
           music.fading.buffer != 0;
}

void qp_music_output_close(void)
{
    music.track = NULL;
    stop_loading();
    end_fade();
    silence(&music.playing);
}
