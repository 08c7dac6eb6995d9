/*
 * Plays each shipped campaign from its title to its ending, with no display. The person's actions
 * are those of each level's recorded solution, given as clicks and keys. The computer answers them.
 */
#include "analysis/solutions.h"
#include "games/blocks/rules/blocks.h"
#include "games/tactics/rules/path.h"
#include "games/tactics/rules/tactics.h"
#include "support/levels.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

typedef void (*GiveAction)(User *user, QpAction action);

static void click(User *user, QpCell cell)
{
    click_cell(user, cell, QP_MODIFIER_NONE);
}

/* Cycles through the hand or the selected unit's skills, as H or K does, until `ref` is picked. */
static void pick_with_key(User *user, QpKey key, QpOfferKind kind, int ref)
{
    const QpIntent *intent = qp_controller_intent(qp_session_controller(user->session));

    for (int presses = 0; intent->offer != kind || intent->ref != ref; presses++) {
        g_assert_cmpint(presses, <, 20);
        g_assert_true(press_key(user, key, QP_MODIFIER_NONE));
    }
}

/* The first click on a cell aims at it, and the second confirms. */
static void aim_and_confirm(User *user, QpCell cell)
{
    click(user, cell);
    click(user, cell);
}

/* The usual path avoids harm, so waypoints hold the unit to the recorded one. */
static void walk(User *user, QpAction move)
{
    g_autoptr(GArray) path = qp_move_path(state_of(user), move);

    click(user, move.from);
    for (guint i = 1; i + 1 < path->len; i++) {
        if (qp_state_is_free(state_of(user), g_array_index(path, QpCell, i)))
            click_cell(user, g_array_index(path, QpCell, i), QP_MODIFIER_CONTROL);
    }
    aim_and_confirm(user, move.to);
}

static void end_turn(User *user)
{
    press(user, "end_turn_button");
    if (qp_controller_has_warned(qp_session_controller(user->session)))
        press(user, "end_turn_button");
}

static void give_tactics_action(User *user, QpAction action)
{
    press_key(user, QP_KEY_ESCAPE, QP_MODIFIER_NONE);
    if (action.verb == QP_TACTICS_END) {
        end_turn(user);
    } else if (action.verb == QP_TACTICS_MOVE) {
        walk(user, action);
    } else if (action.verb == QP_TACTICS_PLACE) {
        pick_with_key(user, 'h', QP_OFFER_CARD, action.ref);
        click(user, action.to);
    } else if (action.verb == QP_TACTICS_CAST) {
        pick_with_key(user, 'h', QP_OFFER_CARD, action.ref);
        aim_and_confirm(user, action.to);
    } else {
        click(user, action.from);
        if (action.verb == QP_TACTICS_USE)
            pick_with_key(user, 'k', QP_OFFER_SKILL, action.ref);
        aim_and_confirm(user, action.to);
    }
}

static void give_crates_action(User *user, QpAction action)
{
    press_at(user, "step", action.ref);
}

static void give_blocks_action(User *user, QpAction action)
{
    const QpSetup *setup = state_of(user)->setup;
    QpCell handle = qp_shape_handle(setup->grid.kind, qp_blocks_shape(setup, action.ref));

    pick_with_key(user, 'h', QP_OFFER_CARD, action.ref);
    click(user, qp_grid_shift(setup->grid.kind, action.to, handle));
}

static void give_reversi_action(User *user, QpAction action)
{
    if (action.ref >= 0)
        pick_with_key(user, 'h', QP_OFFER_CARD, action.ref);
    click(user, action.to);
}

static GiveAction giver_for(const QpSetup *setup)
{
    static const struct {
        const char *game;
        GiveAction give;
    } givers[] = {{"tactics", give_tactics_action},
                  {"crates", give_crates_action},
                  {"blocks", give_blocks_action},
                  {"reversi", give_reversi_action}};

    for (gsize i = 0; i < G_N_ELEMENTS(givers); i++) {
        if (g_str_equal(givers[i].game, setup->game_type->id))
            return givers[i].give;
    }
    g_error("This test cannot play %s", setup->game_type->id);
}

static void read_dialogue(User *user)
{
    while (find_node(user, "dialogue", 0) != NULL)
        press(user, "next_line_button");
}

/* Solutions are for a level's own deck, so this leaves behind the cards that were won. */
static void choose_own_deck(User *user)
{
    for (int i = 0; find_node(user, "copies", i) != NULL; i++) {
        const QpNode *tile = qp_node_child(find_node(user, "choices", 0), (guint)i);
        int won = (int)g_ascii_strtoll(qp_node_find(tile, "won", 0)->text, NULL, 10);
        set_number(user, "copies", i, find_node(user, "copies", i)->number.max - won);
    }
}

static void pass_briefing(User *user)
{
    if (g_str_equal(page_of(user), "briefing")) {
        choose_own_deck(user);
        press(user, "begin_button");
    }
    g_assert_cmpstr(page_of(user), ==, "play");
}

/* Gives the person's actions until the match has had at least `count` actions, or is over. */
static void play_until(User *user, const GArray *actions, guint count)
{
    for (read_dialogue(user);
         state_of(user)->n_actions < count && state_of(user)->status == QP_STATUS_PLAYING;
         read_dialogue(user)) {
        guint32 before = state_of(user)->n_actions;
        giver_for(state_of(user)->setup)(user, g_array_index(actions, QpAction, before));
        g_assert_cmpuint(state_of(user)->n_actions, >, before);
    }
}

static GArray *actions_so_far(User *user)
{
    return qp_history_actions(
        qp_match_history(qp_controller_match(qp_session_controller(user->session))));
}

/* The new player finds the game on its home page, and comes back to the very same position. */
static void quit_and_resume(User **user, guint index)
{
    g_autoptr(GArray) before = actions_so_far(*user);
    g_autofree char *invitation = g_strdup_printf("Go on with level %u", index + 1);

    g_assert_cmpint(state_of(*user)->status, ==, QP_STATUS_PLAYING);
    g_assert_cmpuint(before->len, >, 0);
    quit_session(*user);

    *user = start_player();
    assert_text_has(*user, "game_tile", invitation);
    press(*user, "game_tile");
    g_assert_cmpstr(page_of(*user), ==, "play");

    g_autoptr(GArray) after = actions_so_far(*user);
    g_assert_cmpmem(after->data, after->len * sizeof(QpAction), before->data,
                    before->len * sizeof(QpAction));
}

static void win_level(User **user, guint index, bool quits)
{
    const QpSetup *setup = qp_controller_solution_setup(qp_session_controller((*user)->session));
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) kept = qp_setup_ref(setup);
    g_autoptr(QpReplay) replay = qp_replay_new(kept, qp_best_solution(kept), problems);

    if (quits) {
        play_until(*user, replay->actions, replay->actions->len / 2);
        quit_and_resume(user, index);
    }
    play_until(*user, replay->actions, replay->actions->len);
    g_assert_cmpint(state_of(*user)->status, ==, QP_STATUS_WON);
    g_assert_nonnull(find_node(*user, "result_box", 0));
    g_assert_null(find_node(*user, "eligibility_label", 0));
}

static void test_campaign(gconstpointer path)
{
    hold_jobs();

    User *user = start_player();
    open_game(user, path);
    assert_texts(user, "start_button", "Play|");
    press(user, "map_button");
    g_assert_cmpstr(page_of(user), ==, "levels");

    guint count = find_node(user, "level_list", 0)->list.count;
    g_autofree char *title = g_strdup(find_node(user, "title_label", 0)->text);
    open_level(user, 0);
    for (guint index = 0; index < count; index++) {
        g_test_message("level %u", index + 1);
        pass_briefing(user);
        if (state_of(user)->setup->is_endless) {
            g_assert_true(press_key(user, 'n', QP_MODIFIER_NONE));
            continue;
        }
        win_level(&user, index, index == count / 2);
        g_assert_true((find_node(user, "finish_button", 0) != NULL) == (index + 1 == count));
        press(user, index + 1 < count ? "next_button" : "finish_button");
    }

    assert_texts(user, "end_title", "The End|");
    g_assert_nonnull(find_node(user, "ending_label", 0));
    press(user, "back_button");
    g_assert_cmpstr(qp_session_screen(user->session)->title, ==, title);
    assert_texts(user, "credits_button", "The Ending|");
    g_assert_cmpstr(user->messages->str, ==, "");
    quit_session(user);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);

    g_autofree char *folder = project_path("data/games");
    g_autoptr(GDir) games = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(games);
    for (const char *name; (name = g_dir_read_name(games)) != NULL;) {
        g_autofree char *test = g_strconcat("/", name, NULL);
        g_test_add_data_func_full(test, g_build_filename(folder, name, NULL), test_campaign,
                                  g_free);
    }
    return g_test_run();
}
