#include "platform/desktop/audio.h"

#include "base/async-task.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

enum {
    N_SOURCES = 12,
    IDLE_SECONDS = 3, /* After this much silence the mixer is paused, to save processor time. */
};

/*
 * Without a device, playing a sound looks for one again. The interval doubles after each failure,
 * because ALSA prints errors at each attempt on a machine without a sound card.
 */
static const GTimeSpan first_retry_interval = G_TIME_SPAN_SECOND;
static const GTimeSpan longest_retry_interval = 16 * G_TIME_SPAN_SECOND;

/* The sound that caused an attempt is dropped if the device takes longer than this to open. */
static const GTimeSpan longest_delay = 300 * G_TIME_SPAN_MILLISECOND;

static const QpAudioBackend system_backend = {alcOpenDevice, alcGetIntegerv, g_get_monotonic_time};

typedef struct {
    const QpSoundClip *clip; /* or NULL for no sound */
    float direction[3];
    float gain;
} Request;

/* OpenAL has one current context in a process, so this state is global too. */
static struct {
    const QpAudioBackend *backend;
    bool is_wanted;
    gint64 opened_at; /* the start of the latest attempt */
    GTimeSpan retry_interval;
    guint idle_timeout;

    /* While `opening` runs, only its thread may use OpenAL and what follows. It holds `lock`. */
    QpAsyncTask *opening;
    GMutex lock;
    ALCdevice *device;
    ALCcontext *context; /* NULL unless the device is ready */
    ALuint sources[N_SOURCES];
    int next_source;
    GHashTable *buffers; /* QpSoundClip → ALuint */
} audio = {&system_backend};

void qp_audio_set_backend(const QpAudioBackend *backend)
{
    audio.backend = backend;
}

static void delete_buffer(gpointer buffer)
{
    alDeleteBuffers(1, &(ALuint){GPOINTER_TO_UINT(buffer)});
}

static void close_device(void)
{
    if (audio.context != NULL) {
        alDeleteSources(N_SOURCES, audio.sources);
        g_clear_pointer(&audio.buffers, g_hash_table_unref);
        alcMakeContextCurrent(NULL);
    }
    g_clear_pointer(&audio.context, alcDestroyContext);
    g_clear_pointer(&audio.device, alcCloseDevice);
}

static void open_device(void)
{
    audio.device = audio.backend->open_device(NULL);
    if (audio.device != NULL)
        audio.context = alcCreateContext(audio.device, audio.backend->context_attributes);
    if (audio.context == NULL)
        return;

    alcMakeContextCurrent(audio.context);
    alDistanceModel(AL_NONE);
    alGenSources(N_SOURCES, audio.sources);
    audio.buffers = g_hash_table_new_full(NULL, NULL, NULL, delete_buffer);
    alcDevicePauseSOFT(audio.device);
}

/* OpenAL never reconnects a device by itself, so one that has gone away must be opened again. */
static bool is_ready(void)
{
    ALCint is_connected = ALC_TRUE;

    if (audio.opening != NULL || audio.context == NULL)
        return false;
    audio.backend->get_integers(audio.device, ALC_CONNECTED, 1, &is_connected);
    return is_connected;
}

static ALuint buffer_of(const QpSoundClip *clip)
{
    ALuint buffer = GPOINTER_TO_UINT(g_hash_table_lookup(audio.buffers, clip));

    if (buffer == 0) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, AL_FORMAT_MONO16, clip->samples,
                     (ALsizei)(clip->count * sizeof *clip->samples), QP_SOUND_RATE);
        g_hash_table_insert(audio.buffers, (gpointer)clip, GUINT_TO_POINTER(buffer));
    }
    return buffer;
}

static void pause_mixer(gpointer data)
{
    audio.idle_timeout = 0;
    if (is_ready())
        alcDevicePauseSOFT(audio.device);
}

static void start_sound(const Request *request)
{
    ALuint source = audio.sources[audio.next_source];

    audio.next_source = (audio.next_source + 1) % N_SOURCES;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)buffer_of(request->clip));
    alSourcefv(source, AL_POSITION, request->direction);
    alSourcef(source, AL_GAIN, request->gain);
    alSourcePlay(source);
    alcDeviceResumeSOFT(audio.device);
    g_clear_handle_id(&audio.idle_timeout, g_source_remove);
    audio.idle_timeout = g_timeout_add_once(IDLE_SECONDS * 1000, pause_mixer, NULL);
}

static void reopen_device(gpointer data, const QpCancelFlag *cancel)
{
    g_mutex_lock(&audio.lock);
    if (!qp_cancel_flag_is_set(cancel)) {
        close_device();
        open_device();
    }
    g_mutex_unlock(&audio.lock);
}

static void finish_opening(gpointer owner, gpointer data)
{
    const Request *waiting = data;

    audio.retry_interval =
        is_ready() ? first_retry_interval
                   : CLAMP(2 * audio.retry_interval, first_retry_interval, longest_retry_interval);
    if (waiting->clip != NULL && is_ready() &&
        audio.backend->get_time() - audio.opened_at < longest_delay)
        start_sound(waiting);
}

static void start_opening(Request waiting)
{
    static const QpAsyncTaskFuncs funcs = {reopen_device, finish_opening, g_free};

    audio.opened_at = audio.backend->get_time();
    qp_async_task_start(&audio.opening, &funcs, NULL, g_memdup2(&waiting, sizeof waiting));
}

void qp_audio_open(void)
{
    if (!audio.is_wanted)
        start_opening((Request){0});
    audio.is_wanted = true;
}

/* This waits for an attempt to open the device, which must not still be running at exit. */
void qp_audio_close(void)
{
    audio.is_wanted = false;
    audio.retry_interval = 0;
    g_clear_handle_id(&audio.idle_timeout, g_source_remove);
    qp_async_task_cancel(&audio.opening);
    g_mutex_lock(&audio.lock);
    close_device();
    g_mutex_unlock(&audio.lock);
}

void qp_audio_play(const QpSoundClip *clip, const float direction[3], float gain)
{
    Request request = {clip, {direction[0], direction[1], direction[2]}, gain};
    if (!audio.is_wanted || audio.opening != NULL)
        return;

    /* A device that went away while it was paused may report that only after it is resumed. */
    if (is_ready())
        start_sound(&request);
    if (!is_ready() && audio.backend->get_time() - audio.opened_at >= audio.retry_interval)
        start_opening(request);
}
