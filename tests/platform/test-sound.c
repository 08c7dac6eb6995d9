/* What is heard through OpenAL. Its loopback device mixes on demand, so nothing waits for time. */
#include "platform/desktop/audio.h"
#include "platform/desktop/desktop.h"
#include "platform/desktop/music-output.h"
#include "play/sound/event-sounds.h"
#include "play/sound/sound-player.h"
#include "play/sound/synth.h"
#include "support/audio-files.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/test-platform.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

typedef struct {
    double left, right;
} Loudness;

/* The machine's sound card and clock, as the tests make them out to be. */
static struct {
    bool is_plugged_in;
    int n_attempts;    /* to open a device */
    ALCdevice *device; /* the latest, or NULL once it has been unplugged */
    gint64 now;
} machine;

static ALCdevice *open_device(const ALCchar *name)
{
    machine.n_attempts++;
    machine.device = machine.is_plugged_in ? alcLoopbackOpenDeviceSOFT(NULL) : NULL;
    return machine.device;
}

static void get_integers(ALCdevice *device, ALCenum name, ALCsizei count, ALCint *values)
{
    alcGetIntegerv(device, name, count, values);
    if (name == ALC_CONNECTED && device != machine.device)
        *values = ALC_FALSE;
}

static gint64 get_time(void)
{
    return machine.now;
}

static void close_audio(gpointer data)
{
    qp_audio_close();
}

static void start(bool is_plugged_in)
{
    machine.is_plugged_in = is_plugged_in;
    machine.n_attempts = 0;
    hold_jobs();
    g_test_queue_destroy(close_audio, NULL);
    qp_audio_open();
    run_all_jobs();
}

/* Mixes the next half second. */
static Loudness listen(void)
{
    static float frames[QP_SOUND_RATE / 2][2];
    Loudness sum = {0};

    alcRenderSamplesSOFT(machine.device, frames, G_N_ELEMENTS(frames));
    for (gsize i = 0; i < G_N_ELEMENTS(frames); i++) {
        sum.left += fabsf(frames[i][0]);
        sum.right += fabsf(frames[i][1]);
    }
    return sum;
}

static Loudness listen_to(QpEventKind kind, int x, float yaw, int volume)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".........", "0,0:a:knight 8,0:b:knight");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(QpScene) scene = scene_for(level, 1280, 720, QP_PITCH_TABLETOP);
    QpEvent event = {kind, 0, {x, 0}};
    QpSoundPlayer player = {0};

    scene->camera.yaw = yaw;
    qp_sound_player_set_volume(&player, volume);
    qp_sound_player_play(&player, qp_event_sound(&event, state), scene, event.at);
    return listen();
}

static void test_a_blow_is_heard_from_its_side_of_the_screen(void)
{
    start(true);

    Loudness west = listen_to(QP_EVENT_DAMAGED, 0, 0, 100);
    Loudness east = listen_to(QP_EVENT_DAMAGED, 8, 0, 100);
    Loudness turned = listen_to(QP_EVENT_DAMAGED, 0, GLM_PIf, 100);

    g_assert_cmpfloat(west.left, >, 2 * west.right);
    g_assert_cmpfloat(east.right, >, 2 * east.left);
    g_assert_cmpfloat(turned.right, >, 2 * turned.left);
}

static void test_the_volume_scales_by_its_square_and_mute_is_silent(void)
{
    start(true);
    g_assert_cmpfloat(listen_to(QP_EVENT_FLIPPED, 4, 0, 0).left, ==, 0);
    g_assert_cmpfloat(listen_to(QP_EVENT_LEVEL_EVENT_FIRED, 4, 0, 100).left, ==, 0);

    Loudness full = listen_to(QP_EVENT_FLIPPED, 4, 0, 100);
    Loudness half = listen_to(QP_EVENT_FLIPPED, 4, 0, 50);
    g_assert_cmpfloat_with_epsilon(half.left / full.left, 0.25, 0.025);
}

static void play_after(GTimeSpan pause)
{
    machine.now += pause;
    qp_audio_play(qp_sound_clip(QP_SOUND_STEP), (const float[]){0, 0, -1}, 1);
}

static void test_sound_comes_back_after_the_device_has_gone_away(void)
{
    start(true);
    machine.device = NULL;
    play_after(G_TIME_SPAN_SECOND);
    run_all_jobs();
    g_assert_cmpint(machine.n_attempts, ==, 2);
    g_assert_cmpfloat(listen().left, >, 0);
}

static void test_a_missing_device_is_looked_for_at_growing_intervals(void)
{
    start(false);
    for (int seconds = 1; seconds <= 32; seconds *= 2) {
        machine.is_plugged_in = seconds == 32;
        play_after(MIN(seconds, 16) * G_TIME_SPAN_SECOND - 1);
        g_assert_cmpuint(count_held_jobs(), ==, 0);
        play_after(1);
        g_assert_cmpuint(run_all_jobs(), ==, 1);
    }
    g_assert_cmpfloat(listen().left, >, 0);
}

static void test_a_sound_is_dropped_if_the_device_is_slow_to_open(void)
{
    start(false);
    machine.is_plugged_in = true;
    play_after(G_TIME_SPAN_SECOND);
    play_after(G_TIME_SPAN_SECOND);
    g_assert_cmpuint(run_all_jobs(), ==, 1);
    g_assert_cmpfloat(listen().left, ==, 0);
    play_after(0);
    g_assert_cmpfloat(listen().left, >, 0);
}

static void test_closing_cancels_an_attempt_to_open(void)
{
    start(false);
    play_after(G_TIME_SPAN_SECOND);
    qp_audio_close();
    play_after(G_TIME_SPAN_SECOND);
    run_all_jobs();
    g_assert_cmpint(machine.n_attempts, ==, 1);
}

static void assert_silent(void)
{
    listen();
    g_assert_cmpfloat(listen().left, <, 0.01);
}

/* Runs the jobs that open the device, and then the one that loads a track after a short delay. */
static void load_music(void)
{
    run_all_jobs();
    while (count_held_jobs() == 0)
        g_main_context_iteration(NULL, TRUE);
    run_all_jobs();
}

static void test_music_loops_at_its_gain_and_fades_out(void)
{
    g_autofree char *path = put_tone("tune.ogg", VORBIS, 22050, 2, 0.25);

    start(true);
    qp_audio_play_music(path, 1);
    assert_silent();
    load_music();
    listen();
    Loudness full = listen();
    g_assert_cmpfloat(full.left, >, 1000);

    qp_audio_play_music(path, 0.5F);
    g_assert_cmpuint(count_held_jobs(), ==, 0);
    g_assert_cmpfloat_with_epsilon(listen().left / full.left, 0.5, 0.03);

    qp_audio_play_music(NULL, 0);
    g_assert_cmpfloat(listen().left, >, 0);
    while (qp_music_output_is_active())
        g_main_context_iteration(NULL, TRUE);
    assert_silent();
}

static void test_music_waits_for_a_device_and_comes_back_with_one(void)
{
    start(false);
    qp_audio_play_music("hive", 1);
    g_assert_cmpuint(count_held_jobs(), ==, 0);

    machine.is_plugged_in = true;
    for (int i = 0; i < 2; i++) {
        machine.device = NULL;
        machine.now += G_TIME_SPAN_MINUTE;
        qp_audio_play_music("hive", 1);
        load_music();
        g_assert_cmpfloat(listen().left, >, 100);
    }
}

static void audition(const char *theme)
{
    g_autofree char *plain = sketch_xml("square", ".", "");
    g_autofree char *xml = replaced(plain, "</level>", theme);
    g_autofree char *path = scratch_path("a.level.xml");
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_read_at(bytes, path, problems);

    qp_sound_audition(level, "hit-sound");
}

/* The shipped sound is over within the first half second, and the file is not. */
static void test_a_theme_replaces_or_silences_a_sound(void)
{
    g_free(put_tone("blow.wav", WAV, 8000, 1, 0.9));
    put("bad.wav", "not audio");
    start(true);
    for (guint n_loads = 2; n_loads-- > 0;) {
        audition("<theme hit-sound='blow.wav'/></level>");
        g_assert_cmpuint(run_all_jobs(), ==, n_loads);
        listen();
        g_assert_cmpfloat(listen().left, >, 100);
    }
    assert_silent();

    audition("<theme hit-sound='none'/></level>");
    audition("<theme hit-sound='bad.wav'/></level>");
    audition("<theme hit-sound='gone.wav'/></level>");
    run_all_jobs();
    g_assert_cmpfloat(listen().left, <, 0.01);
    audition("<theme hit-sound='default'/></level>");
    g_assert_cmpfloat(listen().left, >, 100);
}

int main(int argc, char **argv)
{
    static const ALCint stereo[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    QP_SOUND_RATE,
                                    0};
    static const QpAudioBackend loopback = {open_device, get_integers, get_time, stereo};

    g_test_init(&argc, &argv, NULL);
    g_setenv("ALSOFT_DRIVERS", "null", TRUE);
    qp_desktop_platform_install();
    qp_audio_set_backend(&loopback);
    ADD_TEST(a_blow_is_heard_from_its_side_of_the_screen);
    ADD_TEST(the_volume_scales_by_its_square_and_mute_is_silent);
    ADD_TEST(sound_comes_back_after_the_device_has_gone_away);
    ADD_TEST(a_missing_device_is_looked_for_at_growing_intervals);
    ADD_TEST(a_sound_is_dropped_if_the_device_is_slow_to_open);
    ADD_TEST(closing_cancels_an_attempt_to_open);
    ADD_TEST(music_loops_at_its_gain_and_fades_out);
    ADD_TEST(music_waits_for_a_device_and_comes_back_with_one);
    ADD_TEST(a_theme_replaces_or_silences_a_sound);
    return g_test_run();
}
