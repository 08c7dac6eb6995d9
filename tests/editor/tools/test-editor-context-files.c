/* Open documents follow what other programs do to their files, whether they are current or not. */
#include "document/batch-check.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>
#include <string.h>

static const char knight[] = "<unit at='0,0' card='knight' side='a'/>";

static void put_level(const char *units)
{
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='tactics'><include href='cards.library.xml'/><side id='a'/>"
        "<board><legend symbol='.' terrain='grass'/><row>..</row></board>%s</level>",
        units);
    put("one.level.xml", xml);
}

static QpDocument *open_library(QpEditorContext *context)
{
    put("cards.library.xml",
        "<library format='1'><terrain id='grass'/><card id='knight' hp='5'/></library>");
    return open_file(context, "cards.library.xml");
}

static void rename_knight(QpEditorContext *context)
{
    g_assert_true(qp_editor_context_rename_definition(
        context, qp_level_find(qp_editor_context_level(context), &qp_card_type, "knight"), "squire",
        "Squire", NULL));
}

static guint count_pieces(const QpDocument *document)
{
    return qp_level_count(qp_document_level(document), QP_SECTION_PIECES);
}

static void test_a_rename_reaches_a_use_that_was_added_behind_another_tab(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    QpDocument *library = open_library(context);

    put_level("");
    open_file(context, "one.level.xml");
    qp_editor_context_switch_to(context, library);
    put_level(knight);
    rename_knight(context);
    save_everything(context);

    g_autofree char *saved = get("one.level.xml");
    assert_contains(saved, "card=\"squire\"");
}

static void test_a_reload_behind_another_tab_can_be_undone_and_spares_edits(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    QpDocument *library = open_library(context);

    put_level("");
    QpDocument *level = open_file(context, "one.level.xml");
    qp_editor_context_switch_to(context, library);
    put_level(knight);
    qp_editor_context_follow_files(context);
    g_assert_cmpuint(count_pieces(level), ==, 1);
    g_assert_false(qp_document_is_modified(level));

    qp_editor_context_switch_to(context, level);
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_cmpuint(count_pieces(level), ==, 0);
    qp_editor_context_switch_to(context, library);
    put_level("<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='knight' side='a'/>");
    qp_editor_context_follow_files(context);
    g_assert_cmpuint(count_pieces(level), ==, 0);
    g_assert_true(qp_document_changed_on_disk(level));
}

static void test_a_document_is_modified_while_its_file_is_missing_or_unreadable(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autofree char *path = scratch_path("one.level.xml");
    g_autofree char *elsewhere = scratch_path("moved.xml");
    QpDocument *library = open_library(context);

    put_level("");
    QpDocument *level = open_file(context, "one.level.xml");
    g_assert_cmpint(g_rename(path, elsewhere), ==, 0);
    qp_editor_context_follow_files(context);
    g_assert_true(qp_document_is_modified(level));
    g_assert_cmpint(g_rename(elsewhere, path), ==, 0);
    qp_editor_context_follow_files(context);
    g_assert_false(qp_document_is_modified(level));

    qp_editor_context_switch_to(context, library);
    put("one.level.xml", "<level");
    qp_editor_context_follow_files(context);
    g_assert_true(qp_document_is_modified(level));
    put_level(knight);
    qp_editor_context_follow_files(context);
    g_assert_false(qp_document_is_modified(level));
    g_assert_cmpuint(count_pieces(level), ==, 1);
}

/* Renames a card that a level with no tab uses, saves both files, and returns the level. */
static QpDocument *rename_in_hidden_level(QpEditorContext *context)
{
    open_library(context);
    put_level(knight);
    rename_knight(context);
    save_everything(context);
    g_assert_cmpuint(qp_workspace_count(qp_editor_context_workspace(context)), ==, 2);
    return qp_workspace_get(qp_editor_context_workspace(context), 1);
}

static void test_a_deleted_file_that_has_no_tab_is_not_saved_or_renamed_again(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autofree char *path = scratch_path("one.level.xml");
    QpDocument *level = rename_in_hidden_level(context);

    g_assert_cmpint(g_remove(path), ==, 0);
    qp_editor_context_follow_files(context);
    g_assert_false(qp_document_is_modified(level));

    g_assert_true(qp_editor_context_rename_definition(
        context, qp_level_find(qp_editor_context_level(context), &qp_card_type, "squire"), "page",
        "Page", NULL));
    save_everything(context);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_undo_reaches_a_file_that_was_missing_for_a_while(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autofree char *path = scratch_path("one.level.xml");
    g_autofree char *elsewhere = scratch_path("moved");

    rename_in_hidden_level(context);
    g_assert_cmpint(g_rename(path, elsewhere), ==, 0);
    qp_editor_context_follow_files(context);
    g_assert_cmpint(g_rename(elsewhere, path), ==, 0);
    qp_editor_context_follow_files(context);
    qp_editor_context_step_history(context, QP_UNDO);
    save_everything(context);

    g_autofree char *saved = get("one.level.xml");
    assert_contains(saved, "card=\"knight\"");
}

static void keep_notice(GString *notices, const char *notice)
{
    g_string_append(notices, notice);
}

static void test_undo_says_that_another_program_is_in_its_way(void)
{
    g_autoptr(GString) notices = g_string_new(NULL);
    g_autoptr(QpEditorContext) context = qp_editor_context_new();

    rename_in_hidden_level(context);
    put_level("");
    qp_editor_context_follow_files(context);
    g_signal_connect_swapped(context, "notice", G_CALLBACK(keep_notice), notices);
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_cmpstr(
        notices->str, ==,
        "This step changed one.level.xml too, and another program has changed it since.");
}

static void test_a_companion_whose_file_has_moved_is_saved_along_only_if_it_has_edits(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    const QpWorkspace *workspace = qp_editor_context_workspace(context);
    g_autofree char *path = scratch_path("one.level.xml");
    QpDocument *level = rename_in_hidden_level(context);
    QpDocument *library = qp_editor_context_document(context);

    qp_editor_context_switch_to(context, level);
    g_assert_cmpint(g_remove(path), ==, 0);
    qp_editor_context_follow_files(context);
    g_autoptr(GPtrArray) companions = qp_workspace_companions_to_save(workspace, library);
    g_assert_cmpuint(companions->len, ==, 0);
    g_assert_null(qp_workspace_unsaved_companion(workspace, library));

    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_true(qp_workspace_unsaved_companion(workspace, library) == level);
}

static bool check_finds(QpEditorContext *context, const char *check)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GPtrArray) plan = qp_batch_check_plan(
        qp_editor_context_workspace(context), qp_editor_context_document(context), NULL, problems);
    bool is_found = false;

    for (guint i = 0; i < plan->len; i++) {
        QpBatchItem *item = plan->pdata[i];
        qp_batch_item_check(item, NULL);
        g_autofree char *summary = summarise_problems(item->problems);
        is_found |= strstr(summary, check) != NULL;
    }
    return is_found;
}

static void test_a_check_reports_an_open_file_that_is_broken_on_disk(void)
{
    static const char *const names[] = {"game.xml", "one.level.xml", "cards.library.xml"};
    g_autoptr(QpEditorContext) context = qp_editor_context_new();

    open_library(context);
    put_level(knight);
    put("game.xml", "<game format='1' id='g'><level id='one' href='one.level.xml'/></game>");
    open_file(context, "one.level.xml");
    open_file(context, "game.xml");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *good = get(names[i]);
        g_assert_false(check_finds(context, "malformed-xml"));
        put(names[i], "<<<<<<< HEAD");
        qp_editor_context_follow_files(context);
        g_assert_true(check_finds(context, "malformed-xml"));
        put(names[i], good);
        qp_editor_context_follow_files(context);
    }
}

/* Writes a Sokoban file with a corridor for each digit, which is the length of its floor. */
static void put_corridors(const char *lengths)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (const char *digit = lengths; *digit != '\0'; digit++) {
        int length = *digit - '0';
        g_autofree char *wall = g_strnfill((gsize)length + 5, '#');
        g_string_append_printf(text, "%s\n#@$%*s.#\n%s\n\n", wall, length, "", wall);
    }
    put("set.xsb", text->str);
}

static QpDocument *open_corridor(const char *lengths, guint number)
{
    g_autofree char *path = scratch_path("set.xsb");
    g_autoptr(QpProblems) problems = qp_problems_new();

    put_corridors(lengths);
    g_autoptr(QpCollection) set = qp_collection_load(path, problems);
    return qp_document_new_in_collection(qp_collection_open(set, number - 1, problems), set,
                                         number - 1);
}

/*
 * Edits a level, and saves it over a file that has been rewritten meanwhile. Returns the
 * number of the level that it replaced, or 0 if it was refused.
 */
static guint save_corridor(const char *as_opened, guint number, const char *rewritten)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    QpDocument *document = open_corridor(as_opened, number);

    qp_editor_context_add(context, document);
    qp_editor_context_set_title(context, "Mine");
    put_corridors(rewritten);
    qp_editor_context_follow_files(context);
    if (qp_document_changed_on_disk(document))
        qp_editor_context_ignore_file_change(context);
    return qp_document_save_in_collection(document, NULL)
               ? qp_document_collection_index(document) + 1
               : 0;
}

static void test_a_level_of_a_sokoban_file_never_replaces_another(void)
{
    g_assert_cmpuint(save_corridor("123", 1, "723"), ==, 1);
    g_assert_cmpuint(save_corridor("123", 1, "321"), ==, 3);

    /* The third level equals the open one. */
    g_assert_cmpuint(save_corridor("1213", 1, "7213"), ==, 1);
    g_assert_cmpuint(save_corridor("1213", 1, "91213"), ==, 2);
    g_assert_cmpuint(save_corridor("1213", 1, "213"), ==, 0);
    g_assert_cmpuint(save_corridor("1213", 3, "781213"), ==, 5);
    g_assert_cmpuint(save_corridor("1213", 3, "7213"), ==, 3);
    g_assert_cmpuint(save_corridor("1213", 3, "78123"), ==, 0);

    /* A level was put in front, the open one was changed, and the one after it was removed. */
    g_assert_cmpuint(save_corridor("123", 1, "973"), ==, 0);
    g_autofree char *text = get("set.xsb");
    assert_contains(text, "#@$         .#");
}

static void test_a_recovered_level_does_not_replace_an_equal_one(void)
{
    g_autoptr(QpDocument) open = open_corridor("1213", 1);
    g_autofree char *metadata = qp_document_draft_metadata(open, false);
    g_autoptr(QpDocument) recovered =
        qp_document_recover(qp_level_copy(qp_document_level(open)), metadata);

    put_corridors("7213");
    g_assert_false(qp_document_save_in_collection(recovered, NULL));
}

static void test_titles_tell_equal_boards_apart(void)
{
    g_autofree char *path = scratch_path("set.sok");
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("set.sok", "First\n#####\n#@$.#\n#####\n\nSecond\n#####\n#@$.#\n#####\n");
    g_autoptr(QpCollection) set = qp_collection_load(path, problems);
    g_autoptr(QpDocument) second =
        qp_document_new_in_collection(qp_collection_open(set, 1, problems), set, 1);
    put("set.sok", "Second\n#####\n#@$.#\n#####\n");
    g_assert_true(qp_document_save_in_collection(second, NULL));
    g_assert_cmpuint(qp_document_collection_index(second), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_rename_reaches_a_use_that_was_added_behind_another_tab);
    ADD_TEST(a_reload_behind_another_tab_can_be_undone_and_spares_edits);
    ADD_TEST(a_document_is_modified_while_its_file_is_missing_or_unreadable);
    ADD_TEST(a_deleted_file_that_has_no_tab_is_not_saved_or_renamed_again);
    ADD_TEST(undo_reaches_a_file_that_was_missing_for_a_while);
    ADD_TEST(undo_says_that_another_program_is_in_its_way);
    ADD_TEST(a_companion_whose_file_has_moved_is_saved_along_only_if_it_has_edits);
    ADD_TEST(a_check_reports_an_open_file_that_is_broken_on_disk);
    ADD_TEST(a_level_of_a_sokoban_file_never_replaces_another);
    ADD_TEST(a_recovered_level_does_not_replace_an_equal_one);
    ADD_TEST(titles_tell_equal_boards_apart);
    return g_test_run();
}
