/*
 * Tests adding solutions to an open level, the statistics of a collection, and the Check command.
 */
#include "analysis/unwinnable-proofs.h"
#include "document/batch-check.h"
#include "document/board-transform.h"
#include "document/level-stats.h"
#include "rules/recording.h"
#include "support/boards.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-platform.h"
#include "tools/solve-job.h"

enum {
    NO_TIME_LIMIT = 0,
};

static const char hall[] = "#######\n#     #\n#@$  .#\n#######";

static void await_status(QpSolveJob *solve_job, const char *part)
{
    while (*qp_solve_job_status(solve_job) == '\0')
        g_main_context_iteration(NULL, TRUE);
    assert_contains(qp_solve_job_status(solve_job), part);
}

static void await_end(QpSolveJob *solve_job)
{
    while (qp_solve_job_progress(solve_job, &(double){0}, &(int){0}) != NULL)
        g_main_context_iteration(NULL, TRUE);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static guint count_solutions(QpEditorContext *context)
{
    return qp_level_count(qp_editor_context_level(context), QP_SECTION_SOLUTIONS);
}

static void test_solving_is_one_step_to_undo(void)
{
    g_autoptr(QpEditorContext) context = context_with(crates_level(hall));
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);

    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    await_status(solve_job, "3 moves and 3 pushes, which sets the par");
    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    await_status(solve_job, "already");
    g_assert_cmpint(qp_level_attributes(qp_editor_context_level(context))->par, ==, 3);
    g_assert_cmpuint(count_solutions(context), ==, 1);
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
}

static void test_a_result_waits_for_its_level_and_is_tried_on_it_again(void)
{
    g_autoptr(QpEditorContext) context = context_with(crates_level(hall));
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);
    QpDocument *first = qp_editor_context_document(context);

    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    qp_editor_context_add(context, qp_document_new(crates_level(hall), NULL));
    await_end(solve_job);
    g_assert_cmpuint(count_solutions(context), ==, 0);

    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    qp_level_set_symbol(
        qp_editor_context_begin(context, "Paint"), (QpCell){4, 2},
        qp_board_get(qp_level_board(qp_editor_context_level(context)), (QpCell){0, 0}));
    qp_editor_context_commit(context, false, NULL);
    await_status(solve_job, "no longer wins");
    g_assert_cmpuint(count_solutions(context), ==, 0);

    qp_editor_context_switch_to(context, first);
    await_status(solve_job, "Kept");
    g_assert_cmpuint(count_solutions(context), ==, 1);
}

static void test_cancelling_or_closing_ends_a_search(void)
{
    g_autoptr(QpEditorContext) context = context_with(crates_level(hall));
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);

    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    qp_solve_job_cancel(solve_job);
    await_status(solve_job, "cancelled");
    qp_editor_context_add(context, qp_document_new(crates_level(hall), NULL));
    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    qp_editor_context_close(context, qp_editor_context_document(context));
    g_assert_null(qp_solve_job_progress(solve_job, &(double){0}, &(int){0}));
    await_end(solve_job);
    g_assert_cmpuint(count_solutions(context), ==, 0);
}

static bool is_called_unwinnable(const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();

    qp_validate_level(level, (QpValidateOptions){.warns = true}, problems);
    g_autofree char *summary = summarise_problems(problems);
    return strstr(summary, "unsolvable") != NULL;
}

static void test_a_proof_that_there_is_no_win_lasts_until_the_puzzle_changes(void)
{
    g_autoptr(QpEditorContext) context = context_with(hopeless_crates_level());
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);
    g_autofree char *folder = scratch_path("proofs");
    g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
    g_autofree char *retitled = replaced(xml, "rules=", "author='Another' par='7' rules=");
    g_autofree char *moved = replaced(xml, "<pusher at=\"1,1\"", "<pusher at='1,2'");
    g_autoptr(QpLevel) same = level_from_xml(retitled);
    g_autoptr(QpLevel) other = level_from_xml(moved);

    qp_keep_unwinnable_proofs_in(folder);
    g_assert_false(is_called_unwinnable(qp_editor_context_level(context)));
    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    await_status(solve_job, "cannot be won");
    g_assert_true(is_called_unwinnable(qp_editor_context_level(context)));
    g_assert_true(is_called_unwinnable(same));
    g_assert_false(is_called_unwinnable(other));
    for (int i = 0; i < 8; i++) {
        QpTransform rotate_flip =
            qp_transform_rotate_flip(qp_transform_identity(QP_GRID_SQUARE),
                                     i == 4 ? QP_FLIP_TOP_BOTTOM : QP_ROTATE_CLOCKWISE);
        g_assert_true(qp_edit_transform_board(same, rotate_flip, NULL) &&
                      qp_edit_transform_board(other, rotate_flip, NULL));
        g_assert_true(is_called_unwinnable(same));
        g_assert_false(is_called_unwinnable(other));
    }

    g_autoptr(GDir) kept = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(g_dir_read_name(kept));
    qp_keep_unwinnable_proofs_in(NULL);
}

static void test_solving_keeps_a_par_that_is_set(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(picture_level("rules='crates' par='9'", "square", "@$.", "<goal at='2,0'/>"));
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);

    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    await_status(solve_job, "1 move and 1 push.");
    g_assert_cmpint(qp_level_attributes(qp_editor_context_level(context))->par, ==, 9);
}

static void test_a_sokoban_file_gets_no_par_and_loses_none(void)
{
    g_autofree char *path = scratch_path("set.xsb");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);
    g_autoptr(GError) error = NULL;

    put("set.xsb", hall);
    g_autoptr(QpCollection) set = qp_collection_load(path, problems);
    qp_editor_context_add(
        context, qp_document_new_in_collection(qp_collection_open(set, 0, problems), set, 0));
    qp_solve_job_start(solve_job, (QpSolveOptions){0}, NO_TIME_LIMIT);
    await_status(solve_job, "3 pushes.");
    g_assert_true(qp_document_save_in_collection(qp_editor_context_document(context), NULL));

    QpLevel *level = qp_editor_context_begin(context, "Set the par");
    QpLevelAttributes *attributes =
        (QpLevelAttributes *)qp_record_copy(&qp_level_attributes(level)->record);
    qp_record_parse(&attributes->record, qp_record_type_find_field(&qp_level_type, "par"), "9",
                    NULL);
    qp_level_set_attributes(level, attributes);
    qp_editor_context_commit(context, false, NULL);
    g_assert_false(qp_document_save_in_collection(qp_editor_context_document(context), &error));
    assert_contains(error->message, "no place for the level's \"par\"");
}

static void keep(QpEditorContext *context, const char *text, const QpRecord *replaces,
                 const char *status)
{
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);
    g_autoptr(QpSetup) setup = setup_for(qp_editor_context_level(context));
    g_autoptr(QpState) start = qp_state_new(setup, 77);
    g_autoptr(QpState) end = qp_state_copy(start);
    g_autoptr(GArray) actions = qp_actions_new();
    g_autoptr(QpProblems) problems = qp_problems_new();

    g_assert_true(qp_recording_play(end, text, 1, actions, problems));
    qp_solve_job_keep_win(solve_job, qp_editor_context_document(context),
                          (QpWin){start, actions, QP_STRENGTH_NORMAL, replaces});
    await_status(solve_job, status);
}

static void test_a_kept_win_names_the_computer_only_if_that_played(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(sketch_level("square", "..", "0,0:a:knight 1,0:b:archer"));

    keep(context, "end\nattack 1,0 0,0\nend\nattack 0,0 1,0", NULL, "scripted");
    g_autofree char *scripted = level_to_xml(qp_editor_context_level(context));
    assert_contains(scripted, "<solution seed=\"77\">\n    end\n    attack");

    g_autoptr(QpEditorContext) easy =
        context_with(sketch_level("square", "..", "0,0:a:archer 1,0:b:dummy"));
    keep(easy, "end\nend\nend\nend\nattack 0,0 1,0\nend\nend\nattack 0,0 1,0", NULL, "4 rounds");
    keep(easy, "attack 0,0 1,0\nend\nend\nattack 0,0 1,0",
         qp_level_get(qp_editor_context_level(easy), QP_SECTION_SOLUTIONS, 0), "2 rounds");
    g_autofree char *honest = level_to_xml(qp_editor_context_level(easy));
    assert_contains(honest, "<solution seed=\"77\" against=\"normal\">\n    attack");
    g_assert_cmpuint(count_solutions(easy), ==, 1);
}

static void test_a_win_is_kept_while_another_is_being_checked(void)
{
    static const char *const wins[] = {"RRR", "udRRR"};
    g_autoptr(QpEditorContext) context = context_with(crates_level(hall));
    g_autoptr(QpSolveJob) solve_job = qp_solve_job_new(context);
    g_autoptr(QpSetup) setup = setup_for(qp_editor_context_level(context));
    g_autoptr(QpState) start = qp_state_new(setup, 0);

    hold_jobs();
    for (gsize i = 0; i < G_N_ELEMENTS(wins); i++) {
        g_autoptr(GArray) actions = qp_actions_new();
        g_assert_true(setup->game_type->rules->parse(setup, wins[i], actions, NULL));
        qp_solve_job_keep_win(solve_job, qp_editor_context_document(context),
                              (QpWin){.start = start, .actions = actions});
    }
    run_all_jobs();
    await_end(solve_job);
    g_assert_cmpuint(count_solutions(context), ==, 2);
}

static void test_level_stats_find_duplicates_and_rate_what_can_be_won(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autoptr(QpCollection) set = qp_collection_from_text(
        "#####\n#@$.#\n#####\n\n######\n#$ @.#\n######\n\n###\n#.#\n#$#\n#@#\n###\n");
    g_autoptr(QpLevelStats) level_stats =
        qp_level_stats_new(set, qp_editor_context_workspace(context), true);

    qp_level_stats_compute(level_stats, NULL);
    g_assert_cmpint(level_stats->entries[1].similarity, ==, QP_SIMILARITY_NONE);
    g_assert_cmpint(level_stats->entries[1].difficulty, ==, QP_UNRATED);
    g_assert_cmpint(level_stats->entries[2].similarity, ==, QP_SIMILARITY_ROTATED);
    g_assert_cmpuint(level_stats->entries[2].twin, ==, 0);
    g_assert_cmpint(level_stats->entries[2].difficulty, >, 0);
}

static void assert_batch_check(QpEditorContext *context, const char *expected)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GPtrArray) plan = qp_batch_check_plan(
        qp_editor_context_workspace(context), qp_editor_context_document(context), NULL, problems);
    g_autoptr(GString) seen = g_string_new(NULL);

    for (guint i = 0; i < plan->len; i++) {
        QpBatchItem *finding = plan->pdata[i];
        qp_batch_item_check(finding, NULL);
        g_string_append_printf(seen, "%s: %s|", finding->title,
                               finding->problems->errors > 0 ? "bad" : "good");
    }
    g_assert_cmpstr(seen->str, ==, expected);
}

static void test_a_batch_check_includes_the_tabs_that_belong_with_a_campaign(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autofree char *good =
        picture_xml("rules='crates' title='G'", "square", "@$.", "<goal at='2,0'/>");
    g_autofree char *bad =
        picture_xml("rules='crates' title='B'", "square", ".$.", "<goal at='2,0'/>");

    put("g/game.xml", "<game format='1' id='g'><level id='a' href='a.xml'/><level id='lost' "
                      "href='lost.xml'/></game>");
    put("g/a.xml", good);
    put("g/unlisted.xml", bad);
    put("one.xml", good);
    put("two.xml", bad);
    open_file(context, "one.xml");
    open_file(context, "g/unlisted.xml");
    open_file(context, "g/a.xml");
    assert_batch_check(context,
                       "game.xml: good|1. G: good|2. lost: bad|B (not in the game’s list): bad|");
    open_file(context, "two.xml");
    assert_batch_check(context, "G: good|B: bad|");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(solving_is_one_step_to_undo);
    ADD_TEST(a_result_waits_for_its_level_and_is_tried_on_it_again);
    ADD_TEST(cancelling_or_closing_ends_a_search);
    ADD_TEST(a_proof_that_there_is_no_win_lasts_until_the_puzzle_changes);
    ADD_TEST(solving_keeps_a_par_that_is_set);
    ADD_TEST(a_kept_win_names_the_computer_only_if_that_played);
    ADD_TEST(a_win_is_kept_while_another_is_being_checked);
    ADD_TEST(level_stats_find_duplicates_and_rate_what_can_be_won);
    ADD_TEST(a_batch_check_includes_the_tabs_that_belong_with_a_campaign);
    ADD_TEST(a_sokoban_file_gets_no_par_and_loses_none);
    return g_test_run();
}
