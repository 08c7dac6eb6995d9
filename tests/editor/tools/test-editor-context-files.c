/* Open documents follow what other programs do to their files, whether they are current or not. */
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>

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

static void test_a_deleted_file_that_has_no_tab_is_not_saved_again(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autofree char *path = scratch_path("one.level.xml");

    open_library(context);
    put_level(knight);
    rename_knight(context);
    save_everything(context);
    g_assert_cmpuint(qp_workspace_count(qp_editor_context_workspace(context)), ==, 2);

    g_assert_cmpint(g_remove(path), ==, 0);
    qp_editor_context_follow_files(context);
    save_everything(context);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

/* Writes a Sokoban file of corridors, which differ in the length of their floor. */
static void put_corridors(int first, int second, int third)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (const int *length = (const int[]){first, second, third, 0}; *length != 0; length++) {
        g_autofree char *wall = g_strnfill((gsize)*length + 5, '#');
        g_string_append_printf(text, "%s\n#@$%*s.#\n%s\n\n", wall, *length, "", wall);
    }
    put("set.xsb", text->str);
}

/* Edits the first level, and tries to save it over a file that has been rewritten meanwhile. */
static bool replaces_first_level_of(int first, int second, int third)
{
    g_autofree char *path = scratch_path("set.xsb");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpEditorContext) context = qp_editor_context_new();

    put_corridors(1, 2, 3);
    g_autoptr(QpCollection) set = qp_collection_load(path, problems);
    qp_editor_context_add(
        context, qp_document_new_in_collection(qp_collection_open(set, 0, problems), set, 0));
    qp_editor_context_set_title(context, "Mine");
    put_corridors(first, second, third);
    qp_editor_context_follow_files(context);
    qp_editor_context_ignore_file_change(context);
    return qp_document_save_in_collection(qp_editor_context_document(context), NULL);
}

static void test_a_level_of_a_sokoban_file_never_replaces_another(void)
{
    g_assert_true(replaces_first_level_of(7, 2, 3));

    /* A level was put in front, the open one was changed, and the one after it was removed. */
    g_assert_false(replaces_first_level_of(9, 7, 3));
    g_autofree char *text = get("set.xsb");
    assert_contains(text, "#@$         .#");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_rename_reaches_a_use_that_was_added_behind_another_tab);
    ADD_TEST(a_reload_behind_another_tab_can_be_undone_and_spares_edits);
    ADD_TEST(a_document_is_modified_while_its_file_is_missing_or_unreadable);
    ADD_TEST(a_deleted_file_that_has_no_tab_is_not_saved_again);
    ADD_TEST(a_level_of_a_sokoban_file_never_replaces_another);
    return g_test_run();
}
