/* The page on which a level is played: its commands, panels, dialogue, hand, menus and result. */
#include "play/preferences.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

#define DUEL "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b'/>"
#define SECOND_ENEMY "<unit at='5,0' card='knight' side='b'/>"

static const char hall[] = "#######\n#@ $ .#\n#######\nSolution\nrRR";

static User *start(QpLevel *level)
{
    hold_jobs();
    return start_level(level);
}

static User *start_battle(const char *first_side, const char *body)
{
    g_autofree char *plain = scenario_xml("square", "......", body);
    g_autofree char *xml = replaced(plain, "<side id='a'/>", first_side);
    return start(level_from_xml(xml));
}

static User *start_with_cards(void)
{
    return start_battle("<side id='a' deck='d' hand='3' energy='9' deploy='z'/>",
                        DUEL "<zone id='z' cells='3,0'/><deck id='d' order='listed'><entry "
                             "ref='knight'/><entry ref='archer'/><entry ref='dummy'/></deck>");
}

static void click(User *user, int x)
{
    click_cell(user, (QpCell){x, 0}, QP_MODIFIER_NONE);
}

static void append_buttons(const QpNode *node, GString *list)
{
    if (node->kind == QP_NODE_BUTTON)
        g_string_append_printf(list, node->is_disabled ? "(%s) " : "%s ",
                               node->text != NULL ? node->text : node->accessible_name);
    for (guint i = 0; node->kind == QP_NODE_BOX && i < qp_node_count_children(node); i++)
        append_buttons(qp_node_child(node, i), list);
}

/* Disabled buttons are in brackets. */
static void assert_bar(User *user, const char *expected)
{
    g_autoptr(GString) list = g_string_new(NULL);

    append_buttons(find_node(user, "play_bar", 0), list);
    g_assert_cmpstr(g_strchomp(list->str), ==, expected);
}

/* A selected card has a star. */
static void assert_hand(User *user, const char *expected)
{
    g_autoptr(GString) list = g_string_new(NULL);
    const QpNode *slot;

    for (int place = 0; (slot = find_node(user, "slot", place)) != NULL; place++)
        g_string_append_printf(list, "%s%s ", qp_node_find(slot, "face", 0)->accessible_name,
                               strstr(slot->style, "selected") != NULL ? "*" : "");
    g_assert_cmpstr(g_strchomp(list->str), ==, expected);
}

static void test_buttons_follow_the_history(void)
{
    g_autoptr(User) user = start(crates_level(hall));

    assert_bar(user, "Hint Solution (Undo Push) (Undo) (Redo) (Restart)");
    g_assert_false(press_key(user, 'z', QP_MODIFIER_CONTROL));
    press(user, "step");
    assert_bar(user, "Hint Solution (Undo Push) Undo (Redo) Restart");
    press(user, "step");
    g_assert_true(press_key(user, 'u', QP_MODIFIER_NONE));
    assert_bar(user, "Hint Solution (Undo Push) Undo Redo Restart");
    assert_texts(user, "meters", "Moves|1|Pushes|0|On goals|0/1|");

    /* Keys of other games are left to the front end. */
    g_assert_false(press_key(user, QP_KEY_TAB, QP_MODIFIER_NONE));
    g_assert_false(press_key(user, 'e', QP_MODIFIER_NONE));
}

static void test_restrictions_take_buttons_and_keys_away(void)
{
    g_autoptr(User) user = start(crates_level(hall));

    qp_controller_set_restrictions(qp_session_controller(user->session),
                                   (QpRestrictions){QP_UNDO_NONE, true, true});
    press(user, "step");
    assert_bar(user, "Restart");
    g_assert_false(press_key(user, QP_KEY_BACKSPACE, QP_MODIFIER_NONE));
    g_assert_false(press_key(user, QP_KEY_F2, QP_MODIFIER_NONE));
    g_assert_false(press_key(user, QP_KEY_F3, QP_MODIFIER_NONE));
}

static void test_a_watched_solution_plays_by_itself(void)
{
    g_autoptr(User) user = start(crates_level(hall));

    press(user, "watch_button");
    assert_texts(user, "result_label", "End of the solution|");
    press(user, "undo_button");
    assert_bar(user, "Play Back to My Game Undo Push Undo Redo Restart");
    press(user, "watch_button");
    g_assert_cmpuint(state_of(user)->n_actions, ==, 0);
}

static void test_the_result_says_what_a_hint_cost(void)
{
    g_autoptr(User) user = start(crates_level(hall));

    press(user, "hint_button");
    assert_texts(user, "hint_button", "Play It|");
    press(user, "hint_button");
    assert_texts(user, "result_box",
                 "Solved|in 3 moves and 2 pushes|You had a hint. The win counts, but not as a best "
                 "result.|Play Again|Undo|");
    press(user, "again_button");
    for (int i = 0; i < 3; i++)
        press(user, "step");
    assert_texts(user, "result_box", "Solved|in 3 moves and 2 pushes|Play Again|Undo|");
    press(user, "again_button");
    assert_texts(user, "records", "Fewest moves|3|");
}

static void test_nothing_gives_an_outcome_away_during_its_animation(void)
{
    g_autoptr(User) user = start(crates_level(hall));

    press(user, "step");
    press(user, "step");
    qp_session_run(user->session, (QpCommand){QP_COMMAND_STEP, 0});
    qp_session_tick(user->session, 0.01F);
    g_assert_cmpint(state_of(user)->status, ==, QP_STATUS_WON);
    g_assert_null(find_node(user, "result_box", 0));
    g_assert_nonnull(find_node(user, "turn_banner", 0));
    assert_text_has(user, "meters", "On goals|0/1|");

    settle(user);
    g_assert_null(find_node(user, "turn_banner", 0));
    assert_text_has(user, "result_box", "Solved|");
}

static void test_ending_a_turn_warns_and_then_announces_the_next(void)
{
    g_autoptr(User) user = start_battle("<side id='a'/>", DUEL);

    press(user, "end_turn_button");
    assert_texts(user, "end_turn_button", "End Anyway|");
    assert_text_has(user, "prompt_label", "1 unit has done nothing");
    qp_session_run(user->session, (QpCommand){QP_COMMAND_END_TURN});
    qp_session_tick(user->session, 0.4F);
    assert_texts(user, "ribbon", "B to play|Round 1|");
    settle(user);
    assert_texts(user, "turn_label", "B to play|");

    press(user, "warning");
    press(user, "end_turn_button");
    assert_texts(user, "turn_label", "A to play|");
}

static void test_the_options_menu_gives_a_side_to_the_computer(void)
{
    g_autoptr(User) user = start_battle("<side id='a'/>", DUEL);

    assert_texts(user, "players", "The computer plays|A|B|");
    press_at(user, "difficulty", QP_STRENGTH_EASY);
    g_assert_true(find_node(user, "difficulty", QP_STRENGTH_EASY)->button.is_on);
    press_at(user, "computer", 0);
    assert_texts(user, "result_label", "Victory for A|");
    assert_texts(user, "eligibility_label",
                 "The computer won this game, so it earns you nothing.|");
}

static void test_a_remote_side_takes_no_input_and_starts_no_job(void)
{
    g_autoptr(User) user = start_battle("<side id='a'/>", DUEL);

    qp_match_set_player(qp_controller_match(qp_session_controller(user->session)), 1,
                        QP_PLAYER_REMOTE);
    press(user, "warning");
    press(user, "end_turn_button");
    g_assert_cmpint(state_of(user)->turn, ==, 1);
    assert_bar(user, "(Hint) Undo (Redo) Restart Threats Hand (End Turn)");
    assert_texts(user, "prompt_label", "B to play|");
    assert_texts(user, "players", "The computer plays|A|");
}

static void test_the_panel_shows_a_unit_and_toggles_its_skill(void)
{
    g_autoptr(User) user = start_battle(
        "<side id='a'/>", "<skill id='zap' range='1'><damage amount='1'/></skill><unit at='0,0' "
                          "card='knight' side='a'><knows skill='zap'/></unit>" SECOND_ENEMY);

    assert_texts(user, "unit_panel", "A: 1 unit|5/5|B: 1 unit|5/5|");
    g_assert_true(press_key(user, QP_KEY_TAB, QP_MODIFIER_NONE));
    assert_texts(user, "unit_panel", "Knight|A|HP|5/5|Attack|3|Range|1|Speed|3|Zap|ready|");
    press(user, "skill");
    g_assert_true(find_node(user, "skill", 0)->button.is_on);
    press(user, "skill");
    g_assert_false(find_node(user, "skill", 0)->button.is_on);
}

static void test_a_headline_bar_drains(void)
{
    g_autoptr(User) user = start(picture_level(
        "rules='reversi'", "square", "XO.O.",
        "<card id='c' attack='25'/><deck id='d' order='random'><entry ref='c'/></deck><side id='x' "
        "hp='50' deck='d'/><side id='o' hp='50' deck='d'/>"));
    bool has_lagged = false;

    qp_controller_click(qp_session_controller(user->session), (QpCell){2, 0});
    while (qp_session_needs_ticks(user->session)) {
        qp_session_tick(user->session, 0.05F);
        const QpNode *bar = qp_node_find(find_node(user, "meter", 2), "bar", 0);
        has_lagged |= bar->meter.lagging_share > bar->meter.share;
    }
    g_assert_true(has_lagged);
    g_assert_cmpfloat(qp_node_find(find_node(user, "meter", 2), "bar", 0)->meter.lagging_share, ==,
                      0.5F);
}

static void test_dialogue_names_its_speaker_and_can_be_skipped(void)
{
    g_autoptr(User) user =
        start_battle("<side id='a'/>", DUEL "<event id='s'><say card='knight' text='One'/><say "
                                            "text='Two'/><say text='Three'/></event>");

    assert_texts(user, "dialogue", "Knight|One|Skip|Go On|");
    g_assert_nonnull(qp_node_find(find_node(user, "dialogue", 0), "emblem", 0));
    g_assert_null(find_node(user, "end_turn_button", 0));
    g_assert_false(press_key(user, 'e', QP_MODIFIER_NONE));
    press(user, "next_line_button");
    assert_texts(user, "dialogue", "Two|Skip|Go On|");
    press(user, "skip_button");
    g_assert_null(find_node(user, "dialogue", 0));
    g_assert_false(find_node(user, "end_turn_button", 0)->is_disabled);
}

static void test_cards_are_selected_grouped_enlarged_and_placed(void)
{
    g_autoptr(User) user = start_with_cards();

    g_assert_true(find_node(user, "place_button", 0)->is_disabled);
    click_card(user, 1, QP_MODIFIER_NONE);
    click_card(user, 2, QP_MODIFIER_SHIFT);
    assert_hand(user, "Knight Archer* Dummy*");
    press_key(user, '1', QP_MODIFIER_NONE);
    assert_hand(user, "Archer* Dummy* Knight");

    click_card(user, 0, QP_MODIFIER_NONE);
    g_assert_null(find_node(user, "large_face", 0));
    click_card(user, 0, QP_MODIFIER_NONE);
    g_assert_cmpstr(find_node(user, "large_face", 0)->accessible_name, ==, "Archer");

    press(user, "place_button");
    click(user, 3);
    assert_hand(user, "Dummy Knight");
    press(user, "hand_button");
    g_assert_null(find_node(user, "hand", 0));
}

static void drag_card_to(User *user, int place, int x)
{
    QpScene *scene = qp_viewport_scene(qp_play_board_viewport(qp_session_board(user->session)));
    QpProjection projection = qp_camera_projection(&scene->camera);
    vec3s centre = qp_layout_centre(QP_GRID_SQUARE, (QpCell){x, 0});

    qp_session_press_card(user->session, place, QP_MODIFIER_NONE);
    qp_session_drag_card(user->session, qp_projection_to_screen(&projection, centre), false);
    g_assert_cmpfloat(qp_node_find(find_node(user, "slot", place), "face", 0)->fade, >, 0);
    qp_session_release_card(user->session, (QpDragAnchor){0});
    settle(user);
}

static void test_a_dragged_card_is_played_only_where_it_may_be(void)
{
    g_autoptr(User) user = start_with_cards();

    drag_card_to(user, 1, 4);
    g_assert_cmpuint(state_of(user)->n_actions, ==, 0);
    g_assert_cmpfloat(qp_node_find(find_node(user, "slot", 1), "face", 0)->fade, ==, 0);
    drag_card_to(user, 1, 3);
    assert_hand(user, "Knight Dummy");
}

static void test_a_fallen_unit_goes_to_the_hand(void)
{
    g_autoptr(User) user = start_battle("<side id='a'/>", DUEL SECOND_ENEMY);

    click(user, 0);
    click(user, 1);
    click(user, 1);
    press(user, "end_turn_button");
    press(user, "hand_button");
    assert_hand(user, "Dummy");
    g_assert_true(find_node(user, "face", 0)->card.face->is_fallen);
}

static void test_help_names_the_keys_of_the_game(void)
{
    g_autoptr(User) user = start(crates_level(hall));

    assert_text_has(user, "help_button", "The arrows and W, A, S, D step");
    assert_texts(user, "direction_pad", "D →|S ↓|A ←|W ↑|");
    press_key(user, QP_KEY_F1, QP_MODIFIER_NONE);
    g_assert_cmpint(user->n_requests[QP_REQUEST_OPEN_POPUP], ==, 1);
}

static void test_a_preference_reaches_every_session_and_the_next_run(void)
{
    g_autoptr(User) one = start(crates_level(hall));
    g_autoptr(User) other = start_level(crates_level(hall));

    g_assert_true(find_node(other, "speed", 0)->button.is_on);
    press_at(one, "speed", 1);
    g_assert_true(other->is_woken);
    g_assert_true(find_node(other, "speed", 1)->button.is_on);
    qp_preferences_load();
    g_assert_cmpint(qp_preference_get(QP_PREFERENCE_SPEED), ==, 3);
}

static void test_each_flag_of_the_controls_comes_with_its_functions(void)
{
    for (const QpGameType *const *type = qp_game_types; *type != NULL; type++) {
        const QpControls *controls = (*type)->controls;

        g_assert_true(controls->has_waypoints == (controls->toggle_waypoint != NULL));
        g_assert_true(controls->has_default_card == (controls->default_card != NULL));
        g_assert_true(controls->snaps_to_fit == (controls->fits_at != NULL));
        g_assert_true(controls->has_piece_drag == (controls->drop != NULL));
        g_assert_true(controls->has_step_keys == (controls->take_step != NULL));
        g_assert_true(controls->has_preview == (controls->preview != NULL));
        g_assert_true(controls->has_piece_cycle == (controls->next_piece != NULL));
        g_assert_true(controls->has_objective_list == (controls->list_objectives != NULL));
        g_assert_true(controls->has_stances == (controls->describe_stance != NULL));
        g_assert_true(controls->has_skills == (controls->list_skills != NULL));
        g_assert_true(controls->collects_fallen == (controls->hand_receiving != NULL));
        g_assert_true(controls->has_milestones == (controls->count_milestones != NULL));
        g_assert_true(controls->has_milestones == (controls->undo_milestone_name != NULL));
        g_assert_true(controls->has_end_turn == (controls->warn_of_end_turn != NULL));
        g_assert_true((controls->hand_style != QP_HAND_NONE) == (controls->list_hand != NULL));
    }
}

static void test_a_refusal_gives_a_player_no_coordinates(void)
{
    g_autoptr(User) user = start(level_from_xml(
        "<level format='1' rules='reversi'><terrain id='t'/><board><legend symbol='.' terrain='t'/>"
        "<row>....</row></board><side id='a'/><side id='b'/><disc at='0,0' side='a'/>"
        "<disc at='1,0' side='b'/></level>"));

    click_cell(user, (QpCell){1, 0}, QP_MODIFIER_NONE);
    assert_texts(user, "prompt_label", "That cell is taken.|");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(buttons_follow_the_history);
    ADD_TEST(restrictions_take_buttons_and_keys_away);
    ADD_TEST(a_watched_solution_plays_by_itself);
    ADD_TEST(the_result_says_what_a_hint_cost);
    ADD_TEST(nothing_gives_an_outcome_away_during_its_animation);
    ADD_TEST(ending_a_turn_warns_and_then_announces_the_next);
    ADD_TEST(the_options_menu_gives_a_side_to_the_computer);
    ADD_TEST(a_remote_side_takes_no_input_and_starts_no_job);
    ADD_TEST(the_panel_shows_a_unit_and_toggles_its_skill);
    ADD_TEST(a_headline_bar_drains);
    ADD_TEST(dialogue_names_its_speaker_and_can_be_skipped);
    ADD_TEST(cards_are_selected_grouped_enlarged_and_placed);
    ADD_TEST(a_dragged_card_is_played_only_where_it_may_be);
    ADD_TEST(a_fallen_unit_goes_to_the_hand);
    ADD_TEST(help_names_the_keys_of_the_game);
    ADD_TEST(a_preference_reaches_every_session_and_the_next_run);
    ADD_TEST(each_flag_of_the_controls_comes_with_its_functions);
    ADD_TEST(a_refusal_gives_a_player_no_coordinates);
    return g_test_run();
}
