/* The HUD: its layouts and colours, settings, stars, the duel bar, the tray and the title screen.
 */
#include "play/preferences.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

static const vec2s windows[] = {{{1280, 720}}, {{360, 640}}, {{640, 360}}, {{2560, 1440}}};

static User *start(QpLevel *level)
{
    hold_jobs();
    return start_level(level);
}

static QpViewport *viewport_of(User *user)
{
    return qp_play_board_viewport(qp_session_board(user->session));
}

static void resize(User *user, vec2s window)
{
    qp_session_note_window_size(user->session, window);
    qp_viewport_resize(viewport_of(user), window);
    settle(user);
}

static User *start_battle(const char *body)
{
    g_autofree char *xml = scenario_xml("square", "......", body);
    return start(level_from_xml(xml));
}

static void test_the_layout_and_the_scale_follow_the_window(void)
{
    static const QpScreenLayout layouts[] = {QP_SCREEN_WIDE, QP_SCREEN_UPRIGHT, QP_SCREEN_SIDEWAYS,
                                             QP_SCREEN_WIDE};
    static const float scales[] = {1, 1, 1, 1.5F};
    g_autoptr(User) user = start(crates_level("#@ $.#"));

    for (gsize i = 0; i < G_N_ELEMENTS(windows); i++) {
        resize(user, windows[i]);
        g_assert_cmpint(qp_session_screen(user->session)->metrics.layout, ==, layouts[i]);
        g_assert_cmpfloat(qp_session_screen(user->session)->metrics.scale, ==, scales[i]);
        g_assert_true((find_node(user, "overflow", 0) == NULL) == (layouts[i] == QP_SCREEN_WIDE));
    }
}

static void test_text_is_dark_on_light_colours_and_light_on_dark_ones(void)
{
    QpScreenColours colours =
        qp_screen_colours_for((QpThemeStyle){.panel = 0xf0e8d0, .accent = 0x203080});

    g_assert_cmphex(colours.panel, ==, 0xf0e8d0);
    g_assert_cmpint(qp_rgb_channel(colours.text, 1), <, 0x40);
    g_assert_cmpint(qp_rgb_channel(colours.accent_text, 1), >, 0xe0);
}

static void test_nothing_that_the_hud_shows_moves_the_board(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(windows); i++) {
        g_autoptr(User) user = start_battle(
            "<unit at='0,0' card='knight' side='a'/><unit at='5,0' card='dummy' side='b'/>");
        const QpCamera *camera = &qp_viewport_scene(viewport_of(user))->camera;

        resize(user, windows[i]);
        QpCamera before = *camera;
        press(user, "hand_button");
        click_cell(user, (QpCell){0, 0}, QP_MODIFIER_NONE);
        assert_text_has(user, "unit_panel", "Knight|");
        g_assert_cmpmem(camera, sizeof *camera, &before, sizeof before);
    }
}

static void test_only_terrain_that_matters_is_named_and_never_by_its_coordinates(void)
{
    g_autoptr(User) battle = start_battle(
        "<unit at='0,0' card='knight' side='a'/><unit at='5,0' card='dummy' side='b'/>");
    g_autoptr(User) puzzle = start_level(crates_level("#@ $.#"));

    qp_viewport_point_at(viewport_of(battle), (QpCell){2, 0});
    assert_text_has(battle, "terrain", "|cost 1|");
    g_assert_null(strstr(qp_node_child(find_node(battle, "terrain", 0), 0)->text, "2,0"));
    qp_viewport_point_at(viewport_of(puzzle), (QpCell){2, 0});
    g_assert_null(find_node(puzzle, "terrain", 0));
}

static void test_the_settings_choose_graphics_and_ambient_motion(void)
{
    g_autoptr(User) user = start(crates_level("#@ $.#"));

    assert_texts(user, "qualities", "Graphics|Automatic|Low|Medium|High|");
    g_assert_true(qp_viewport_scene(viewport_of(user))->has_ambient_motion);
    press_at(user, "graphics", QP_QUALITY_MEDIUM);
    press(user, "ambient_motion");
    g_assert_cmpint(qp_viewport_scene(viewport_of(user))->quality, ==, QP_QUALITY_MEDIUM);
    g_assert_false(qp_viewport_scene(viewport_of(user))->has_ambient_motion);
    qp_preferences_load();
    g_assert_cmpint(qp_preference_get(QP_PREFERENCE_GRAPHICS), ==, QP_QUALITY_MEDIUM);
    g_assert_cmpint(qp_preference_get(QP_PREFERENCE_AMBIENT_MOTION), ==, 0);
    g_assert_true(find_node(user, "graphics", QP_QUALITY_MEDIUM)->button.is_on);
    g_assert_false(find_node(user, "ambient_motion", 0)->button.is_on);
}

static void assert_stars(User *user, const char *expected)
{
    g_assert_cmpstr(find_node(user, "stars", 0)->accessible_name, ==, expected);
}

static void test_stars_are_for_winning_for_needing_no_help_and_for_par(void)
{
    g_autoptr(User) user =
        start(picture_level("rules='crates' par='2'", "square", "@.$.", "<goal at='3,0'/>"));

    press(user, "step");
    press(user, "step");
    assert_stars(user, "3 stars");
    press(user, "again_button");
    press(user, "step");
    press_at(user, "step", 2);
    press(user, "step");
    press(user, "step");
    assert_stars(user, "2 stars");
    press(user, "again_button");
    press(user, "hint_button");
    press(user, "hint_button");
    assert_stars(user, "1 star");
}

static void test_a_loss_has_no_stars_and_offers_another_try_first(void)
{
    g_autoptr(User) user = start(picture_level(
        "rules='blocks'", "square", "B.. ... ...",
        "<shape id='dot' cells='0,0'/><deck id='d' order='listed'><entry ref='dot'/></deck><side "
        "id='p' deck='d' hand='1'/><objective type='clear'/>"));

    press_key(user, '1', QP_MODIFIER_NONE);
    click_cell(user, (QpCell){2, 2}, QP_MODIFIER_NONE);
    g_assert_null(find_node(user, "stars", 0));
    assert_texts(user, "buttons", "Try Again|Undo|");
}

static void test_a_duel_shows_two_faces_and_their_health(void)
{
    g_autoptr(User) user = start(picture_level(
        "rules='reversi'", "square", "XO.O.",
        "<card id='c' emblem='axe'/><card id='o' emblem='eye' frame='gold'/><deck id='d'><entry "
        "ref='o'/><entry ref='c'/></deck><side id='x' hp='50' deck='d'/><side id='o' hp='40' "
        "deck='d'/>"));
    static const QpEmblem faces[] = {QP_EMBLEM_AXE, QP_EMBLEM_EYE};

    for (gsize i = 0; i < G_N_ELEMENTS(windows); i++) {
        resize(user, windows[i]);
        assert_texts(user, "duel_bar", "X|50|Discs|1|O|40|Discs|2|VS|");
    }
    for (int side = 0; side < 2; side++) {
        const QpNode *duellist = find_node(user, "duellist", side);
        g_assert_cmpint(qp_node_find(duellist, "emblem", 0)->picture.look.emblem, ==, faces[side]);
        g_assert_true((strstr(duellist->style, "to-play") != NULL) == (side == 0));
    }
}

static void test_a_duellists_health_falls_when_the_blow_arrives(void)
{
    g_autoptr(User) user =
        start(picture_level("rules='reversi'", "square", "XO.O.",
                            "<card id='c' attack='7'/><deck id='d'><entry ref='c'/></deck>"
                            "<side id='x' hp='50' deck='d'/><side id='o' hp='40' deck='d'/>"));
    const QpScene *scene = qp_viewport_scene(viewport_of(user));

    resize(user, windows[0]);
    qp_controller_click(qp_session_controller(user->session), (QpCell){2, 0});
    while (scene->billboards->len == 0)
        qp_session_tick(user->session, 0.02F);
    assert_text_has(user, "duel_bar", "O|40|");
    for (int i = 0; i < 35; i++)
        qp_session_tick(user->session, 0.02F);
    g_assert_true(qp_play_board_is_animating(qp_session_board(user->session)));
    assert_text_has(user, "duel_bar", "O|33|");
}

/* Lists each shape after the row of its slot. */
static void assert_tray(User *user, const char *expected)
{
    g_autoptr(GString) list = g_string_new(NULL);
    const QpNode *slot;

    for (int place = 0; (slot = find_node(user, "slot", place)) != NULL; place++)
        g_string_append_printf(list, "%d:%s ", slot->placement.row + 1,
                               qp_node_find(slot, "face", 0)->accessible_name);
    g_assert_cmpstr(g_strchomp(list->str), ==, expected);
    g_assert_cmpuint(qp_node_count_children(find_node(user, "cards", 0)), ==, 3);
}

static void test_shapes_keep_their_slots_and_their_keys(void)
{
    g_autoptr(User) user = start(picture_level(
        "rules='blocks'", "square", "B.... ..... ..... .....",
        "<shape id='dot' cells='0,0'/><shape id='bar' cells='0,0 1,0'/><deck id='d' "
        "order='listed'><entry ref='dot' count='2'/><entry ref='bar'/></deck><side id='p' deck='d' "
        "hand='3'/><objective type='clear'/>"));

    assert_tray(user, "1:Dot 2:Dot 3:Bar");
    press_key(user, '1', QP_MODIFIER_NONE);
    click_cell(user, (QpCell){4, 3}, QP_MODIFIER_NONE);
    assert_tray(user, "2:Dot 3:Bar");
    press_key(user, '3', QP_MODIFIER_NONE);
    click_cell(user, (QpCell){1, 2}, QP_MODIFIER_NONE);
    assert_tray(user, "2:Dot");
    press(user, "undo_button");
    assert_tray(user, "2:Dot 3:Bar");
    press(user, "undo_button");
    assert_tray(user, "1:Dot 2:Dot 3:Bar");
}

static void test_a_game_with_a_cover_opens_at_its_title_and_then_stays_on_its_map(void)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autofree char *level = picture_xml("rules='crates'", "square", "@$.", "<goal at='2,0'/>");

    put("1.xml", level);
    put("cover.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'/>");
    put("game.xml", "<game format='1' id='g' title='Saga' cover='cover.svg'><level id='1' "
                    "href='1.xml'/><level id='2' href='1.xml'/></game>");
    hold_jobs();

    g_autoptr(User) user = start_player();
    open_game(user, path);
    assert_texts(user, "title", "Saga|Play|Levels|");
    press(user, "start_button");
    press(user, "step");
    press(user, "levels_button");
    g_assert_cmpstr(page_of(user), ==, "levels");

    g_autoptr(QpNode) row = qp_session_row(user->session, "level_list", 0);
    g_assert_cmpstr(qp_node_find(row, "stars", 0)->accessible_name, ==, "3 stars");
    open_game(user, path);
    assert_texts(user, "start_button", "Continue|");
    press(user, "start_button");
    assert_position(user, 2, 0);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(the_layout_and_the_scale_follow_the_window);
    ADD_TEST(text_is_dark_on_light_colours_and_light_on_dark_ones);
    ADD_TEST(nothing_that_the_hud_shows_moves_the_board);
    ADD_TEST(only_terrain_that_matters_is_named_and_never_by_its_coordinates);
    ADD_TEST(the_settings_choose_graphics_and_ambient_motion);
    ADD_TEST(stars_are_for_winning_for_needing_no_help_and_for_par);
    ADD_TEST(a_loss_has_no_stars_and_offers_another_try_first);
    ADD_TEST(a_duel_shows_two_faces_and_their_health);
    ADD_TEST(shapes_keep_their_slots_and_their_keys);
    ADD_TEST(a_game_with_a_cover_opens_at_its_title_and_then_stays_on_its_map);
    ADD_TEST(a_duellists_health_falls_when_the_blow_arrives);
    return g_test_run();
}
