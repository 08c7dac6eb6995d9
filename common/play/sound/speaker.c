#include "play/sound/speaker.h"

bool qp_speaker_is_built_in(void)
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

/* OpenAL has one current context in a process, so there is one of these. */
static struct {
    GThread *opener;
    int is_ready; /* atomic. Until it is set, the rest belongs to the opener. */
    ALCdevice *device;
    ALCcontext *context;
    ALuint buffers[QP_N_SOUNDS], sources[N_SOURCES];
    int next;
    guint rest_timeout;
} speaker;

void qp_speaker_prepare(void)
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

static gpointer open_device(gpointer data)
{
    hush_alsa();
    speaker.device = alcOpenDevice(NULL);
    speaker.context = speaker.device != NULL ? alcCreateContext(speaker.device, NULL) : NULL;
    if (speaker.context == NULL || !alcMakeContextCurrent(speaker.context))
        return NULL;

    alDistanceModel(AL_NONE);
    alGenSources(N_SOURCES, speaker.sources);
    alGenBuffers(QP_N_SOUNDS, speaker.buffers);
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++) {
        g_autoptr(GArray) samples = qp_sound_synthesise(sound);
        alBufferData(speaker.buffers[sound], AL_FORMAT_MONO16, samples->data,
                     (ALsizei)(samples->len * sizeof(gint16)), QP_SOUND_RATE);
    }
    alcDevicePauseSOFT(speaker.device);
    g_atomic_int_set(&speaker.is_ready, alGetError() == AL_NO_ERROR);
    return NULL;
}

void qp_speaker_open(void)
{
    if (speaker.opener == NULL)
        speaker.opener = g_thread_new("speaker", open_device, NULL);
}

bool qp_speaker_is_ready(void)
{
    return g_atomic_int_get(&speaker.is_ready);
}

void qp_speaker_close(void)
{
    g_clear_pointer(&speaker.opener, g_thread_join);
    g_clear_handle_id(&speaker.rest_timeout, g_source_remove);
    if (qp_speaker_is_ready()) {
        alDeleteSources(N_SOURCES, speaker.sources);
        alDeleteBuffers(QP_N_SOUNDS, speaker.buffers);
        alcMakeContextCurrent(NULL);
    }
    g_atomic_int_set(&speaker.is_ready, false);
    g_clear_pointer(&speaker.context, alcDestroyContext);
    g_clear_pointer(&speaker.device, alcCloseDevice);
}

static void rest(gpointer data)
{
    speaker.rest_timeout = 0;
    alcDevicePauseSOFT(speaker.device);
}

void qp_speaker_play(QpSound sound, vec3s direction, float gain)
{
    if (!qp_speaker_is_ready())
        return;

    ALuint source = speaker.sources[speaker.next];
    speaker.next = (speaker.next + 1) % N_SOURCES;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)speaker.buffers[sound]);
    alSourcefv(source, AL_POSITION, direction.raw);
    alSourcef(source, AL_GAIN, gain);
    alSourcePlay(source);
    alcDeviceResumeSOFT(speaker.device);
    g_clear_handle_id(&speaker.rest_timeout, g_source_remove);
    speaker.rest_timeout = g_timeout_add_once(REST_SECONDS * 1000, rest, NULL);
}

#else

void qp_speaker_prepare(void)
{
}

void qp_speaker_open(void)
{
}

bool qp_speaker_is_ready(void)
{
    return false;
}

void qp_speaker_close(void)
{
}

void qp_speaker_play(QpSound sound, vec3s direction, float gain)
{
}

#endif
