#include "platform/desktop/audio.h"

#include "formats/asset-file.h"
#include "platform/desktop/audio-buffer.h"
#include "platform/desktop/music-output.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <string.h>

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

/* A sound that waits for an attempt is dropped if the device takes longer than this to open. */
static const GTimeSpan longest_delay = 300 * G_TIME_SPAN_MILLISECOND;

static const QpAudioBackend system_backend = {alcOpenDevice, alcGetIntegerv, g_get_monotonic_time};

typedef struct {
    const QpSoundClip *clip; /* or NULL */
    const char *path;        /* an interned string, in place of a clip; or NULL for no sound */
    float direction[3];
    float gain;
} Request;

/* One version of a designer's sound. */
typedef struct {
    QpAsyncTask *loading;
    ALuint buffer;   /* 0 until it has loaded, or if it cannot be */
    Request waiting; /* what is played once it has loaded */
} SoundFile;

/* OpenAL has one current context in a process, so this state is global too. */
static struct {
    const QpAudioBackend *backend;
    bool is_wanted;
    gint64 opened_at; /* the start of the latest attempt */
    GTimeSpan retry_interval;
    guint idle_timeout;
    Request waiting;   /* the first sound since the latest attempt began */
    const char *track; /* the music that is wanted, as an interned string; or NULL */
    float music_gain;
    GHashTable *files; /* a file's version → SoundFile; or NULL */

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

static void update_music(void);

/* While there is music, this notices that the device has gone away. */
static void pause_mixer_if_idle(gpointer data)
{
    audio.idle_timeout = 0;
    if (qp_music_output_is_active())
        update_music();
    else if (is_ready())
        alcDevicePauseSOFT(audio.device);
}

static void resume_mixer(void)
{
    alcDeviceResumeSOFT(audio.device);
    g_clear_handle_id(&audio.idle_timeout, g_source_remove);
    audio.idle_timeout = g_timeout_add_once(IDLE_SECONDS * 1000, pause_mixer_if_idle, NULL);
}

static void start_buffer(ALuint buffer, const Request *request)
{
    ALuint source = audio.sources[audio.next_source];

    audio.next_source = (audio.next_source + 1) % N_SOURCES;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)buffer);
    alSourcefv(source, AL_POSITION, request->direction);
    alSourcef(source, AL_GAIN, request->gain);
    alSourcePlay(source);
    resume_mixer();
}

static void on_file_loaded(gpointer owner, ALuint buffer)
{
    SoundFile *file = owner;

    file->buffer = buffer;
    if (buffer != 0)
        start_buffer(buffer, &file->waiting);
}

static void free_file(gpointer data)
{
    SoundFile *file = data;

    qp_async_task_cancel(&file->loading);
    if (file->buffer != 0)
        alDeleteBuffers(1, &file->buffer);
    g_free(file);
}

static void start_file(const Request *request)
{
    g_autofree char *version = qp_asset_version(QP_ASSET_AUDIO, request->path);
    if (version == NULL)
        return;

    if (audio.files == NULL)
        audio.files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file);

    SoundFile *file = g_hash_table_lookup(audio.files, version);
    if (file == NULL) {
        file = g_memdup2(&(SoundFile){.waiting = *request}, sizeof *file);
        g_hash_table_insert(audio.files, g_steal_pointer(&version), file);
        qp_audio_buffer_load(&file->loading, request->path, on_file_loaded, file);
    } else if (file->buffer != 0) {
        start_buffer(file->buffer, request);
    }
}

static void start_sound(const Request *request)
{
    if (request->clip != NULL)
        start_buffer(buffer_of(request->clip), request);
    else if (request->path != NULL)
        start_file(request);
}

/* Frees what the main thread has loaded, before the device is closed. A buffer in use cannot go. */
static void unload(void)
{
    qp_music_output_close();
    for (int i = 0; audio.files != NULL && i < N_SOURCES; i++) {
        alSourceStop(audio.sources[i]);
        alSourcei(audio.sources[i], AL_BUFFER, 0);
    }
    g_clear_pointer(&audio.files, g_hash_table_unref);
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
    const Request *waiting = &audio.waiting;

    audio.retry_interval =
        is_ready() ? first_retry_interval
                   : CLAMP(2 * audio.retry_interval, first_retry_interval, longest_retry_interval);
    if (!is_ready())
        return;
    if (audio.backend->get_time() - audio.opened_at < longest_delay)
        start_sound(waiting);
    if (audio.track != NULL)
        update_music();
}

static void start_opening(void)
{
    static const QpAsyncTaskFuncs funcs = {reopen_device, finish_opening, g_free};

    unload();
    audio.waiting = (Request){0};
    audio.opened_at = audio.backend->get_time();
    qp_async_task_start(&audio.opening, &funcs, NULL, NULL);
}

void qp_audio_open(void)
{
    if (!audio.is_wanted)
        start_opening();
    audio.is_wanted = true;
}

/* This waits for an attempt to open the device, which must not still be running at exit. */
void qp_audio_close(void)
{
    audio.is_wanted = false;
    audio.retry_interval = 0;
    audio.track = NULL;
    unload();
    g_clear_handle_id(&audio.idle_timeout, g_source_remove);
    qp_async_task_cancel(&audio.opening);
    g_mutex_lock(&audio.lock);
    close_device();
    g_mutex_unlock(&audio.lock);
}

/* A device that went away while it was paused may report that only after it is resumed. */
static void reopen_if_lost(void)
{
    if (audio.is_wanted && audio.opening == NULL && !is_ready() &&
        audio.backend->get_time() - audio.opened_at >= audio.retry_interval)
        start_opening();
}

static void update_music(void)
{
    if (is_ready()) {
        qp_music_output_play(audio.track, audio.music_gain);
        resume_mixer();
    }
    reopen_if_lost();
}

static void play(Request request, const float direction[3])
{
    memcpy(request.direction, direction, sizeof request.direction);
    if (is_ready())
        start_sound(&request);
    reopen_if_lost();
    if (audio.opening != NULL && audio.waiting.gain == 0)
        audio.waiting = request;
}

void qp_audio_play(const QpSoundClip *clip, const float direction[3], float gain)
{
    play((Request){.clip = clip, .gain = gain}, direction);
}

void qp_audio_play_file(const char *path, const float direction[3], float gain)
{
    play((Request){.path = g_intern_string(path), .gain = gain}, direction);
}

void qp_audio_play_music(const char *track, float gain)
{
    audio.track = g_intern_string(track);
    audio.music_gain = gain;
    update_music();
}
