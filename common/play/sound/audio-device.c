#include "play/sound/audio-device.h"

bool qp_audio_device_is_built_in(void)
{
    return QP_HAS_OPENAL;
}

#if QP_HAS_OPENAL

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <dlfcn.h>

enum {
    N_SOURCES = 12,
    REST_SECONDS = 3, /* of silence, after which the mixer stops using the processor */
};

/* Without a device, a sound looks for one at most this often, and is dropped if it takes long. */
static const GTimeSpan retry_interval = G_TIME_SPAN_SECOND;
static const GTimeSpan longest_delay = 300 * G_TIME_SPAN_MILLISECOND;

typedef enum {
    DEVICE_UNWANTED,
    DEVICE_OPENING,
    DEVICE_OPEN, /* It may have been disconnected since. */
    DEVICE_MISSING,
} DeviceState;

typedef struct {
    QpSound sound;
    vec3s direction;
    float gain;
} Request;

/* OpenAL has one current context in a process, so there is one of these. */
static struct {
    GThread *opener;
    gint64 tried_at;
    int state; /* an atomic DeviceState. During DEVICE_OPENING only the opener may use OpenAL. */
    ALCdevice *device;
    ALCcontext *context;
    ALuint buffers[QP_N_SOUNDS], sources[N_SOURCES];
    int next;
    guint rest_timeout;
} audio;

void qp_audio_device_prepare(void)
{
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
}

typedef void (*AlsaHandler)(const char *file, int line, const char *function, int code,
                            const char *format, ...);

static void say_nothing(const char *file, int line, const char *function, int code,
                        const char *format, ...)
{
}

/* With no sound card, the ALSA library that OpenAL tries fills the terminal with errors. */
static void hush_alsa(void)
{
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    int (*set_handler)(AlsaHandler) = NULL;

    if (alsa != NULL)
        *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
    if (set_handler != NULL)
        set_handler(say_nothing);
}

static void start_sound(const Request *request)
{
    ALuint source = audio.sources[audio.next];

    audio.next = (audio.next + 1) % N_SOURCES;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)audio.buffers[request->sound]);
    alSourcefv(source, AL_POSITION, request->direction.raw);
    alSourcef(source, AL_GAIN, request->gain);
    alSourcePlay(source);
    alcDeviceResumeSOFT(audio.device);
}

static void close_device(void)
{
    if (audio.context != NULL && alcGetCurrentContext() == audio.context) {
        alDeleteSources(N_SOURCES, audio.sources);
        alDeleteBuffers(QP_N_SOUNDS, audio.buffers);
        alcMakeContextCurrent(NULL);
    }
    g_clear_pointer(&audio.context, alcDestroyContext);
    g_clear_pointer(&audio.device, alcCloseDevice);
}

static bool open_device(void)
{
    audio.device = alcOpenDevice(NULL);
    audio.context = audio.device != NULL ? alcCreateContext(audio.device, NULL) : NULL;
    if (audio.context == NULL || !alcMakeContextCurrent(audio.context))
        return false;

    alDistanceModel(AL_NONE);
    alGenSources(N_SOURCES, audio.sources);
    alGenBuffers(QP_N_SOUNDS, audio.buffers);
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++) {
        g_autoptr(GArray) samples = qp_sound_synthesise(sound);
        alBufferData(audio.buffers[sound], AL_FORMAT_MONO16, samples->data,
                     (ALsizei)(samples->len * sizeof(gint16)), QP_SOUND_RATE);
    }
    alcDevicePauseSOFT(audio.device);
    return alGetError() == AL_NO_ERROR;
}

/* Runs on its own thread. Takes the Request that is waiting for the device, or NULL. */
static gpointer reopen_device(gpointer data)
{
    g_autofree Request *waiting = data;

    hush_alsa();
    close_device();
    bool is_open = open_device();
    if (is_open && waiting != NULL && g_get_monotonic_time() - audio.tried_at < longest_delay)
        start_sound(waiting);
    g_atomic_int_set(&audio.state, is_open ? DEVICE_OPEN : DEVICE_MISSING);
    return NULL;
}

/* `waiting` may be NULL. */
static void start_opening(const Request *waiting)
{
    g_clear_pointer(&audio.opener, g_thread_join);
    g_atomic_int_set(&audio.state, DEVICE_OPENING);
    audio.tried_at = g_get_monotonic_time();
    audio.opener = g_thread_new("speaker", reopen_device, g_memdup2(waiting, sizeof *waiting));
}

void qp_audio_device_open(void)
{
    if (g_atomic_int_get(&audio.state) == DEVICE_UNWANTED)
        start_opening(NULL);
}

/* OpenAL never reconnects a device by itself. */
bool qp_audio_device_is_ready(void)
{
    ALCint is_connected = ALC_TRUE;

    if (g_atomic_int_get(&audio.state) != DEVICE_OPEN)
        return false;
    if (alcIsExtensionPresent(audio.device, "ALC_EXT_disconnect"))
        alcGetIntegerv(audio.device, ALC_CONNECTED, 1, &is_connected);
    return is_connected;
}

void qp_audio_device_close(void)
{
    g_clear_pointer(&audio.opener, g_thread_join);
    g_clear_handle_id(&audio.rest_timeout, g_source_remove);
    close_device();
    g_atomic_int_set(&audio.state, DEVICE_UNWANTED);
}

static void rest(gpointer data)
{
    audio.rest_timeout = 0;
    if (qp_audio_device_is_ready())
        alcDevicePauseSOFT(audio.device);
}

void qp_audio_device_play(QpSound sound, vec3s direction, float gain)
{
    Request request = {sound, direction, gain};
    DeviceState state = g_atomic_int_get(&audio.state);
    if (state == DEVICE_UNWANTED || state == DEVICE_OPENING)
        return;

    /* A device that went away while it was paused may show it only now, as it is resumed. */
    if (qp_audio_device_is_ready())
        start_sound(&request);
    if (!qp_audio_device_is_ready() && g_get_monotonic_time() - audio.tried_at >= retry_interval)
        start_opening(&request);
    g_clear_handle_id(&audio.rest_timeout, g_source_remove);
    audio.rest_timeout = g_timeout_add_once(REST_SECONDS * 1000, rest, NULL);
}

#else

void qp_audio_device_prepare(void)
{
}

void qp_audio_device_open(void)
{
}

bool qp_audio_device_is_ready(void)
{
    return false;
}

void qp_audio_device_close(void)
{
}

void qp_audio_device_play(QpSound sound, vec3s direction, float gain)
{
}

#endif
