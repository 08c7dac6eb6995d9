/* Each gesture on the board of a phone, and what the screens offer there instead of keys. */
#include "support/boards.h"
#include "support/fingers.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/test-platform.h"

#define AT(x, y) ((vec2s){{x, y}})

static const char room[] = "########\n#      #\n#@ $  .#\n#      #\n########";
static const QpCell legal_move = {3, 2}; /* at the start of Reversi */

static User *start(QpLevel *level)
{
    hold_jobs();
    return on_phone(start_level(level));
}

static User *start_battle(void)
{
    g_autofree char *plain =
        scenario_xml("square", "...... ...... ......",
                     "<skill id='zap' range='1'><damage amount='1'/></skill>"
                     "<unit at='0,1' card='knight' side='a'><knows skill='zap'/></unit>"
                     "<unit at='4,1' card='dummy' side='b'/><zone id='z' cells='2,2'/>"
                     "<deck id='d' order='listed'><entry ref='archer'/></deck>");
    g_autofree char *xml =
        replaced(plain, "<side id='a'/>", "<side id='a' deck='d' hand='1' energy='9' deploy='z'/>");

    return start(level_from_xml(xml));
}

/* The board is as high as there is room for, so its last row is next to the hand. */
static User *start_with_shapes(void)
{
    return start(picture_level("rules='blocks'", "square",
                               "... ... ... ... ... ... ... ... ... ...",
                               "<shape id='dot' cells='0,0'/><deck id='d' order='random'>"
                               "<entry ref='dot'/></deck><side id='p' deck='d'/>"));
}

static const QpIntent *intent_of(User *user)
{
    return qp_controller_intent(qp_session_controller(user->session));
}

static guint count_actions(User *user)
{
    return state_of(user)->n_actions;
}

static void assert_occupied(User *user, int x, int y)
{
    g_assert_cmpint(qp_state_piece_at(state_of(user), (QpCell){x, y}), >=, 0);
}

static void assert_nothing_is_pointed_at(User *user)
{
    g_assert_null(find_node(user, "terrain", 0));
    g_assert_false(qp_cell_is_set(board_scene(user)->pointer.cell));
    g_assert_cmpuint(board_scene(user)->ghosts->len, ==, 0);
}

static void assert_cell_is_at(User *user, QpCell cell, vec2s point)
{
    vec2s centre = screen_point_of_cell(board_scene(user), cell.x, cell.y);
    g_assert_cmpfloat(glms_vec2_distance(centre, point), <, 1);
}

/* The fingers move by turns, as a browser reports them. */
static void pinch(User *user, const vec2s from[2], const vec2s to[2])
{
    put_finger(user, 0, from[0]);
    put_finger(user, 1, from[1]);
    for (int step = 2; step < 42; step++) {
        int finger = step % 2;
        qp_session_touch(user->session, QP_TOUCH_MOVED, finger,
                         glms_vec2_lerp(from[finger], to[finger], (float)(step - finger) / 40));
    }
    lift_finger(user, 0, to[0]);
    lift_finger(user, 1, to[1]);
}

static void test_a_tap_clicks_when_the_finger_lifts(void)
{
    g_autoptr(User) user = start(classic_reversi(NULL));
    vec2s point = point_on(user, legal_move);

    put_finger(user, 7, point);
    qp_session_tick(user->session, 5); /* one slow frame */
    g_assert_cmpuint(count_actions(user), ==, 0);
    lift_finger(user, 7, point);
    assert_occupied(user, legal_move.x, legal_move.y);
    assert_nothing_is_pointed_at(user);
}

static void test_a_careless_tap_clicks_and_leaves_the_board_in_place(void)
{
    g_autoptr(User) user = start(classic_reversi(NULL));
    vec2s point = point_on(user, legal_move);

    drag_finger(user, point, AT(point.x + 20, point.y));
    assert_occupied(user, legal_move.x, legal_move.y);
    assert_cell_is_at(user, legal_move, point);
}

static void test_an_interrupted_touch_plays_nothing(void)
{
    g_autoptr(User) user = start(crates_level(room));
    const vec2s floor = point_on(user, (QpCell){2, 1});
    const vec2s goal = point_on(user, (QpCell){6, 2});
    const vec2s strokes[][2] = {
        {floor, floor}, {floor, goal}, {point_on(user, (QpCell){3, 2}), goal}};

    for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++) {
        put_finger(user, 0, strokes[i][0]);
        slide_finger(user, 0, strokes[i][0], strokes[i][1]);
        qp_session_touch(user->session, QP_TOUCH_CANCELLED, 0, strokes[i][1]);
        lift_finger(user, 0, strokes[i][1]);
        assert_nothing_is_pointed_at(user);

        put_finger(user, 0, strokes[i][0]);
        slide_finger(user, 0, strokes[i][0], strokes[i][1]);
        put_finger(user, 1, floor);
        put_finger(user, 2, goal);
        lift_finger(user, 1, floor);
        lift_finger(user, 0, strokes[i][1]);
        lift_finger(user, 2, goal);
        g_assert_cmpint(intent_of(user)->piece, ==, -1);
        assert_nothing_is_pointed_at(user);
        g_assert_cmpuint(count_actions(user), ==, 0);
    }
}

static void test_a_touch_from_before_a_new_match_is_forgotten(void)
{
    g_autoptr(User) user = start(classic_reversi(NULL));
    vec2s point = point_on(user, legal_move);

    put_finger(user, 0, point);
    put_finger(user, 0, point);
    qp_controller_start(qp_session_controller(user->session), state_of(user)->setup, 0);
    lift_finger(user, 0, point);
    g_assert_cmpuint(count_actions(user), ==, 0);
    tap_cell(user, legal_move);
    assert_occupied(user, legal_move.x, legal_move.y);
}

static void test_a_tapped_unit_stays_in_the_panel(void)
{
    g_autoptr(User) user = start_battle();

    tap_cell(user, (QpCell){0, 1});
    assert_texts(user, "piece_label", "Knight|");
    tap_cell(user, (QpCell){4, 1});
    g_assert_true(qp_cell_is_set(intent_of(user)->target));
    assert_texts(user, "piece_label", "Dummy|");
    g_assert_false(qp_cell_is_set(board_scene(user)->pointer.cell));

    press(user, "cancel_button");
    assert_nothing_is_pointed_at(user);
    g_assert_null(find_node(user, "piece_label", 0));
    g_assert_true(find_node(user, "cancel_button", 0)->is_disabled);
}

static void test_a_crate_is_dragged_with_its_preview(void)
{
    g_autoptr(User) user = start(crates_level(room));
    vec2s from = point_on(user, (QpCell){3, 2});
    vec2s to = point_on(user, (QpCell){5, 2});

    put_finger(user, 0, from);
    slide_finger(user, 0, from, to);
    assert_texts(user, "prompt_label", "Pushing it here takes 3 moves.|");
    g_assert_cmpuint(count_actions(user), ==, 0);
    lift_finger(user, 0, to);
    assert_occupied(user, 5, 2);
    assert_nothing_is_pointed_at(user);
}

static void test_a_swipe_takes_one_step_as_it_looks_on_screen(void)
{
    g_autoptr(User) user = start(crates_level(room));

    drag_finger(user, AT(20, 20), AT(340, 60));
    assert_occupied(user, 2, 2);
    drag_finger(user, AT(20, 20), AT(35, 20));
    g_assert_cmpuint(count_actions(user), ==, 1);

    /* After a quarter turn clockwise, north is to the right. */
    pinch(user, (vec2s[]){AT(120, 200), AT(240, 200)}, (vec2s[]){AT(180, 140), AT(180, 260)});
    drag_finger(user, AT(5, 5), AT(65, 5));
    assert_occupied(user, 2, 1);
}

static void test_a_pinch_zooms_and_then_a_finger_pans(void)
{
    g_autoptr(User) user = start(classic_reversi(NULL));
    float cell_size = qp_camera_cell_size(&board_scene(user)->camera);
    vec2s point = point_on(user, legal_move);

    pinch(user, (vec2s[]){AT(point.x - 40, point.y), AT(point.x + 40, point.y)},
          (vec2s[]){AT(point.x - 80, point.y - 10), AT(point.x + 80, point.y + 10)});
    g_assert_cmpfloat_with_epsilon(qp_camera_cell_size(&board_scene(user)->camera) / cell_size, 2,
                                   0.1);
    g_assert_cmpfloat(board_scene(user)->camera.yaw, ==, 0);
    assert_cell_is_at(user, legal_move, point);

    drag_finger(user, point, AT(220, 190));
    assert_cell_is_at(user, legal_move, AT(220, 190));

    /* Zooming out fits the board again, and a fitted board comes back from a drag. */
    pinch(user, (vec2s[]){AT(30, 100), AT(330, 100)}, (vec2s[]){AT(80, 100), AT(140, 100)});
    assert_cell_is_at(user, legal_move, point);
    drag_finger(user, point, AT(300, 300));
    assert_cell_is_at(user, legal_move, point);
    g_assert_cmpuint(count_actions(user), ==, 0);
}

static void test_the_ground_stays_under_fingers_that_turn(void)
{
    g_autoptr(User) user = start(classic_reversi(NULL));

    put_finger(user, 0, AT(130, 200));
    put_finger(user, 1, AT(230, 200));
    slide_finger(user, 1, AT(230, 200), AT(230, 260));

    QpProjection projection = qp_camera_projection(&board_scene(user)->camera);
    vec3s first = qp_ray_at_height(qp_projection_ray(&projection, AT(130, 200)), 0);
    vec3s second = qp_ray_at_height(qp_projection_ray(&projection, AT(230, 260)), 0);

    slide_finger(user, 0, AT(130, 200), AT(190, 110));
    g_assert_cmpfloat(glms_vec2_distance(screen_point(board_scene(user), first), AT(190, 110)), <,
                      1);
    g_assert_cmpfloat(glms_vec2_distance(screen_point(board_scene(user), second), AT(230, 260)), <,
                      1);
}

static void test_a_long_press_previews_and_plays_nothing(void)
{
    g_autoptr(User) user = start(classic_reversi(NULL));
    vec2s corner = point_on(user, (QpCell){0, 0});
    vec2s point = point_on(user, legal_move);

    put_finger(user, 0, corner);
    g_assert_false(qp_cell_is_set(board_scene(user)->pointer.cell));
    settle(user);
    g_assert_true(qp_cell_equal(board_scene(user)->pointer.cell, (QpCell){0, 0}));
    slide_finger(user, 0, corner, point);
    g_assert_true(qp_cell_equal(board_scene(user)->pointer.cell, legal_move));
    assert_text_has(user, "prompt_label", "Flips 1");
    lift_finger(user, 0, point);
    g_assert_cmpuint(count_actions(user), ==, 0);
    assert_texts(user, "prompt_label", "Tap a dot to place a disc.|");
    assert_nothing_is_pointed_at(user);
}

static void test_a_long_press_toggles_a_waypoint_and_never_clicks(void)
{
    g_autoptr(User) user = start_battle();

    hold_cell(user, (QpCell){0, 1});
    g_assert_cmpint(intent_of(user)->piece, ==, -1);
    tap_cell(user, (QpCell){0, 1});
    hold_cell(user, (QpCell){1, 0});
    g_assert_cmpuint(intent_of(user)->via, !=, 0);
    hold_cell(user, (QpCell){1, 0});
    g_assert_cmpuint(intent_of(user)->via, ==, 0);

    tap_cell(user, (QpCell){4, 1});
    hold_cell(user, (QpCell){4, 1});
    g_assert_cmpuint(count_actions(user), ==, 0);
}

static void test_a_picked_shape_is_set_down_by_a_drag_or_a_tap(void)
{
    g_autoptr(User) user = start_with_shapes();
    vec2s to = point_below(user, (QpCell){1, 2});

    click_card(user, 0, QP_MODIFIER_NONE);
    put_finger(user, 0, AT(20, 300));
    slide_finger(user, 0, AT(20, 300), to);
    g_assert_cmpuint(board_scene(user)->ghosts->len, ==, 1);
    lift_finger(user, 0, to);
    assert_occupied(user, 1, 2);

    click_card(user, 0, QP_MODIFIER_NONE);
    tap_cell(user, (QpCell){0, 5});
    assert_occupied(user, 0, 5);
}

static void test_a_shape_reaches_the_last_row_from_inside_the_board(void)
{
    g_autoptr(User) user = start_with_shapes();
    vec2s to = point_below(user, (QpCell){1, 9});

    g_assert_cmpfloat(to.y, <, PHONE_BOARD_SIZE);
    drag_from_hand(user, 0, to);
    assert_occupied(user, 1, 9);
    assert_nothing_is_pointed_at(user);
}

static void test_a_careless_tap_on_a_shape_only_picks_it(void)
{
    g_autoptr(User) user = start_with_shapes();

    drag_from_hand(user, 0, AT(hand_point().x, hand_point().y - 20));
    g_assert_cmpuint(count_actions(user), ==, 0);
    g_assert_cmpint(intent_of(user)->offer, ==, QP_OFFER_CARD);
}

static void test_a_card_is_picked_enlarged_closed_and_played_by_taps(void)
{
    g_autoptr(User) user = start_battle();

    click_card(user, 0, QP_MODIFIER_NONE);
    assert_texts(user, "prompt_label", "Tap a blue cell to place the unit.|");
    click_card(user, 0, QP_MODIFIER_NONE);
    press(user, "close_card_button");
    g_assert_null(find_node(user, "large_face", 0));

    click_card(user, 0, QP_MODIFIER_NONE);
    g_assert_nonnull(find_node(user, "large_face", 0));
    tap_cell(user, (QpCell){2, 2});
    g_assert_null(find_node(user, "large_face", 0));
    g_assert_cmpuint(count_actions(user), ==, 0);
    tap_cell(user, (QpCell){2, 2});
    assert_occupied(user, 2, 2);
}

static void test_a_skill_shows_its_description_and_can_be_put_back(void)
{
    g_autoptr(User) user = start_battle();

    tap_cell(user, (QpCell){0, 1});
    assert_text_has(user, "skill", find_node(user, "skill", 0)->tooltip);
    press(user, "skill");
    g_assert_cmpint(intent_of(user)->offer, ==, QP_OFFER_SKILL);
    press(user, "cancel_button");
    g_assert_cmpint(intent_of(user)->offer, ==, QP_OFFER_NONE);
}

static void test_the_wording_follows_the_device(void)
{
    g_autoptr(User) user = start(crates_level(room));

    assert_text_has(user, "prompt_label", "Swipe to step");
    assert_text_has(user, "help_button", "Pinch to zoom");
    assert_texts(user, "direction_pad", "→|↓|←|↑|");
    g_assert_cmpstr(find_node(user, "step", 3)->accessible_name, ==, "Step up");

    qp_session_note_touch_screen(user->session, false);
    assert_text_has(user, "prompt_label", "Step with the keys");
    assert_text_has(user, "help_button", "the wheel zooms");
    assert_texts(user, "direction_pad", "D →|S ↓|A ←|W ↑|");
    g_assert_null(find_node(user, "cancel_button", 0));
}

static void test_a_finger_below_a_zoomed_board_places_nothing(void)
{
    g_autoptr(User) user = start_with_shapes();

    qp_camera_controller_zoom(
        qp_viewport_camera(qp_play_board_viewport(qp_session_board(user->session))), 3);
    settle(user);
    drag_from_hand(user, 0, AT(180, PHONE_BOARD_SIZE + 5));
    g_assert_cmpuint(count_actions(user), ==, 0);
    drag_from_hand(user, 0, AT(180, PHONE_BOARD_SIZE - 5));
    g_assert_cmpuint(count_actions(user), ==, 1);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(a_tap_clicks_when_the_finger_lifts);
    ADD_TEST(a_careless_tap_clicks_and_leaves_the_board_in_place);
    ADD_TEST(an_interrupted_touch_plays_nothing);
    ADD_TEST(a_touch_from_before_a_new_match_is_forgotten);
    ADD_TEST(a_tapped_unit_stays_in_the_panel);
    ADD_TEST(a_crate_is_dragged_with_its_preview);
    ADD_TEST(a_swipe_takes_one_step_as_it_looks_on_screen);
    ADD_TEST(a_pinch_zooms_and_then_a_finger_pans);
    ADD_TEST(the_ground_stays_under_fingers_that_turn);
    ADD_TEST(a_long_press_previews_and_plays_nothing);
    ADD_TEST(a_long_press_toggles_a_waypoint_and_never_clicks);
    ADD_TEST(a_picked_shape_is_set_down_by_a_drag_or_a_tap);
    ADD_TEST(a_shape_reaches_the_last_row_from_inside_the_board);
    ADD_TEST(a_careless_tap_on_a_shape_only_picks_it);
    ADD_TEST(a_card_is_picked_enlarged_closed_and_played_by_taps);
    ADD_TEST(a_skill_shows_its_description_and_can_be_put_back);
    ADD_TEST(the_wording_follows_the_device);
    ADD_TEST(a_finger_below_a_zoomed_board_places_nothing);
    return g_test_run();
}
