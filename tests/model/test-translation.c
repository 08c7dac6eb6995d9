/* Translations in levels, and the programs' own Chinese. */

#include "document/translatable-text.h"
#include "formats/collection.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

static char *read_fixture(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-translated.level.xml");
    return read_text(path);
}

static char *run_in(const char *language, const char *arguments, const char *input)
{
    g_setenv("LANGUAGE", language, TRUE);
    g_auto(Run) run = qipan(arguments, input);
    g_setenv("LANGUAGE", "", TRUE);
    return g_strconcat(run.out, run.err, NULL);
}

static void test_translations_are_saved_as_they_were_read(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autofree char *saved = level_to_xml(level);

    g_assert_cmpstr(saved, ==, xml);
}

static void test_each_text_is_in_the_first_language_that_it_has(void)
{
    static const struct {
        const char *language, *title, *speech;
    } cases[] = {
        {"", "The ford", "Scout: Halt!"},      {"fr", "The ford", "Scout: Halt!"},
        {"de_AT", "Die Furt", "Scout: Halt!"}, {"de:zh_CN", "Die Furt", "站住！"},
        {"zh_CN:de", "渡口", "斥候"},          {"zh_TW", "The ford", "Scout: Halt!"},
    };
    g_autofree char *xml = read_fixture();

    put("a.xml", xml);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = run_in(cases[i].language, "play a.xml", NULL);
        assert_contains(text, cases[i].title);
        assert_contains(text, cases[i].speech);
    }
}

static void test_machine_formats_are_the_same_in_chinese(void)
{
    static const char *const commands[] = {"play a.xml --json", "validate a.xml --format json",
                                           "simulate a.xml --games 4 --json", "solve a.xml --json"};
    g_autofree char *xml = read_fixture();
    g_autoptr(GRegex) times = g_regex_new("\"seconds\" ?: ?[-0-9.e]+", 0, 0, NULL);

    put("a.xml", xml);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *english = run_in("", commands[i], NULL);
        g_autofree char *chinese = run_in("zh_CN", commands[i], NULL);
        g_autofree char *expected = g_regex_replace(times, english, -1, 0, "", 0, NULL);
        g_autofree char *found = g_regex_replace(times, chinese, -1, 0, "", 0, NULL);
        assert_contains(english, "{");
        g_assert_cmpstr(found, ==, expected);
    }
}

static void test_messages_and_new_games_are_in_chinese(void)
{
    g_autofree char *made = run_in("zh_CN", "new tactics game", NULL);
    g_autofree char *report = run_in("zh_CN", "validate game", NULL);
    g_autofree char *library = get("game/starter.library.xml");

    g_assert_null(strstr(made, "error"));
    assert_contains(report, "个文件");
    assert_contains(library, "id=\"knight\" name=\"骑士\"");
    g_assert_null(strstr(library, "<translation"));
}

static void test_a_translation_that_could_never_show_is_refused(void)
{
    static const struct {
        const char *old, *new, *message;
    } faults[] = {
        {"language=\"de\"", "language=\"German\"", "a.xml:4: error: language=\"German\" on"},
        {"title=\"Die Furt\"", "name=\"Die Furt\"", "a.xml:4: error: <level> has no \"name\" to"},
        {"language=\"de\" ", "", "a.xml:4: error: <translation> needs the attribute \"language\""},
        {"<row>", "<translation language=\"de\"/><row>",
         "unknown element <translation> in <board>"},
    };
    g_autofree char *xml = read_fixture();

    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *faulty = replaced(xml, faults[i].old, faults[i].new);
        put("a.xml", faulty);
        g_autofree char *report = run_in("", "validate a.xml", NULL);
        assert_contains(report, faults[i].message);
    }
}

static void test_translating_everything_and_taking_it_back_changes_nothing(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(GArray) phrases = qp_translatables_list(level);
    const QpTranslatable *first = (const QpTranslatable *)phrases->data;
    g_autoptr(GString) originals = g_string_new(NULL);

    for (const QpTranslatable *phrase = first; phrase < first + phrases->len; phrase++) {
        g_string_append_printf(originals, "%s|", qp_translatable_original(phrase, level));
        g_assert_true(qp_translatable_translate(phrase, level, "pt-BR", "<olá>", NULL));
    }
    g_assert_cmpstr(originals->str, ==, "The ford|blue|red|Halt!|grass|Scout|");

    g_autofree char *translated = level_to_xml(level);
    g_autoptr(QpLevel) reread = level_from_xml(translated);
    g_autoptr(GPtrArray) languages = qp_translatables_languages(phrases, reread);
    g_assert_cmpuint(languages->len, ==, 3);
    g_assert_false(qp_translatable_translate(first, reread, "Portuguese", "olá", NULL));
    for (const QpTranslatable *phrase = first; phrase < first + phrases->len; phrase++) {
        g_assert_cmpstr(qp_translatable_translation(phrase, reread, "pt_br"), ==, "<olá>");
        g_assert_true(qp_translatable_translate(phrase, reread, "pt_BR", NULL, NULL));
    }
    g_autofree char *restored = level_to_xml(reread);
    g_assert_cmpstr(restored, ==, xml);
}

static void test_rewording_sets_a_translation_aside_until_it_is_confirmed(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(GArray) phrases = qp_translatables_list(level);
    const QpTranslatable *title = (const QpTranslatable *)phrases->data;

    qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title", "The f", NULL);
    qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title", "The ferry", NULL);
    g_assert_cmpstr(
        qp_record_outdated_translation(&qp_level_attributes(level)->record, "title", "de"), ==,
        "Die Furt");
    g_assert_true(qp_translatable_translate(title, level, "zh_CN", "渡船", NULL));

    g_autofree char *reworded = level_to_xml(level);
    put("a.xml", reworded);
    g_autofree char *german = run_in("de", "play a.xml", NULL);
    g_autofree char *report = run_in("", "validate a.xml", NULL);
    assert_contains(german, "The ferry");
    assert_contains(report, "translated into de [outdated-translation]");
    assert_contains(report, "0 errors, 1 warning");
}

static void test_a_damaged_pack_is_refused_in_chinese(void)
{
    put("cut.qipan", "PK\3\4 and no more");

    g_autofree char *report = run_in("zh_CN", "validate cut.qipan", NULL);
    assert_contains(report, "损坏");
}

static void assert_all_in_chinese(const QpLevel *level)
{
    g_autoptr(GArray) phrases = qp_translatables_list(level);

    g_assert_cmpuint(phrases->len, >, 0);
    for (guint i = 0; i < phrases->len; i++) {
        const QpTranslatable *phrase = &g_array_index(phrases, QpTranslatable, i);
        if (qp_translatable_translation(phrase, level, "zh_CN") == NULL)
            g_error("\"%s\" has no Chinese", qp_translatable_original(phrase, level));
    }
}

static void test_the_shipped_games_are_all_in_chinese(void)
{
    static const char *const games[] = {"data/samples", "data/games/honey-works",
                                        "data/games/lantern-road", "data/games/night-shift",
                                        "data/games/turncoats"};

    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *path = project_path(games[i]);
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpCollection) game = qp_collection_load(path, problems);
        g_autoptr(QpLevel) list = qp_collection_as_list_level(game);
        assert_all_in_chinese(list);
        for (guint l = 0; l < qp_collection_count(game); l++) {
            g_autoptr(QpLevel) level = qp_collection_open(game, l, problems);
            for (guint d = 0; d < qp_level_count(level, QP_SECTION_INCLUDED); d++)
                qp_level_append(level, qp_record_ref(qp_level_get(level, QP_SECTION_INCLUDED, d)));
            assert_all_in_chinese(level);
        }
    }
}

static void test_a_frozen_pack_opens_with_its_translations(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1.qipan");
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *validate = g_strconcat("validate ", quoted, NULL);
    g_autofree char *play = g_strconcat("play ", quoted, NULL);
    g_autofree char *report = run_in("", validate, NULL);
    g_autofree char *text = run_in("de", play, NULL);

    assert_contains(report, "1 level and 1 solution: 0 errors");
    assert_contains(text, "Die Furt");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(translations_are_saved_as_they_were_read);
    ADD_TEST(each_text_is_in_the_first_language_that_it_has);
    ADD_TEST(machine_formats_are_the_same_in_chinese);
    ADD_TEST(messages_and_new_games_are_in_chinese);
    ADD_TEST(a_translation_that_could_never_show_is_refused);
    ADD_TEST(translating_everything_and_taking_it_back_changes_nothing);
    ADD_TEST(rewording_sets_a_translation_aside_until_it_is_confirmed);
    ADD_TEST(a_damaged_pack_is_refused_in_chinese);
    ADD_TEST(the_shipped_games_are_all_in_chinese);
    ADD_TEST(a_frozen_pack_opens_with_its_translations);
    return g_test_run();
}
