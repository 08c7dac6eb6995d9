/* Designers' music and sounds: what decodes, why the rest is refused, and how files travel. */
#include "analysis/validate.h"
#include "base/file.h"
#include "formats/pack.h"
#include "model/theme.h"
#include "platform/audio-decoder.h"
#include "support/audio-files.h"
#include "support/levels.h"
#include "support/suite.h"

static const int playable_formats[] = {
    WAV,
    SF_FORMAT_WAV | SF_FORMAT_PCM_U8,
    SF_FORMAT_WAVEX | SF_FORMAT_PCM_24,
    SF_FORMAT_WAV | SF_FORMAT_FLOAT,
    VORBIS,
    SF_FORMAT_OGG | SF_FORMAT_OPUS,
    SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
};

/* LeakSanitizer calls this. libsndfile 1.2 leaks a few kilobytes when a Vorbis header is damaged.
 */
const char *__lsan_default_suppressions(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:vorbis_info_init\n";
}

static GBytes *tone(int format, int rate, int n_channels, double seconds)
{
    g_autofree char *path = put_tone("tone", format, rate, n_channels, seconds);
    return qp_file_read(path, NULL);
}

static void test_each_format_decodes_to_its_tone(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(playable_formats); i++) {
        g_autoptr(GBytes) bytes = tone(playable_formats[i], 48000, 2, 1);
        g_autofree QpPcm *pcm = qp_audio_decode(bytes, NULL);
        int n_cycles = 0;

        g_assert_nonnull(pcm);
        g_assert_cmpint(pcm->rate, ==, 48000);
        g_assert_cmpint(pcm->n_channels, ==, 2);
        g_assert_cmpuint(pcm->n_frames, ==, 48000);
        for (gsize at = 2; at < qp_pcm_n_samples(pcm); at += 2)
            n_cycles += pcm->samples[at - 2] < 8000 && pcm->samples[at] >= 8000;
        g_assert_cmpfloat_with_epsilon(n_cycles, 440, 3);
    }
}

/* Takes the bytes. */
static void assert_refused(GBytes *bytes, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(qp_audio_check(bytes, &error));
    assert_contains(error->message, cause);
    g_bytes_unref(bytes);
}

/* The header of the first of two joined files gives only its own length. */
static void test_an_mp3_is_never_cut_short(void)
{
    g_autoptr(GBytes) mp3 = tone(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100, 2, 3);
    GByteArray *joined = g_byte_array_new();

    for (int i = 0; i < 2; i++)
        g_byte_array_append(joined, g_bytes_get_data(mp3, NULL), (guint)g_bytes_get_size(mp3));
    assert_refused(g_byte_array_free_to_bytes(joined), "does not state its true length");
    assert_refused(g_bytes_new_from_bytes(mp3, 0, g_bytes_get_size(mp3) / 2), "cut short");
}

static void test_a_refusal_gives_its_cause(void)
{
    g_autoptr(GBytes) ogg = tone(VORBIS, 44100, 2, 8);
    g_autoptr(GBytes) longest = tone(WAV, 8000, 1, 360);

    assert_refused(g_bytes_new_static("", 0), "not an Ogg, MP3 or WAV");
    assert_refused(tone(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 8000, 1, 1), "not an Ogg, MP3 or WAV");
    assert_refused(tone(SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 8000, 1, 1), "browsers cannot play");
    assert_refused(tone(WAV, 8000, 6, 1), "6 channels");
    assert_refused(tone(WAV, 7999, 1, 1), "7999 Hz");
    assert_refused(tone(WAV, 192000, 1, 1), "192000 Hz");
    assert_refused(tone(WAV, 8000, 1, 0), "no sound");
    assert_refused(tone(WAV, 8000, 1, 360.001), "limit of 6 minutes");
    g_assert_true(qp_audio_check(longest, NULL));
    assert_refused(g_bytes_new_from_bytes(ogg, 0, 100), "damaged");
    assert_refused(g_bytes_new_from_bytes(ogg, 0, g_bytes_get_size(ogg) - 100), "cut short");
}

static void test_a_damaged_file_decodes_or_has_an_error(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (gsize i = 0; i < G_N_ELEMENTS(playable_formats); i++) {
        g_autoptr(GBytes) whole = tone(playable_formats[i], 8000, 1, 0.3);
        for (int round = 0; round < 100; round++) {
            int size = (int)g_bytes_get_size(whole);
            guint8 *data = g_memdup2(g_bytes_get_data(whole, NULL), (gsize)size);
            g_autoptr(GError) error = NULL;

            data[g_rand_int_range(random, 0, 80)] = (guint8)g_rand_int(random);
            size = round % 2 == 0 ? size : g_rand_int_range(random, 0, size);
            g_autoptr(GBytes) damaged = g_bytes_new_take(data, (gsize)size);
            g_assert_true(qp_audio_check(damaged, &error) == (error == NULL));
        }
    }
}

static QpCollection *game_with(const char *theme)
{
    g_autofree char *game = g_strconcat("<game format='1' id='g'>\n", theme,
                                        "<level id='a' href='a.level.xml'/></game>", NULL);
    g_autofree char *level = sketch_xml("square", "...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("game.xml", game);
    put("a.level.xml", level);
    return qp_collection_load(path, problems);
}

static void test_validation_names_what_cannot_be_played(void)
{
    static const char *const cases[][2] = {
        {"<theme music='gone.ogg'/>", "\"gone.ogg\": there is no such file"},
        {"<theme hit-sound='six.wav'/>", "\"six.wav\": it has 6 channels"},
        {"<theme music='lantern'/>", "did you mean \"lanterns\""},
        {"<theme win-sound='hive'/>", "\"hive\": nothing that is shipped has this name"},
    };

    g_free(put_tone("six.wav", WAV, 8000, 6, 1));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(QpCollection) game = game_with(cases[i][0]);
        g_autoptr(QpProblems) problems = qp_problems_new();

        qp_validate_campaign_file(game, problems);
        g_autofree char *summary = summarise_problems(problems);
        g_autofree char *text = qp_problems_to_text(problems, "game.xml", 1);
        g_assert_cmpstr(summary, ==, "2:missing-sound");
        assert_contains(text, cases[i][1]);
    }
}

static void test_a_games_audio_travels_in_its_pack(void)
{
    g_autofree char *music = put_tone("tune", VORBIS, 22050, 2, 1);
    g_autofree char *sound =
        put_tone("blow.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 32000, 1, 1);
    g_autoptr(QpCollection) game = game_with("<theme music='./tune' hit-sound='blow.mp3'/>");
    g_autoptr(GBytes) zip = qp_pack_write(game, (QpPackOptions){0}, NULL);
    g_autofree char *path = scratch_path("game.qipan");
    g_autoptr(QpProblems) problems = qp_problems_new();

    g_assert_true(qp_file_replace(path, zip, NULL));
    g_assert_cmpint(remove(music) + remove(sound), ==, 0);

    g_autoptr(QpCollection) pack = qp_collection_load(path, problems);
    g_autoptr(QpLevel) level = qp_collection_open(pack, 0, problems);
    g_autofree char *packed_music = qp_theme_audio_of(level, "music");
    g_autofree char *packed_sound = qp_theme_audio_of(level, "hit-sound");
    g_autofree QpPcm *tune = qp_audio_load(packed_music);
    g_autofree QpPcm *blow = qp_audio_load(packed_sound);
    g_assert_cmpint(tune->rate, ==, 22050);
    g_assert_cmpint(blow->rate, ==, 32000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_format_decodes_to_its_tone);
    ADD_TEST(an_mp3_is_never_cut_short);
    ADD_TEST(a_refusal_gives_its_cause);
    ADD_TEST(a_damaged_file_decodes_or_has_an_error);
    ADD_TEST(validation_names_what_cannot_be_played);
    ADD_TEST(a_games_audio_travels_in_its_pack);
    return g_test_run();
}
