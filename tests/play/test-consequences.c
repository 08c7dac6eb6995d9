/* What the board shows before an action in Tactics, and the camera and the figures at a win. */
#include "play/preferences.h"
#include "render/mark-mesh.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

#define HERO "<unit at='0,0' id='hero' side='a' card='fighter'/>"

static QpViewport *viewport_of(User *user)
{
    return qp_play_board_viewport(qp_session_board(user->session));
}

static const QpScene *scene_of(User *user)
{
    return qp_viewport_scene(viewport_of(user));
}

static User *start(const char *rows, const char *body)
{
    hold_jobs();

    User *user = start_level(starter_level("", "square", rows, body));
    qp_viewport_resize(viewport_of(user), (vec2s){{500, 400}});
    settle(user);
    return user;
}

static void click(User *user, int x, int y)
{
    click_cell(user, (QpCell){x, y}, QP_MODIFIER_NONE);
}

static void point_at(User *user, int x, int y)
{
    qp_viewport_point_at(viewport_of(user), (QpCell){x, y});
    settle(user);
}

static void assert_labels(User *user, const char *expected)
{
    const GArray *billboards = scene_of(user)->billboards;
    g_autoptr(GString) labels = g_string_new(NULL);

    for (guint i = 0; i < billboards->len; i++)
        g_string_append_printf(
            labels, "%s|",
            g_quark_to_string(g_array_index(billboards, QpBillboard, i).picture.words));
    g_assert_cmpstr(labels->str, ==, expected);
}

static void assert_forecast(User *user, int x, int worst_hp, int best_hp)
{
    const QpForecast *forecast = qp_scene_forecast_at(scene_of(user), (QpCell){x, 0});

    g_assert_nonnull(forecast);
    g_assert_cmpint(forecast->worst_hp, ==, worst_hp);
    g_assert_cmpint(forecast->best_hp, ==, best_hp);
}

/* b is a move, B one into danger, r a threat, T a target, y a path, g a hit and S the unit. */
static void assert_marks(User *user, const char *expected)
{
    const QpMarkMap *marks = &scene_of(user)->marks;
    g_autofree char *row = g_strnfill(strlen(expected), '.');

    for (QpCell cell = {0}; expected[cell.x] != '\0'; cell.x++) {
        if (!qp_box_contains(marks->box, cell))
            continue;
        const guint8 *texel = marks->texels[qp_box_index(marks->box, cell)];
        row[cell.x] = (texel[1] & QP_MARK_IS_DANGEROUS ? ".B..Y" : ".brTygS")[texel[0]];
    }
    g_assert_cmpstr(row, ==, expected);
}

static void test_pointing_shows_the_path_the_damage_and_the_counter(void)
{
    g_autoptr(User) user =
        start(".....", HERO "<unit at='3,0' side='b' card='fighter' attack='3'/>");

    click(user, 0, 0);
    point_at(user, 3, 0);
    assert_marks(user, "SyyT.");
    assert_labels(user, "−3|−2|");
    assert_forecast(user, 2, 7, 7);
    assert_forecast(user, 3, 8, 8);
    g_assert_cmpint(g_array_index(scene_of(user)->ghosts, QpFigure, 0).piece.at.x, ==, 2);
    g_assert_cmpuint(state_of(user)->n_actions, ==, 0);

    point_at(user, 4, 0);
    assert_marks(user, "SbbT.");
    assert_labels(user, "");
}

static void test_one_click_aims_and_a_second_walks_and_strikes(void)
{
    g_autoptr(User) user =
        start(".....", HERO "<unit at='3,0' side='b' card='fighter' attack='3'/>");

    click(user, 0, 0);
    click(user, 3, 0);
    assert_marks(user, "Syyg.");
    g_assert_cmpuint(state_of(user)->n_actions, ==, 0);
    click(user, 3, 0);
    g_assert_cmpint(state_of(user)->pieces[0].at.x, ==, 2);
    g_assert_cmpint(qp_state_piece_info(state_of(user), 0).hp, ==, 7);
    g_assert_cmpint(qp_state_piece_info(state_of(user), 1).hp, ==, 8);
}

static void test_odds_and_falls_are_shown_on_the_target(void)
{
    g_autoptr(User) user =
        start("...", HERO "<skill id='evade' on='taking-damage'><chance percent='30'/><modify "
                          "stat='damage' amount='-99'/></skill><unit at='1,0' side='b' card='post' "
                          "hp='2'><knows skill='evade'/></unit>");

    click(user, 0, 0);
    point_at(user, 1, 0);
    assert_labels(user, "−2 (70%)|70% to fall|");
    assert_forecast(user, 1, 0, 2);
}

static void test_a_push_has_an_arrow(void)
{
    g_autoptr(User) user =
        start("......", HERO "<crate at='2,0'/><unit at='5,0' side='b' card='post'/>");

    click(user, 0, 0);
    point_at(user, 2, 0);
    g_assert_cmpuint(scene_of(user)->arrows->len, ==, 1);
    g_assert_cmpint(g_array_index(scene_of(user)->arrows, QpArrow, 0).from.x, ==, 2);
    g_assert_cmpint(g_array_index(scene_of(user)->arrows, QpArrow, 0).to.x, ==, 3);
}

static void test_a_hidden_trap_is_not_shown_and_stops_the_attack(void)
{
    g_autoptr(User) user =
        start(".....",
              HERO "<unit at='3,0' side='b' card='post'/><zone id='z' cells='1,0' hidden='true'/>"
                   "<event id='e' on='zone' zone='z'><damage amount='3'/></event>");

    click(user, 0, 0);
    click(user, 3, 0);
    assert_labels(user, "−2|");
    click(user, 3, 0);
    g_assert_cmpint(qp_state_piece_info(state_of(user), 0).hp, ==, 7);
    g_assert_cmpint(qp_state_piece_info(state_of(user), 1).hp, ==, 20);
}

static void test_one_key_shows_what_all_enemies_threaten(void)
{
    g_autoptr(User) user =
        start("..........", "<unit at='4,0' side='a' card='fighter' speed='4'/>"
                            "<unit at='0,0' side='b' card='fighter' speed='2'/>"
                            "<unit at='9,0' side='b' card='fighter' speed='0' range='2'/>");

    press_key(user, 'v', QP_MODIFIER_NONE);
    assert_marks(user, ".rr....rr.");
    click(user, 4, 0);
    assert_marks(user, ".rBbSbbrr.");
    press(user, "threats_button");
    assert_marks(user, ".rbbSbbr..");
}

static void test_a_cell_is_threatened_if_moving_there_opens_the_way_to_it(void)
{
    g_autoptr(User) user = start("........", "<unit at='2,0' side='a' card='fighter' speed='8'/>"
                                             "<unit at='1,0' side='b' card='fighter' speed='4'/>");

    press_key(user, 'v', QP_MODIFIER_NONE);
    click(user, 2, 0);
    assert_marks(user, "rTSBBbb.");
}

static void test_a_trap_that_the_forecast_shows_does_not_stop_the_attack(void)
{
    g_autoptr(User) user =
        start(".....",
              HERO "<unit at='3,0' side='b' card='post'/><zone id='z' cells='1,0'/>"
                   "<event id='e' on='zone' zone='z'><damage amount='3'/><say text='Ow'/></event>");

    click(user, 0, 0);
    click(user, 3, 0);
    assert_labels(user, "−3|−2|");
    click(user, 3, 0);
    press(user, "next_line_button");
    g_assert_cmpint(qp_state_piece_info(state_of(user), 0).hp, ==, 7);
    g_assert_cmpint(qp_state_piece_info(state_of(user), 1).hp, ==, 18);
}

static void test_a_goal_is_drawn_over_other_marks(void)
{
    g_autoptr(User) user =
        start("....", HERO "<unit at='3,0' side='b' card='post'/><goal at='1,0'/>");

    click(user, 0, 0);
    g_assert_cmpint(qp_mark_map_get(&scene_of(user)->marks, (QpCell){1, 0}), ==, QP_MARK_MOVE);

    g_autoptr(GArray) mesh = qp_mark_mesh_build(scene_of(user), (QpBox){{1, 0}, {1, 0}});
    g_assert_cmpint(g_array_index(mesh, QpMarkVertex, mesh->len - 1).mark[0], ==, QP_MARK_GOAL);
}

static float distance_from_middle(User *user, int x, int y)
{
    return glms_vec2_distance(screen_point_of_cell(scene_of(user), x, y), (vec2s){{250, 200}});
}

static const char speech[] =
    HERO "<unit at='7,2' side='b' card='post' hp='1'/><event id='e' on='start'><say "
         "unit='hero' text='Who?'/><say card='post' text='Me.'/></event>";

static void test_the_camera_goes_to_each_speaker_and_back(void)
{
    g_autoptr(User) user = start("........ ........ ........", speech);

    g_assert_cmpfloat(distance_from_middle(user, 0, 0), <, 1);
    press(user, "next_line_button");
    g_assert_cmpfloat(distance_from_middle(user, 7, 2), <, 1);
    press(user, "next_line_button");
    g_assert_true(qp_camera_controller_viewpoint(qp_viewport_camera(viewport_of(user))).is_fitted);
}

static void assert_last_row_is_above_dialogue(const char *say)
{
    g_autofree char *body =
        g_strconcat(HERO "<unit at='2,0' side='b' card='post'/><event id='e' on='start'>", say,
                    "</event>", NULL);
    g_autoptr(User) user = start("... ... ... ... ... ...", body);

    qp_session_note_window_size(user->session, (vec2s){{500, 400}});
    settle(user);
    float during = screen_point_of_cell(scene_of(user), 1, 5).y;
    g_assert_cmpfloat(during, <, 270);
    press(user, "next_line_button");
    g_assert_cmpfloat(screen_point_of_cell(scene_of(user), 1, 5).y, >, during);
    g_assert_true(qp_camera_controller_viewpoint(qp_viewport_camera(viewport_of(user))).is_fitted);
}

static void test_a_narrators_line_leaves_the_last_row_in_sight(void)
{
    assert_last_row_is_above_dialogue("<say text='Dawn.'/>");
}

static void test_with_reduced_motion_a_speakers_line_does_too(void)
{
    qp_preferences_set_reduced_motion(true);
    assert_last_row_is_above_dialogue("<say unit='hero' text='Who?'/>");
    qp_preferences_set_reduced_motion(false);
}

static void test_the_verdict_says_how_each_bonus_turned_out(void)
{
    g_autoptr(User) user =
        start("........", HERO
              "<unit at='1,0' side='b' card='post' hp='1'/>"
              "<objective id='w' side='a' type='rout'/>"
              "<objective id='p' side='a' role='bonus' type='protect' unit='hero' name='Live'/>"
              "<objective id='s' side='a' role='bonus' type='all'><part type='survive' "
              "amount='9'/><part type='within' amount='1'/></objective>");

    click(user, 0, 0);
    click(user, 1, 0);
    click(user, 1, 0);
    assert_texts(user, "bonuses", "✔ Live|✘ Survive 9 rounds + Within 1 round|");
    g_assert_null(find_node(user, "side_panel", 0));
}

static void test_winners_cheer_until_the_win_is_undone(void)
{
    g_autoptr(User) user = start("........", HERO "<unit at='1,0' side='b' card='post' hp='1'/>");

    click(user, 0, 0);
    click(user, 1, 0);
    click(user, 1, 0);
    g_assert_cmpint(g_array_index(scene_of(user)->figures, QpFigure, 0).motion, ==,
                    QP_MOTION_CHEER);
    g_assert_cmpfloat(distance_from_middle(user, 0, 0), <, 40);
    g_assert_cmpuint(scene_of(user)->bursts->len, ==, 0);

    press(user, "result_undo_button");
    g_assert_cmpint(g_array_index(scene_of(user)->figures, QpFigure, 0).motion, ==, QP_MOTION_IDLE);
    g_assert_true(qp_camera_controller_viewpoint(qp_viewport_camera(viewport_of(user))).is_fitted);
}

static void test_an_upright_window_lists_only_what_the_banner_does_not(void)
{
    g_autoptr(User) user = start(
        "........", HERO "<unit at='7,0' side='b' card='post'/>"
                         "<objective id='w' side='a' type='rout'/>"
                         "<objective id='l' side='a' role='lose' type='survive' amount='9'/>");

    qp_session_note_window_size(user->session, (vec2s){{1280, 720}});
    assert_texts(user, "objective_box", "To win|○|Rout every enemy|You lose if|○|9 rounds pass|");
    qp_session_note_window_size(user->session, (vec2s){{360, 640}});
    assert_texts(user, "objective_box", "You lose if|○|9 rounds pass|");
    assert_text_has(user, "turn_banner", "Rout every enemy");
}

static void test_a_bonus_fails_with_one_of_its_parts(void)
{
    g_autoptr(User) user =
        start("........",
              HERO "<unit at='7,0' side='b' card='post'/>"
                   "<objective id='w' side='a' type='rout'/><objective id='b' side='a' "
                   "role='bonus' type='all' name='Swift'>"
                   "<part type='survive' amount='9'/><part type='within' amount='1'/></objective>");

    assert_text_has(user, "objective_box", "○|Swift|");
    press(user, "end_turn_button");
    while (state_of(user)->round == 1)
        press(user, "end_turn_button");
    assert_text_has(user, "objective_box", "✘|Swift|");
}

static void test_playing_again_brings_the_camera_back(void)
{
    g_autoptr(User) user = start("........", HERO "<unit at='1,0' side='b' card='post' hp='1'/>");

    qp_session_note_window_size(user->session, (vec2s){{500, 400}});
    click(user, 0, 0);
    click(user, 1, 0);
    click(user, 1, 0);
    press(user, "again_button");
    g_assert_true(qp_camera_controller_viewpoint(qp_viewport_camera(viewport_of(user))).is_fitted);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(pointing_shows_the_path_the_damage_and_the_counter);
    ADD_TEST(one_click_aims_and_a_second_walks_and_strikes);
    ADD_TEST(odds_and_falls_are_shown_on_the_target);
    ADD_TEST(a_push_has_an_arrow);
    ADD_TEST(a_cell_is_threatened_if_moving_there_opens_the_way_to_it);
    ADD_TEST(a_trap_that_the_forecast_shows_does_not_stop_the_attack);
    ADD_TEST(a_goal_is_drawn_over_other_marks);
    ADD_TEST(a_hidden_trap_is_not_shown_and_stops_the_attack);
    ADD_TEST(one_key_shows_what_all_enemies_threaten);
    ADD_TEST(the_camera_goes_to_each_speaker_and_back);
    ADD_TEST(a_narrators_line_leaves_the_last_row_in_sight);
    ADD_TEST(with_reduced_motion_a_speakers_line_does_too);
    ADD_TEST(the_verdict_says_how_each_bonus_turned_out);
    ADD_TEST(winners_cheer_until_the_win_is_undone);
    ADD_TEST(an_upright_window_lists_only_what_the_banner_does_not);
    ADD_TEST(a_bonus_fails_with_one_of_its_parts);
    ADD_TEST(playing_again_brings_the_camera_back);
    return g_test_run();
}
