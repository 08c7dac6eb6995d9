/* <theme> in levels and games: what loads, what is inherited, how it is saved, and its digests. */
#include "analysis/validate.h"
#include "formats/campaign-file.h"
#include "formats/collection.h"
#include "formats/setup-digest.h"
#include "model/theme.h"
#include "render/scene.h"
#include "support/levels.h"
#include "support/suite.h"

/* Returns a level that can be won, with `theme` on line 2. */
static char *xml_with(const char *theme)
{
    return g_strconcat("<level format='1' rules='crates'><terrain id='floor'/>\n", theme,
                       "\n<board><legend symbol='.' terrain='floor'/><row>...</row></board>"
                       "<pusher at='0,0'/><crate at='1,0'/><goal at='2,0'/></level>",
                       NULL);
}

static QpLevel *level_with(const char *theme)
{
    g_autofree char *xml = xml_with(theme);
    return level_from_xml(xml);
}

/* The game lists one level twice, and has its theme between the two, on line 2. */
static QpCollection *game_with(const char *game_theme, const char *level_theme)
{
    g_autofree char *game =
        g_strconcat("<game format='1' id='g'><level id='a' href='a.level.xml'/>\n", game_theme,
                    "\n<level id='b' href='a.level.xml'/></game>", NULL);
    g_autofree char *level = xml_with(level_theme);
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("game.xml", game);
    put("a.level.xml", level);
    return qp_collection_load(path, problems);
}

static QpLevel *level_in_game(const char *game_theme, const char *level_theme)
{
    g_autoptr(QpCollection) game = game_with(game_theme, level_theme);
    g_autoptr(QpProblems) problems = qp_problems_new();

    return qp_collection_open(game, 1, problems);
}

static void assert_style(const QpLevel *level, QpThemeStyle expected)
{
    QpThemeStyle style = qp_theme_style_of(level, NULL);
    g_assert_cmpmem(&style, sizeof style, &expected, sizeof expected);
}

static void test_without_a_theme_it_is_day(void)
{
    g_autoptr(QpLevel) level = level_in_game("", "");

    assert_style(level, qp_theme_preset_style(QP_THEME_DAY));
    assert_style(NULL, qp_theme_preset_style(QP_THEME_DAY));
    g_assert_false(qp_level_is_themed(level));
}

static void test_every_value_can_be_given_and_is_saved(void)
{
    static const char theme[] =
        "<theme preset=\"night\" sky=\"#000000\" horizon=\"#000002\" surround=\"table\" "
        "border=\"camp\" sunlight=\"#000003\" shade=\"#000004\" sun-bearing=\"0\" "
        "sun-height=\"90\" fog=\"0\" "
        "lamps=\"7\" weather=\"clear\" panel=\"#000005\" accent=\"#000006\"/>";
    g_autoptr(QpLevel) level = level_with(theme);
    g_autofree char *saved = level_to_xml(level);

    assert_style(level, (QpThemeStyle){0, 2, QP_SURROUND_TABLE, 3, 4, 0, 90, 0, 7, QP_WEATHER_CLEAR,
                                       5, 6, QP_BORDER_CAMP});
    assert_contains(saved, theme);
}

static void test_a_level_inherits_what_it_does_not_give(void)
{
    g_autoptr(QpLevel) level =
        level_in_game("<theme preset='night' fog='70' lamps='5'/>", "<theme lamps='9'/>");
    g_autofree char *saved = level_to_xml(level);
    QpThemeStyle expected = qp_theme_preset_style(QP_THEME_NIGHT);

    expected.fog = 70;
    expected.lamps = 9;
    assert_style(level, expected);
    g_assert_null(strstr(saved, "night"));
}

static void test_a_levels_preset_replaces_the_games_scene_but_not_its_hud(void)
{
    g_autoptr(QpLevel) level =
        level_in_game("<theme preset='night' fog='70' border='hall' accent='#123456'/>",
                      "<theme preset='winter'/>");
    QpThemeStyle expected = qp_theme_preset_style(QP_THEME_WINTER);

    expected.accent = 0x123456;
    assert_style(level, expected);
}

static void test_a_scene_gets_the_inherited_theme(void)
{
    g_autoptr(QpLevel) level = level_in_game("<theme sky='#123456'/>", "");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpScene) scene = qp_scene_new();

    qp_scene_show_start(scene, setup);
    g_assert_cmphex(scene->theme.sky, ==, 0x123456);
}

static void test_a_games_theme_is_not_a_level_and_is_saved_first(void)
{
    g_autoptr(QpCollection) game = game_with("<!-- dark --><theme preset='dusk'/>", "");
    g_autoptr(GBytes) bytes = qp_campaign_write(qp_collection_metadata(game));
    g_autofree char *saved = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autofree char *key = qp_collection_key_of(game, 1);

    g_assert_cmpuint(qp_collection_count(game), ==, 2);
    g_assert_cmpstr(key, ==, "b");
    assert_contains(saved,
                    "id=\"g\">\n  <!-- dark -->\n  <theme preset=\"dusk\"/>\n  <level id=\"a\"");
}

static void assert_refused(const char *xml, const char *expected)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QpProblems) problems = qp_problems_new();

    g_assert_null(qp_level_or_campaign_read(bytes, problems));
    g_autofree char *summary = summarise_problems(problems);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_bad_themes_are_refused_at_their_line(void)
{
    static const char *const cases[][2] = {
        {"<theme preset='noon'/>", "2:bad-value"},
        {"<theme sky='blue'/>", "2:bad-value"},
        {"<theme fog='thick'/>", "2:bad-value"},
        {"<theme wether='rain'/>", "2:unknown-attribute"},
        {"<theme/>\n<theme/>", "3:bad-structure"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *level = xml_with(cases[i][0]);
        g_autofree char *game = g_strconcat("<game format='1' id='g'>\n", cases[i][0],
                                            "<level id='a' href='a.xml'/></game>", NULL);
        assert_refused(level, cases[i][1]);
        assert_refused(game, cases[i][1]);
    }
    assert_refused("<game format='1' id='g'><theme/></game>", "1:bad-structure");
    assert_refused("<library format='1'><theme/></library>", "1:unknown-element");
}

static void assert_game_problems(const char *game_theme, const char *level_theme,
                                 const char *expected)
{
    g_autoptr(QpCollection) game = game_with(game_theme, level_theme);
    g_autoptr(QpProblems) problems = qp_problems_new();

    qp_validate_collection(game, (QpValidateOptions){0}, problems);
    g_autofree char *summary = summarise_problems(problems);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_numbers_out_of_range_are_reported_and_drawn_at_the_limit(void)
{
    g_autoptr(QpLevel) level = level_with("<theme fog='-1' sun-height='91'/>");

    assert_game_problems("<theme/>", "<theme/>", "");
    assert_game_problems("<theme lamps='101'/>", "", "2:value-range");
    assert_game_problems("", "<theme fog='-1'/>", "2:value-range 2:value-range");
    g_assert_cmpint(qp_theme_style_of(level, NULL).fog, ==, 0);
    g_assert_cmpint(qp_theme_style_of(level, NULL).sun_height, ==, 90);
}

static void test_a_theme_changes_no_digest(void)
{
    g_autoptr(QpLevel) plain = level_with("");
    g_autoptr(QpLevel) themed =
        level_in_game("<theme preset='dusk'/>", "<!-- wet --><theme weather='rain'/>");
    g_autofree char *before = qp_level_play_digest(plain);
    g_autofree char *after = qp_level_play_digest(themed);

    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(without_a_theme_it_is_day);
    ADD_TEST(every_value_can_be_given_and_is_saved);
    ADD_TEST(a_level_inherits_what_it_does_not_give);
    ADD_TEST(a_levels_preset_replaces_the_games_scene_but_not_its_hud);
    ADD_TEST(a_scene_gets_the_inherited_theme);
    ADD_TEST(a_games_theme_is_not_a_level_and_is_saved_first);
    ADD_TEST(bad_themes_are_refused_at_their_line);
    ADD_TEST(numbers_out_of_range_are_reported_and_drawn_at_the_limit);
    ADD_TEST(a_theme_changes_no_digest);
    return g_test_run();
}
