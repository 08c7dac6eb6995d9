/*
 * Wins a level of each game on each grid with fingers alone, on a phone. The actions are those of
 * the level's solution. No prompt and no help on the way may name a click or a key.
 */
#include "analysis/solutions.h"
#include "games/blocks/rules/blocks.h"
#include "games/tactics/rules/path.h"
#include "games/tactics/rules/tactics.h"
#include "support/fingers.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-platform.h"

typedef void (*GiveAction)(User *user, QpAction action);

typedef struct {
    const char *name, *path;
    GiveAction give;
} Win;

static void assert_worded_for_touch(User *user, const char *id)
{
    g_autofree char *text = texts_of(find_node(user, id, 0));

    if (g_regex_match_simple(
            "(?i:click|point at|\\bkey|wheel|mouse)|Ctrl|Shift|Tab\\b|Enter|Escape|"
            "Backspace|\\b[A-HJ-Z][.,]",
            text, 0, 0))
        g_error("This is not for a touch screen: %s", text);
}

static void tap(User *user, QpCell cell, int times)
{
    for (int i = 0; i < times; i++) {
        tap_cell(user, cell);
        if (find_node(user, "dialogue", 0) == NULL && find_node(user, "result_box", 0) == NULL)
            assert_worded_for_touch(user, "prompt_label");
    }
}

/* Taps one card after another, and returns the place of the card `ref`, which is then picked. */
static int find_card(User *user, int ref)
{
    const QpIntent *intent = qp_controller_intent(qp_session_controller(user->session));

    for (int place = 0;; place++) {
        click_card(user, place, QP_MODIFIER_NONE);
        assert_worded_for_touch(user, "prompt_label");
        if (intent->offer == QP_OFFER_CARD && intent->ref == ref)
            return place;
    }
}

static void drag_card(User *user, int ref, QpCell cell)
{
    int place = find_card(user, ref);
    drag_from_hand(user, place, point_below(user, cell));
}

static void walk(User *user, QpAction move)
{
    g_autoptr(GArray) path = qp_move_path(state_of(user), move);

    for (guint i = 1; i + 1 < path->len; i++) {
        QpCell step = g_array_index(path, QpCell, i);
        if (qp_state_is_free(state_of(user), step))
            hold_cell(user, step);
    }
}

static void press_skill(User *user, int ref)
{
    int index = 0;

    while (find_node(user, "skill", index)->command.index != ref)
        index++;
    press_at(user, "skill", index);
    assert_worded_for_touch(user, "prompt_label");
}

static void give_tactics_action(User *user, QpAction action)
{
    if (!find_node(user, "cancel_button", 0)->is_disabled)
        press(user, "cancel_button");
    if (action.verb == QP_TACTICS_END) {
        press(user, "end_turn_button");
        if (qp_controller_has_warned(qp_session_controller(user->session))) {
            assert_worded_for_touch(user, "prompt_label");
            press(user, "end_turn_button");
        }
    } else if (action.verb == QP_TACTICS_PLACE || action.verb == QP_TACTICS_CAST) {
        drag_card(user, action.ref, action.to);
        tap(user, action.to, action.verb == QP_TACTICS_CAST ? 1 : 0);
    } else {
        tap(user, action.from, 1);
        if (action.verb == QP_TACTICS_MOVE)
            walk(user, action);
        if (action.verb == QP_TACTICS_USE)
            press_skill(user, action.ref);
        tap(user, action.to, 2);
    }
}

/* The swipe starts above the board, where there is no crate. */
static void give_crates_action(User *user, QpAction action)
{
    float angle = qp_layout_angle(state_of(user)->setup->grid.kind, action.ref);
    vec2s from = {{60, 10}};

    drag_finger(user, from, glms_vec2_add(from, glms_vec2_rotate((vec2s){{50, 0}}, angle)));
}

static void give_blocks_action(User *user, QpAction action)
{
    QpGridKind kind = state_of(user)->setup->grid.kind;
    const GArray *shape = qp_blocks_shape(state_of(user)->setup, action.ref);

    drag_card(user, action.ref, qp_grid_shift(kind, action.to, qp_shape_handle(kind, shape)));
}

static void give_reversi_action(User *user, QpAction action)
{
    if (action.ref >= 0)
        drag_card(user, action.ref, action.to);
    else
        tap(user, action.to, 1);
}

static void play_solution(User *user, GiveAction give)
{
    const QpSetup *setup = state_of(user)->setup;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpReplay) replay = qp_replay_new(setup, qp_best_solution(setup), problems);

    while (find_node(user, "result_box", 0) == NULL) {
        guint32 n_played = state_of(user)->n_actions;

        if (find_node(user, "dialogue", 0) != NULL) {
            drag_finger(user, (vec2s){{5, 5}}, (vec2s){{5, 5}});
            continue;
        }
        assert_worded_for_touch(user, "prompt_label");
        g_assert_cmpuint(n_played, <, replay->actions->len);
        give(user, g_array_index(replay->actions, QpAction, n_played));
        g_assert_cmpuint(state_of(user)->n_actions, >, n_played);
    }
    g_assert_cmpint(state_of(user)->status, ==, QP_STATUS_WON);
    g_assert_null(find_node(user, "eligibility_label", 0));
}

static void test_win(gconstpointer data)
{
    const Win *win = data;
    g_autofree char *path = project_path(win->path);

    hold_jobs();

    g_autoptr(User) user = on_phone(start_player());
    open_game(user, path);
    assert_worded_for_touch(user, "help_button");
    play_solution(user, win->give);
}

/* The third sample awards cards, and the fourth lets the player choose among them. */
static void test_the_next_briefing_shows_the_details_of_its_cards(void)
{
    hold_jobs();

    g_autoptr(User) user = on_phone(start_player());
    qp_session_open(user->session, NULL, 3);
    press(user, "begin_button");
    play_solution(user, give_tactics_action);
    press(user, "next_button");
    g_assert_nonnull(find_node(user, "details", 0));
    qp_session_note_touch_screen(user->session, false);
    g_assert_null(find_node(user, "details", 0));
}

int main(int argc, char **argv)
{
    static const Win wins[] = {
        {"/tactics_on_squares", "data/samples/river-gate.level.xml", give_tactics_action},
        {"/tactics_on_hexes", "data/samples/frost-hollow.level.xml", give_tactics_action},
        {"/tactics_with_cards", "data/samples/witch-marsh.level.xml", give_tactics_action},
        {"/crates_on_squares", "data/samples/loading-bay.level.xml", give_crates_action},
        {"/crates_on_hexes", "data/samples/bee-cellar.level.xml", give_crates_action},
        {"/blocks_on_squares", "data/samples/keystone.level.xml", give_blocks_action},
        {"/blocks_on_hexes", "data/games/honey-works/first-taste.level.xml", give_blocks_action},
        {"/reversi_on_squares", "data/samples/classic-reversi.level.xml", give_reversi_action},
        {"/reversi_on_hexes", "data/samples/coven.level.xml", give_reversi_action},
    };

    init_session_tests(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(wins); i++)
        g_test_add_data_func(wins[i].name, &wins[i], test_win);
    ADD_TEST(the_next_briefing_shows_the_details_of_its_cards);
    return g_test_run();
}
