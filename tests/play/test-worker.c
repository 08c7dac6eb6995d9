/* Searches in a worker that has no files, which must answer just as a search in a job does. */
#include "analysis/computer.h"
#include "base/error.h"
#include "play/loadout.h"
#include "play/search-message.h"
#include "support/boards.h"
#include "support/controllers.h"
#include "support/heights.h"
#include "support/suite.h"

typedef struct {
    GBytes *request; /* NULL if none is waiting */
    QpReplyFunc on_reply;
    gpointer job;
} Message;

static Message waiting;

static void send_to_worker(GBytes *request, QpReplyFunc on_reply, gpointer job)
{
    g_assert_null(waiting.request);
    waiting = (Message){g_bytes_ref(request), on_reply, job};
}

static void cancel_in_worker(gpointer job)
{
    g_assert_true(waiting.request != NULL && waiting.job == job);
    g_clear_pointer(&waiting.request, g_bytes_unref);
}

static void restore_platform(gpointer original)
{
    *test_platform() = *(QpPlatform *)original;
    g_free(original);
}

static void use_worker(void)
{
    g_test_queue_destroy(restore_platform, g_memdup2(test_platform(), sizeof(QpPlatform)));
    test_platform()->run_job = NULL;
    test_platform()->send_to_worker = send_to_worker;
    test_platform()->cancel_in_worker = cancel_in_worker;
}

static GBytes *forbid_reading(const char *path, GError **error)
{
    g_test_fail_printf("The worker read %s", path);
    qp_refuse(error, "There are no files");
    return NULL;
}

static GBytes *answer_without_files(GBytes *request)
{
    QpPlatform original = *test_platform();

    test_platform()->read_file = forbid_reading;
    GBytes *reply = qp_search_answer(request);
    *test_platform() = original;
    return reply;
}

static void reply_with(GBytes *reply)
{
    g_assert_nonnull(waiting.request);
    g_clear_pointer(&waiting.request, g_bytes_unref);
    waiting.on_reply(waiting.job, reply);
}

static void answer(void)
{
    g_autoptr(GBytes) reply = answer_without_files(waiting.request);
    reply_with(reply);
}

/* Searches both directly and through messages, and returns the search. */
static QpSearch *search_both_ways(QpSearchKind kind, const QpState *state, QpStrength strength)
{
    g_autoptr(QpSearch) direct = qp_search_new(kind, state, strength);
    QpSearch *sent = qp_search_new(kind, state, strength);
    g_autoptr(GBytes) request = qp_search_write_request(sent);
    g_autoptr(GBytes) reply = answer_without_files(request);

    qp_search_run(direct, NULL);
    g_assert_true(qp_search_read_reply(sent, reply));

    const GArray *expected = direct->found->actions;
    const GArray *actions = sent->found->actions;
    g_assert_cmpuint(actions->len, >, 0);
    g_assert_cmpmem(actions->data, actions->len * sizeof(QpAction), expected->data,
                    expected->len * sizeof(QpAction));
    g_assert_cmpint(sent->found->verdict, ==, direct->found->verdict);
    return sent;
}

static void compare_turns(const QpSetup *setup)
{
    g_autoptr(QpState) state = qp_state_new(setup, 7);

    for (int turn = 0; turn < 4 && state->status == QP_STATUS_PLAYING; turn++) {
        g_autoptr(QpSearch) search = search_both_ways(
            QP_SEARCH_TURN, state, turn == 1 ? QP_STRENGTH_EASY : QP_STRENGTH_NORMAL);
        const GArray *actions = search->found->actions;
        for (guint i = 0; i < actions->len; i++)
            g_assert_true(qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, NULL));
    }
}

static void test_the_worker_sees_the_cliffs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(QpLevel) level = with_random_heights(sample_level("frost-hollow"), random, 2);
    g_autoptr(QpSetup) setup = setup_for(level);

    compare_turns(setup);
}

static QpCollection *load_shipped(const char *name)
{
    g_autofree char *relative = g_build_filename("data", "games", name, NULL);
    g_autofree char *path = project_path(relative);
    g_autoptr(QpProblems) problems = qp_problems_new();

    return qp_collection_load(path, problems);
}

static void test_shipped_game(gconstpointer name)
{
    g_autoptr(QpCollection) game = load_shipped(name);
    g_autoptr(QpProblems) problems = qp_problems_new();

    for (guint number = 1; number <= qp_collection_count(game); number++) {
        g_autoptr(QpSetup) setup = qp_collection_new_setup(game, number, problems);
        g_autoptr(QpState) start = qp_state_new(setup, 7);

        if (qp_computer_plays(setup))
            compare_turns(setup);
        if (number == 1)
            qp_search_free(search_both_ways(QP_SEARCH_HINT, start, QP_STRENGTH_HARD));
    }
}

static void test_chosen_deck(void)
{
    g_autoptr(QpCollection) game = load_shipped("lantern-road");
    g_autoptr(QpProgress) progress = qp_progress_new_in_memory();
    g_autoptr(QpProblems) problems = qp_problems_new();
    guint last = qp_collection_count(game) - 1;

    for (guint i = 0; i < last; i++) {
        g_autofree char *key = qp_collection_key_of(game, i);
        g_autoptr(QpLevel) level = qp_collection_open(game, i, problems);
        g_autoptr(GPtrArray) awards = g_ptr_array_new();

        for (guint j = 0; j < qp_level_count(level, QP_SECTION_SCENARIO); j++) {
            const QpRecord *record = qp_level_get(level, QP_SECTION_SCENARIO, j);
            if (qp_as_award(record) != NULL)
                g_ptr_array_add(awards, (gpointer)record);
        }
        qp_progress_record(progress, qp_collection_metadata(game)->id, key,
                           (QpLevelResult){true, -1, -1, awards}, false, NULL);
    }

    QpLoadout *loadout = qp_loadout_new(game, progress, last, problems);
    int limit = qp_card_rewards_limit(loadout->level);
    int n_won = 0;
    for (guint i = 0; i < loadout->card_rewards->len; i++) {
        const QpCardReward *reward = &g_array_index(loadout->card_rewards, QpCardReward, i);
        qp_loadout_choose(loadout, i, MIN(reward->n_won, limit - n_won));
        n_won += reward->n_chosen;
    }
    g_assert_cmpint(n_won, >, 0);

    g_autoptr(QpSetup) setup = qp_loadout_set_up(loadout, problems);
    g_assert_nonnull(setup);
    compare_turns(loadout->solution_setup);
    compare_turns(setup);
    qp_loadout_free(loadout);
}

static void test_messages_cut_short(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", "......", "0,0:a:knight 5,0:b:knight");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(QpSearch) search = qp_search_new(QP_SEARCH_TURN, state, QP_STRENGTH_NORMAL);
    g_autoptr(GBytes) request = qp_search_write_request(search);
    g_autoptr(GBytes) reply = qp_search_answer(request);

    for (gsize size = 0; size < g_bytes_get_size(reply); size++) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(reply, 0, size);
        g_assert_false(qp_search_read_reply(search, part));
    }
    for (gsize size = 0; size + 2 < g_bytes_get_size(request); size += 37) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(request, 0, size);
        g_autoptr(GBytes) refusal = qp_search_answer(part);
        g_assert_cmpuint(g_bytes_get_size(refusal), ==, 0);
    }
}

/* A reply ends with the waypoints of its last action, which this fills in. */
static void test_waypoints_are_read_as_cells(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", "....", "0,0:a:archer 3,0:b:dummy");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(QpSearch) search = qp_search_new(QP_SEARCH_TURN, state, QP_STRENGTH_EASY);
    g_autoptr(GBytes) request = qp_search_write_request(search);
    GByteArray *bytes = g_bytes_unref_to_array(qp_search_answer(request));
    static const guint8 cells[] = " 1,0 2,0";

    g_byte_array_append(g_byte_array_set_size(bytes, bytes->len - 1), cells, sizeof cells);

    g_autoptr(GBytes) reply = g_byte_array_free_to_bytes(bytes);
    g_assert_true(qp_search_read_reply(search, reply));

    const GArray *actions = search->found->actions;
    g_assert_cmpstr(qp_waypoints_text(g_array_index(actions, QpAction, actions->len - 1).via), ==,
                    " 1,0 2,0");
}

static QpPlayController *start_duel(void)
{
    use_worker();

    QpPlayController *controller =
        controller_for(sketch_level("square", "......", "0,0:a:knight 5,0:b:knight"));
    qp_match_set_player(qp_controller_match(controller), 1, QP_PLAYER_COMPUTER);
    return controller;
}

static QpPlayController *start_computers_turn(void)
{
    QpPlayController *controller = start_duel();

    qp_match_set_player(qp_controller_match(controller), 0, QP_PLAYER_COMPUTER);
    qp_controller_proceed(controller);
    g_assert_nonnull(waiting.request);
    return controller;
}

static void assert_says(QpPlayController *controller, const char *part)
{
    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *text = qp_controller_present(controller, marks);

    assert_contains(text, part);
}

static void test_failed_turn_is_retried_by_a_click(void)
{
    g_autoptr(QpPlayController) controller = start_computers_turn();

    reply_with(NULL);
    assert_says(controller, "The computer stopped with an error");
    g_assert_null(waiting.request);

    qp_controller_click(controller, (QpCell){2, 0});
    assert_says(controller, "The computer is playing");
    answer();
    g_assert_cmpuint(qp_controller_state(controller)->n_actions, ==, 1);
}

static void test_failed_hint_can_be_asked_again(void)
{
    g_autoptr(QpPlayController) controller = start_duel();
    g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);

    qp_controller_hint(controller);
    reply_with(empty);
    assert_says(controller, "The search for a hint stopped with an error");

    qp_controller_hint(controller);
    answer();
    g_assert_cmpint(qp_controller_hint_status(controller), ==, QP_HINT_READY);
}

static void test_cancelling(void)
{
    QpPlayController *controller = start_computers_turn();

    qp_match_set_player(qp_controller_match(controller), 0, QP_PLAYER_LOCAL);
    g_assert_null(waiting.request);

    qp_controller_hint(controller);
    g_assert_nonnull(waiting.request);
    qp_controller_unref(controller);
    g_assert_null(waiting.request);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/shipped_game/honey_works", "honey-works", test_shipped_game);
    g_test_add_data_func("/shipped_game/lantern_road", "lantern-road", test_shipped_game);
    g_test_add_data_func("/shipped_game/night_shift", "night-shift", test_shipped_game);
    g_test_add_data_func("/shipped_game/turncoats", "turncoats", test_shipped_game);
    ADD_TEST(the_worker_sees_the_cliffs);
    ADD_TEST(chosen_deck);
    ADD_TEST(messages_cut_short);
    ADD_TEST(waypoints_are_read_as_cells);
    ADD_TEST(failed_turn_is_retried_by_a_click);
    ADD_TEST(failed_hint_can_be_asked_again);
    ADD_TEST(cancelling);
    return g_test_run();
}
