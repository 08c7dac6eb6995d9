/* What is heard, through OpenAL Soft's wave-file output. It reads its settings once a process. */
#include "play/event-sounds.h"
#include "play/sound/audio-device.h"
#include "support/levels.h"
#include "support/offscreen.h"
#include "support/suite.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    HEADER_SIZE = 68,
    FRAME_SIZE = 2 * sizeof(gint16),
};

typedef struct {
    gint64 left, right;
} Loudness;

static char *wave;

static gsize size_of_wave(void)
{
    GStatBuf file;
    return g_stat(wave, &file) == 0 ? (gsize)file.st_size : 0;
}

static void begin_recording(void)
{
    qp_audio_device_open();
    while (!qp_audio_device_is_ready())
        g_usleep(1000);
}

/* The output runs in real time, so this waits for half a second of it. */
static Loudness end_recording(void)
{
    g_autofree char *data = NULL;
    gsize size = size_of_wave();
    Loudness sum = {0};

    qp_audio_device_play(QP_SOUND_STEP, (vec3s){{0, 0, -1}}, 0);
    while (size_of_wave() < size + QP_SOUND_RATE / 2 * (gsize)FRAME_SIZE)
        g_usleep(1000);
    qp_audio_device_close();
    g_assert_true(g_file_get_contents(wave, &data, &size, NULL));
    for (gsize at = HEADER_SIZE; at + FRAME_SIZE <= size; at += FRAME_SIZE) {
        gint16 frame[2];
        memcpy(frame, data + at, sizeof frame);
        sum.left += abs(frame[0]);
        sum.right += abs(frame[1]);
    }
    return sum;
}

static Loudness listen_to(QpEventKind kind, int x, float yaw, float gain)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".........", "0,0:a:knight 8,0:b:knight");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(QpScene) scene = scene_for(level, 1280, 720, QP_PITCH_TABLETOP);

    scene->camera.yaw = yaw;
    begin_recording();
    qp_event_sounds_play_event(&(QpEventSounds){.gain = gain}, &(QpEvent){kind, 0, {x, 0}}, state,
                               scene);
    return end_recording();
}

static void test_a_blow_is_heard_from_its_side_of_the_screen(void)
{
    Loudness west = listen_to(QP_EVENT_DAMAGED, 0, 0, 1);
    Loudness east = listen_to(QP_EVENT_DAMAGED, 8, 0, 1);
    Loudness turned = listen_to(QP_EVENT_DAMAGED, 0, GLM_PIf, 1);

    g_assert_cmpint(west.left, >, 2 * west.right);
    g_assert_cmpint(east.right, >, 2 * east.left);
    g_assert_cmpint(turned.right, >, 2 * turned.left);
}

static void test_the_volume_scales_it_and_mute_is_silent(void)
{
    Loudness full = listen_to(QP_EVENT_FLIPPED, 4, 0, 1);
    Loudness half = listen_to(QP_EVENT_FLIPPED, 4, 0, 0.5F);

    g_assert_cmpfloat_with_epsilon((double)half.left / (double)full.left, 0.5, 0.05);
    g_assert_cmpint(listen_to(QP_EVENT_FLIPPED, 4, 0, 0).left, ==, 0);
    g_assert_cmpint(listen_to(QP_EVENT_LEVEL_EVENT_FIRED, 4, 0, 1).left, ==, 0);
}

/* Keeps playing, as a game would, until the speaker is or is not ready. */
static void play_until(bool is_ready)
{
    for (int tries = 0; qp_audio_device_is_ready() != is_ready; tries++) {
        g_assert_cmpint(tries, <, 3000);
        qp_audio_device_play(QP_SOUND_STEP, (vec3s){{0, 0, -1}}, 1);
        g_usleep(20000);
    }
}

static void assert_is_heard_again(void)
{
    play_until(true);
    qp_audio_device_play(QP_SOUND_STEP, (vec3s){{0, 0, -1}}, 1);
    g_assert_cmpint(end_recording().left, >, 0);
}

/* OpenAL Soft disconnects its wave-file device when a write fails. */
static void test_sound_comes_back_after_the_device_has_gone_away(void)
{
    struct rlimit usual;

    begin_recording();
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){HEADER_SIZE, usual.rlim_max});
    play_until(false);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_is_heard_again();
}

/* The device cannot be opened while a folder has its file's name. */
static void test_sound_starts_when_a_device_appears(void)
{
    g_remove(wave);
    g_assert_cmpint(g_mkdir(wave, 0700), ==, 0);
    qp_audio_device_open();
    g_usleep(G_USEC_PER_SEC / 4);
    g_assert_false(qp_audio_device_is_ready());
    g_rmdir(wave);
    assert_is_heard_again();
}

static void test_each_effect_is_short_audible_and_unclipped(void)
{
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++) {
        g_autoptr(GArray) samples = qp_sound_synthesise(sound);
        int peak = 0;
        for (guint i = 0; i < samples->len; i++)
            peak = MAX(peak, abs(g_array_index(samples, gint16, i)));
        g_assert_cmpuint(samples->len, <, QP_SOUND_RATE);
        g_assert_cmpint(peak, >, G_MAXINT16 / 10);
        g_assert_cmpint(peak, <, G_MAXINT16);
        g_assert_cmpint(g_array_index(samples, gint16, samples->len - 1), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autofree char *folder = g_dir_make_tmp("qipan-XXXXXX", NULL);
    g_autofree char *settings = g_build_filename(folder, "alsoft.conf", NULL);
    g_autofree char *path = g_build_filename(folder, "out.wav", NULL);
    g_autofree char *text = g_strconcat("channels=stereo\nsample-type=int16\nfrequency="
                                        "44100\ndither=false\noutput-limiter=false\n[wave]\nfile=",
                                        path, "\n", NULL);
    write_text(settings, text);
    wave = path;
    g_setenv("ALSOFT_CONF", settings, TRUE);
    g_setenv("ALSOFT_DRIVERS", "wave", TRUE);
    qp_audio_device_prepare();

    ADD_TEST(a_blow_is_heard_from_its_side_of_the_screen);
    ADD_TEST(the_volume_scales_it_and_mute_is_silent);
    ADD_TEST(sound_comes_back_after_the_device_has_gone_away);
    ADD_TEST(sound_starts_when_a_device_appears);
    ADD_TEST(each_effect_is_short_audible_and_unclipped);
    int status = g_test_run();
    wave = NULL;
    g_remove(path);
    g_remove(settings);
    g_rmdir(folder);
    return status;
}
