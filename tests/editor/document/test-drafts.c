/* Unsaved work survives a crash as a draft, and survives a change to its file on disk. */
#include "document/drafts.h"
#include "formats/collection.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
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

/* Deleting the orphaned drafts also waits for the thread that writes drafts. */
static void draft_now(QpDrafts *drafts, QpEditorContext *context)
{
    qp_drafts_update(drafts, qp_editor_context_workspace(context));
    qp_drafts_delete_orphaned(drafts);
}

static guint count_orphans(const char *root)
{
    g_autoptr(QpDrafts) drafts = qp_drafts_new(root);
    g_autoptr(GPtrArray) orphans = qp_drafts_find_orphaned(drafts);
    return orphans->len;
}

/* Where a process is killed: around one of its renames, or else part of the way through a file. */
typedef struct {
    int n_steps;     /* Each rename has two steps, one before it and one after. 0 is for none. */
    bool skips_save; /* The first files to be written are then those of the draft. */
    rlim_t n_bytes;  /* of the first file that is longer than this */
} CrashPoint;

static int steps_until_crash; /* 0 for never */

static void die(int signal_number)
{
    raise(SIGKILL);
}

static void take_step(void)
{
    if (steps_until_crash > 0 && --steps_until_crash == 0)
        raise(SIGKILL);
}

/* This takes the place of the C library's function, for GLib too. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int rename(const char *from, const char *to)
{
    take_step();
    int result = renameat(AT_FDCWD, from, AT_FDCWD, to);
    take_step();
    return result;
}

/* Paints and drafts, and waits for the parent. Then saves the file and drafts again until killed.
 */
static void work_until_killed(CrashPoint point, const char *path, const char *root, int parent)
{
    QpEditorContext *context = context_on(path);
    QpEditorContext *saver = context_on(path);
    QpDrafts *drafts = qp_drafts_new(root);
    char byte = 0;

    stroke(context, (QpCell){0, 0}, (QpCell){1, 0});
    draft_now(drafts, context);
    g_assert_cmpint(write(parent, &byte, 1), ==, 1);
    g_assert_cmpint(read(parent, &byte, 1), ==, 1);

    steps_until_crash = point.n_steps;
    signal(SIGXFSZ, die);
    if (point.n_steps == 0)
        g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){point.n_bytes, point.n_bytes}));
    if (!point.skips_save)
        qp_editor_context_save(saver, qp_editor_context_document(saver), path, NULL);
    qp_editor_context_set_title(context, "Changed again");
    draft_now(drafts, context);
    _exit(1);
}

static void crash_at(CrashPoint point, const char *path, const char *root)
{
    int ends[2];
    char byte = 0;
    int status = 0;

    g_assert_no_errno(socketpair(AF_UNIX, SOCK_STREAM, 0, ends));
    pid_t child = fork();
    if (child == 0)
        work_until_killed(point, path, root, ends[1]);
    close(ends[1]);
    g_assert_cmpint(read(ends[0], &byte, 1), ==, 1);
    g_assert_cmpuint(count_orphans(root), ==, 0);
    g_assert_cmpint(write(ends[0], &byte, 1), ==, 1);
    waitpid(child, &status, 0);
    close(ends[0]);
    g_assert_true(WIFSIGNALED(status));
    g_assert_cmpint(WTERMSIG(status), ==, SIGKILL);
}

/* This test must come first, since forking is safe only before any thread has run. */
static void test_a_kill_while_saving_or_drafting_loses_nothing(void)
{
    /* Three files are written: the level's own, the draft's metadata, and the draft's level. */
    static const CrashPoint points[] = {
        {1},
        {2},
        {3},
        {4},
        {5},
        {6},
        {.n_bytes = 0},
        {.n_bytes = 600},
        {.n_bytes = 10, .skips_save = true},
        {.n_bytes = 600, .skips_save = true},
    };
    g_autofree char *root = scratch_path("killed");
    g_autofree char *path = put_level("关 %20.level.xml", "...");

    for (gsize i = 0; i < G_N_ELEMENTS(points); i++) {
        crash_at(points[i], path, root);
        g_autoptr(QpEditorContext) context = context_on(path);
        assert_board(context, "...");
        g_assert_cmpuint(count_orphans(root), ==, 1);

        g_autoptr(QpDrafts) drafts = qp_drafts_new(root);
        g_autoptr(GPtrArray) orphans = qp_drafts_find_orphaned(drafts);
        g_assert_cmpuint(orphans->len, ==, 1);
        g_assert_cmpuint(count_orphans(root), ==, 0);
        qp_editor_context_add(context, g_ptr_array_steal_index(orphans, 0));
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

static void test_a_draft_has_the_heights(void)
{
    g_autofree char *root = scratch_path("hills");
    g_autofree char *path = put_level("hills.level.xml", "...");
    g_autoptr(QpEditorContext) context = context_on(path);
    g_autoptr(QpDrafts) drafts = qp_drafts_new(root);

    qp_editor_context_choose_heights(context, (QpHeightBrush){true, QP_HEIGHT_SET, 7});
    stroke(context, (QpCell){1, 0}, (QpCell){2, 0});
    draft_now(drafts, context);

    g_autofree char *pattern = g_build_filename(root, "*", "*.xml", NULL);
    glob_t found;
    g_assert_cmpint(glob(pattern, 0, NULL, &found), ==, 0);
    g_autofree char *draft = read_text(found.gl_pathv[0]);
    globfree(&found);
    assert_contains(draft, "<row>077</row>");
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

static void test_the_frozen_metadata_of_a_draft_is_read_whole(void)
{
    g_autofree char *metadata =
        read_text(g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.draft.note", NULL));
    QpDocument *document = qp_document_recover(sketch_level("square", ".", ""), metadata);
    g_autofree char *library = qp_document_path_for(document, "b.library.xml");
    g_autofree char *again = qp_document_draft_metadata(document, false);

    g_assert_cmpstr(qp_document_path(document), ==, "/games/my game/a.level.xml");
    g_assert_cmpstr(library, ==, "/games/old/b.library.xml");
    g_assert_cmpstr(again, ==, metadata);
    qp_document_free(document);
}

static void test_the_frozen_draft_of_a_sokoban_level_is_saved_into_its_file(void)
{
    g_autofree char *frozen = read_text(
        g_test_get_filename(G_TEST_DIST, "fixtures", "format-1-collection.draft.note", NULL));
    g_autofree char *path = scratch_path("set.sok");
    g_autofree char *metadata = replaced(frozen, "/games/set.sok", path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) edited = qp_collection_from_text("Two\n######\n#@$ .#\n######\n");
    g_autoptr(QpDocument) document =
        qp_document_recover(qp_collection_open(edited, 0, problems), metadata);
    g_autofree char *again = qp_document_draft_metadata(document, false);

    g_assert_cmpstr(again, ==, metadata);
    put("set.sok", "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@ $.#\n######\n");
    g_assert_true(qp_document_save_in_collection(document, NULL));
    g_autofree char *saved = get("set.sok");
    g_assert_cmpstr(saved, ==, "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@$ .#\n######\n");
    g_assert_false(qp_document_is_modified(document));
}

static void test_reloading_can_be_undone_and_an_unreadable_file_changes_nothing(void)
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
    ADD_TEST(a_draft_has_the_heights);
    ADD_TEST(a_draft_that_cannot_be_written_is_reported);
    ADD_TEST(the_frozen_metadata_of_a_draft_is_read_whole);
    ADD_TEST(the_frozen_draft_of_a_sokoban_level_is_saved_into_its_file);
    ADD_TEST(reloading_can_be_undone_and_an_unreadable_file_changes_nothing);
    return g_test_run();
}
