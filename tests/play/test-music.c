/* The shipped music: its harmony, its levels and its loops; and which track a session asks for. */
#include "play/preferences.h"
#include "play/sound/music-player.h"
#include "play/sound/music-synth.h"
#include "play/sound/shipped-scores.h"
#include "support/levels.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

#include <math.h>

/* Returns a bit for each pitch class that accompanies the melody in a bar. */
static guint harmony_of(const GArray *notes, int start, int length)
{
    guint classes = 0;

    for (guint i = 0; i < notes->len; i++) {
        const QpNote *note = &g_array_index(notes, QpNote, i);
        if (!note->is_melody && note->instrument < QP_INSTRUMENT_DRUM && note->start >= start &&
            note->start < start + length)
            classes |= 1U << note->pitch % 12;
    }
    return classes;
}

static void test_a_melody_starts_each_bar_on_a_note_of_its_chord(void)
{
    for (QpMusic music = 0; music < QP_N_MUSIC; music++) {
        const QpScore *score = qp_shipped_score(music);
        int length = 0;
        g_autoptr(GArray) notes = qp_score_notes(score, &length);

        g_assert_cmpint(length / score->eighths_per_bar, ==, 32);
        for (guint i = 0; i < notes->len; i++) {
            const QpNote *note = &g_array_index(notes, QpNote, i);
            if (note->is_melody && note->start % score->eighths_per_bar == 0 &&
                (harmony_of(notes, note->start, score->eighths_per_bar) & 1U << note->pitch % 12) ==
                    0)
                g_error("%s clashes in bar %d", qp_music_names[music],
                        note->start / score->eighths_per_bar + 1);
        }
    }
}

static double power_at(const GArray *samples, double hertz)
{
    double real = 0;
    double imaginary = 0;

    for (guint i = 0; i < samples->len; i++) {
        double angle = 2 * G_PI * hertz * i / QP_SOUND_RATE;
        real += g_array_index(samples, float, i) * cos(angle);
        imaginary += g_array_index(samples, float, i) * sin(angle);
    }
    return real * real + imaginary * imaginary;
}

static void test_every_instrument_is_in_tune_and_starts_and_ends_in_silence(void)
{
    for (QpInstrument each = QP_INSTRUMENT_FLUTE; each <= QP_INSTRUMENT_SHAKER; each++) {
        g_autoptr(GArray) samples = qp_instrument_play(each, 69, 0.5F);

        g_assert_cmpfloat(g_array_index(samples, float, 0), ==, 0);
        g_assert_cmpfloat(g_array_index(samples, float, samples->len - 1), ==, 0);
        if (each < QP_INSTRUMENT_DRUM)
            g_assert_cmpfloat(power_at(samples, 440), >,
                              10 * MAX(power_at(samples, 433), power_at(samples, 447)));
    }
}

/* Returns the second difference of the left channel, which is large at a click. */
static int bend_at(const QpPcm *pcm, guint frame)
{
    gsize before = (frame + pcm->n_frames - 1) % pcm->n_frames;
    gsize after = (frame + 1) % pcm->n_frames;

    return ABS(pcm->samples[2 * before] - 2 * pcm->samples[2 * (gsize)frame] +
               pcm->samples[2 * after]);
}

static void test_every_piece_is_equally_loud_and_loops_without_a_click(void)
{
    for (QpMusic music = 0; music < QP_N_MUSIC; music++) {
        g_autofree QpPcm *pcm = qp_music_synthesise(qp_music_names[music], NULL);
        double energy = 0;
        int peak = 0;
        int usual_bend = 0;

        for (gsize i = 0; i < qp_pcm_n_samples(pcm); i++) {
            energy += pcm->samples[i] * pcm->samples[i];
            peak = MAX(peak, ABS(pcm->samples[i]));
        }
        for (guint i = 2; i < 500; i++)
            usual_bend = MAX(usual_bend, MAX(bend_at(pcm, i), bend_at(pcm, pcm->n_frames - i)));

        double decibels = 20 * log10(sqrt(energy / (double)qp_pcm_n_samples(pcm)) / G_MAXINT16);
        g_assert_cmpuint(pcm->n_frames / QP_SOUND_RATE, >, 60);
        g_assert_cmpfloat_with_epsilon(decibels, -19, 1);
        g_assert_cmpint(peak, <, G_MAXINT16 * 9 / 10);
        g_assert_cmpint(MAX(bend_at(pcm, 0), bend_at(pcm, pcm->n_frames - 1)), <=, usual_bend);
    }
}

static void test_an_unknown_or_cancelled_piece_gives_nothing(void)
{
    g_assert_null(qp_music_synthesise("none", NULL));
    g_assert_null(qp_music_synthesise("hive", &(QpCancelFlag){true}));
}

static struct {
    const char *track;
    float gain;
} heard;

static void open_audio(void)
{
}

static void play_music(const char *track, float gain)
{
    heard.track = g_intern_string(track);
    heard.gain = gain;
}

static void start_listening(void)
{
    test_platform()->has_audio = true;
    test_platform()->open_audio = open_audio;
    test_platform()->play_music = play_music;
}

static void assert_session_plays(QpSession *session, const char *track)
{
    qp_session_screen(session);
    g_assert_cmpstr(heard.track, ==, track);
}

static void test_a_game_and_each_of_its_levels_have_their_music(void)
{
    static const char *const themes[] = {"", "<theme music='audio/own.ogg'/>",
                                         "<theme music='none'/>"};
    g_autofree char *path = scratch_path("game.xml");
    g_autofree char *game_track = scratch_path("game.ogg");
    g_autofree char *level_track = scratch_path("levels/audio/own.ogg");
    g_autofree char *plain = sketch_xml("square", "...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *folder = scratch_path("levels");

    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS(themes); i++) {
        g_autofree char *end = g_strconcat(themes[i], "</level>", NULL);
        g_autofree char *xml = replaced(plain, "</level>", end);
        g_autofree char *name = g_strdup_printf("levels/%u.xml", i + 1);
        put(name, xml);
    }
    put("game.xml", "<game format='1' id='g'><theme music='game.ogg'/>"
                    "<level id='a' href='levels/1.xml'/><level id='b' href='levels/2.xml'/>"
                    "<level id='c' href='levels/3.xml'/></game>");
    start_listening();

    g_autoptr(User) user = start_player();
    QpSession *session = user->session;
    assert_session_plays(session, NULL);
    qp_session_open(session, path, 0);
    assert_session_plays(session, game_track);
    qp_session_go_to_level(session, 2);
    assert_session_plays(session, level_track);
    qp_session_go_to_level(session, 3);
    assert_session_plays(session, NULL);
    qp_session_go_to_level(session, 1);
    assert_session_plays(session, game_track);
    g_clear_pointer(&user, quit_session);
    g_assert_null(heard.track);
}

static void test_music_follows_its_volume_and_the_mute_but_an_audition_does_not(void)
{
    int window = 0;
    int form = 0;

    start_listening();
    G_GNUC_UNUSED g_autoptr(User) user = start_player();
    qp_music_request(&window, "hive");
    g_assert_cmpfloat(heard.gain, ==, 0.25);
    qp_preference_set(QP_PREFERENCE_MUSIC_VOLUME, 100);
    g_assert_cmpfloat(heard.gain, ==, 1);
    qp_preference_set(QP_PREFERENCE_MUTED, true);
    g_assert_null(heard.track);

    qp_music_audition(&form, "march");
    g_assert_cmpstr(heard.track, ==, "march");
    qp_preference_set(QP_PREFERENCE_MUTED, false);
    qp_music_audition(&form, NULL);
    g_assert_cmpstr(heard.track, ==, "hive");
    qp_music_request(&window, NULL);
    g_assert_null(heard.track);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(a_melody_starts_each_bar_on_a_note_of_its_chord);
    ADD_TEST(every_instrument_is_in_tune_and_starts_and_ends_in_silence);
    ADD_TEST(every_piece_is_equally_loud_and_loops_without_a_click);
    ADD_TEST(an_unknown_or_cancelled_piece_gives_nothing);
    ADD_TEST(a_game_and_each_of_its_levels_have_their_music);
    ADD_TEST(music_follows_its_volume_and_the_mute_but_an_audition_does_not);
    return g_test_run();
}
