/* No lost work: drafts after a crash, and files that change outside. */
#include "document/drafts.h"
#include "formats/collection.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static QpEditorContext *context_on(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpEditorContext *context = qp_editor_context_new();

    qp_editor_context_add(context, qp_document_new(qp_level_load(path, problems), path));
    qp_editor_context_choose_terrain(context, "snow");
    return context;
}

static char *put_level(const char *name, const char *rows)
{
    char *path = scratch_path(name);
    g_autofree char *xml = sketch_xml("square", rows, "");

    write_text(path, xml);
    return path;
}

/* Forgetting waits for the writer. */
static void draft_now(QpDrafts *drafts, QpEditorContext *context)
{
    qp_drafts_update(drafts, qp_editor_context_workspace(context));
    qp_drafts_delete_orphaned(drafts);
}

static guint count_lost(const char *root)
{
    g_autoptr(QpDrafts) drafts = qp_drafts_new(root);
    g_autoptr(GPtrArray) lost = qp_drafts_find_orphaned(drafts);
    return lost->len;
}

/* Paints and drafts, and then saves elsewhere and drafts for ever. */
static void work_until_killed(const char *path, const char *root, int ready)
{
    QpEditorContext *context = context_on(path);
    QpEditorContext *saver = context_on(path);
    QpDrafts *drafts = qp_drafts_new(root);

    stroke(context, (QpCell){0, 0}, (QpCell){1, 0});
    draft_now(drafts, context);
    g_assert_cmpint(write(ready, "", 1), ==, 1);
    while (qp_editor_context_save(saver, qp_editor_context_document(saver), path, NULL)) {
        qp_editor_context_set_title(
            context, qp_level_title(qp_editor_context_level(context))[0] == 'A' ? "B" : "A");
        draft_now(drafts, context);
    }
    _exit(1);
}

static void crash_after(gulong microseconds, const char *path, const char *root)
{
    int ends[2];
    char byte = 0;
    int status = 0;

    g_assert_cmpint(pipe(ends), ==, 0);
    pid_t child = fork();
    if (child == 0)
        work_until_killed(path, root, ends[1]);
    close(ends[1]);
    g_assert_cmpint(read(ends[0], &byte, 1), ==, 1);
    close(ends[0]);
    g_assert_cmpuint(count_lost(root), ==, 0);
    g_usleep(microseconds);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status));
}

/* It comes first, since forking is safe only before any thread has run. */
static void test_a_kill_while_saving_or_drafting_loses_nothing(void)
{
    g_autofree char *root = scratch_path("killed");
    g_autofree char *path = put_level("关 %20.level.xml", "...");

    for (gulong delay = 0; delay < 6000; delay += 500) {
        crash_after(delay, path, root);
        g_autoptr(QpEditorContext) context = context_on(path);
        assert_board(context, "...");
        g_assert_cmpuint(count_lost(root), ==, 1);

        g_autoptr(QpDrafts) drafts = qp_drafts_new(root);
        g_autoptr(GPtrArray) lost = qp_drafts_find_orphaned(drafts);
        g_assert_cmpuint(lost->len, ==, 1);
        g_assert_cmpuint(count_lost(root), ==, 0);
        qp_editor_context_add(context, g_ptr_array_steal_index(lost, 0));
        assert_board(context, "**.");
        g_assert_cmpstr(qp_document_path(qp_editor_context_document(context)), ==, path);
        g_assert_true(qp_document_is_modified(qp_editor_context_document(context)));
        qp_drafts_delete_orphaned(drafts);
    }
}

static guint count_drafts(const char *root)
{
    g_autoptr(GDir) folders = g_dir_open(root, 0, NULL);
    const char *name = g_dir_read_name(folders);
    g_autofree char *path = g_build_filename(root, name, NULL);
    g_autoptr(GDir) files = name != NULL ? g_dir_open(path, 0, NULL) : NULL;
    guint count = 0;

    while (files != NULL && (name = g_dir_read_name(files)) != NULL)
        count += g_str_has_suffix(name, ".xml");
    return count;
}

static void test_saving_and_quitting_leave_no_draft(void)
{
    g_autofree char *root = scratch_path("orderly");
    g_autofree char *path = put_level("orderly.level.xml", "...");
    g_autoptr(QpEditorContext) context = context_on(path);
    QpDrafts *drafts = qp_drafts_new(root);

    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    draft_now(drafts, context);
    g_assert_cmpuint(count_drafts(root), ==, 1);
    g_assert_true(qp_editor_context_save(context, qp_editor_context_document(context), path, NULL));
    draft_now(drafts, context);
    g_assert_cmpuint(count_drafts(root), ==, 0);
    stroke(context, (QpCell){1, 0}, (QpCell){1, 0});
    qp_drafts_update(drafts, qp_editor_context_workspace(context));
    qp_drafts_free(drafts);
    g_assert_cmpuint(count_drafts(root), ==, 0);
}

static void test_a_draft_that_cannot_be_written_is_reported(void)
{
    g_autofree char *path = put_level("in-the-way.level.xml", "...");
    g_autoptr(QpEditorContext) context = context_on(path);
    g_autoptr(QpDrafts) drafts = qp_drafts_new(path);

    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    draft_now(drafts, context);
    g_autofree char *failure = qp_drafts_take_failure(drafts);
    g_assert_cmpstr(failure, ==, "Not a directory");
}

static void test_the_frozen_note_of_a_draft_is_read_whole(void)
{
    g_autofree char *note =
        read_text(g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.draft.note", NULL));
    QpDocument *document = qp_document_recover(sketch_level("square", ".", ""), note);
    g_autofree char *library = qp_document_path_for(document, "b.library.xml");
    g_autofree char *again = qp_document_draft_metadata(document, false);

    g_assert_cmpstr(qp_document_path(document), ==, "/games/my game/a.level.xml");
    g_assert_cmpstr(library, ==, "/games/old/b.library.xml");
    g_assert_cmpstr(again, ==, note);
    qp_document_free(document);
}

static void test_the_frozen_draft_of_a_sokoban_level_is_saved_into_its_file(void)
{
    g_autofree char *frozen = read_text(
        g_test_get_filename(G_TEST_DIST, "fixtures", "format-1-collection.draft.note", NULL));
    g_autofree char *path = scratch_path("set.sok");
    g_autofree char *note = replaced(frozen, "/games/set.sok", path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) edited = qp_collection_from_text("Two\n######\n#@$ .#\n######\n");
    g_autoptr(QpDocument) document =
        qp_document_recover(qp_collection_open(edited, 0, problems), note);
    g_autofree char *again = qp_document_draft_metadata(document, false);

    g_assert_cmpstr(again, ==, note);
    put("set.sok", "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@ $.#\n######\n");
    g_assert_true(qp_document_save_in_collection(document, NULL));
    g_autofree char *saved = get("set.sok");
    g_assert_cmpstr(saved, ==, "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@$ .#\n######\n");
    g_assert_false(qp_document_is_modified(document));
}

static void test_reloading_can_be_undone_and_a_wreck_changes_nothing(void)
{
    g_autofree char *path = put_level("shared.level.xml", "...");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpEditorContext) context = context_on(path);
    QpDocument *document = qp_editor_context_document(context);

    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    g_free(put_level("shared.level.xml", "..##"));
    g_assert_true(qp_document_changed_on_disk(document));
    g_assert_true(qp_editor_context_reload(context, problems));
    assert_board(context, "..##");
    g_assert_false(qp_document_is_modified(document) || qp_document_changed_on_disk(document));

    write_text(path, "<<<<<<< HEAD\n");
    g_assert_false(qp_editor_context_reload(context, problems));
    assert_board(context, "..##");
    qp_editor_context_ignore_file_change(context);
    g_assert_true(qp_document_is_modified(document) && !qp_document_changed_on_disk(document));
    qp_editor_context_step_history(context, QP_UNDO);
    assert_board(context, "*..");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_kill_while_saving_or_drafting_loses_nothing);
    ADD_TEST(saving_and_quitting_leave_no_draft);
    ADD_TEST(a_draft_that_cannot_be_written_is_reported);
    ADD_TEST(the_frozen_note_of_a_draft_is_read_whole);
    ADD_TEST(the_frozen_draft_of_a_sokoban_level_is_saved_into_its_file);
    ADD_TEST(reloading_can_be_undone_and_a_wreck_changes_nothing);
    return g_test_run();
}
