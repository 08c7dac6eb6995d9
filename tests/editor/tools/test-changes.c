/* What the editor context tells its subscribers after each kind of operation. */
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

static const char *const change_names[] = {
    "attributes", "game-type", "grid",     "cells",     "pieces",    "definitions", "sides",
    "scenario",   "solutions", "history",  "selection", "tool",      "brush",       "chosen-side",
    "stroke",     "inspected", "problems", "current",   "documents", "file",        "any-level",
};

static const QpChanges all_changes = QP_CHANGES_AFTER_STROKE - 1;

/* Logs each call as the names of its changes, with "; " between calls. */
static void log_changes(GString *log, QpChanges changes)
{
    const char *separator = log->len > 0 ? "; " : "";

    if ((changes & QP_CHANGES_IN_DOCUMENT) == QP_CHANGES_IN_DOCUMENT) {
        g_string_append_printf(log, "%severything", separator);
        changes &= ~(guint)QP_CHANGES_IN_DOCUMENT;
        separator = " ";
    }
    for (guint i = 0; i < G_N_ELEMENTS(change_names); i++) {
        if (changes & 1U << i) {
            g_string_append_printf(log, "%s%s", separator, change_names[i]);
            separator = " ";
        }
    }
}

static GString *new_log(QpEditorContext *context, QpChanges mask)
{
    GString *log = g_string_new(NULL);

    qp_editor_context_subscribe_data(context, mask, G_CALLBACK(log_changes), log);
    return log;
}

/* Compares the log, and empties it. */
#define assert_log(log, expected)                  \
    do {                                           \
        g_assert_cmpstr((log)->str, ==, expected); \
        g_string_truncate(log, 0);                 \
    } while (0)

static QpEditorContext *new_context(void)
{
    return context_with(sketch_level("square", "... ...", "0,0:a:knight 2,1:b:archer"));
}

static void set_field(QpEditorContext *context, const QpRecordType *type, const char *id,
                      const char *field, const char *text)
{
    QpLevel *level = qp_editor_context_begin(context, "Change");
    QpRecordPath path;

    g_assert_true(qp_record_path_find(level, qp_level_find(level, type, id), &path));
    g_assert_true(qp_record_path_set_field(level, &path, field, text, NULL));
    qp_editor_context_commit(context, false, NULL);
}

static void test_painting_changes_cells_and_so_do_its_undo_and_redo(void)
{
    g_autoptr(QpEditorContext) context = new_context();
    g_autoptr(GString) log = new_log(context, all_changes);

    qp_editor_context_choose_terrain(context, "snow");
    assert_log(log, "tool brush");
    qp_editor_context_press(context, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    assert_log(log, "cells stroke file any-level");
    qp_editor_context_drag(context, (QpCell){2, 0});
    assert_log(log, "cells any-level");
    qp_editor_context_release(context);
    assert_log(log, "history stroke");
    qp_editor_context_step_history(context, QP_UNDO);
    assert_log(log, "cells history file any-level");
    qp_editor_context_step_history(context, QP_REDO);
    assert_log(log, "cells history file any-level");
}

static void test_each_part_of_a_level_is_reported_by_itself(void)
{
    g_autoptr(QpEditorContext) context = new_context();
    g_autoptr(GString) log = new_log(context, all_changes);

    qp_editor_context_set_title(context, "Ford");
    assert_log(log, "attributes history file any-level");
    qp_editor_context_set_title(context, "Fords");
    assert_log(log, "attributes history file any-level");
    set_field(context, &qp_card_type, "archer", "hp", "9");
    assert_log(log, "definitions history any-level");
    set_field(context, &qp_side_type, "b", "name", "Bees");
    assert_log(log, "sides history any-level");
    qp_record_path_add(qp_editor_context_begin(context, "Add"), NULL, &qp_zone_type, NULL, "Camp",
                       NULL);
    qp_editor_context_commit(context, false, NULL);
    assert_log(log, "scenario history brush any-level");
    qp_level_append(qp_editor_context_begin(context, "Keep"), qp_record_new(&qp_solution_type));
    qp_editor_context_commit(context, false, NULL);
    assert_log(log, "solutions history any-level");
    qp_editor_context_step_history_by(context, -4);
    assert_log(log, "definitions sides scenario solutions history brush any-level");
}

static void test_the_selection_follows_its_piece_and_the_grid(void)
{
    g_autoptr(QpEditorContext) context = new_context();
    g_autoptr(GString) log = new_log(context, all_changes);

    qp_editor_context_choose_side(context, "b");
    assert_log(log, "tool brush chosen-side");
    qp_editor_context_select(context, (QpCell){0, 0});
    assert_log(log, "selection tool");
    qp_editor_context_nudge(context, 1, 0);
    assert_log(log, "pieces history selection file any-level");
    qp_editor_context_step_history(context, QP_UNDO);
    assert_log(log, "pieces history selection file any-level");
    qp_editor_context_select_all(context, false);
    assert_log(log, "selection");
    qp_editor_context_resize(context, (QpGrid){QP_GRID_SQUARE, 4, 2}, (QpAnchor){0, 0});
    assert_contains(log->str, "grid cells");
    assert_contains(log->str, "selection");
}

static void test_an_operation_that_changes_nothing_is_not_reported(void)
{
    g_autoptr(QpEditorContext) context = new_context();
    g_autoptr(GString) log = new_log(context, all_changes);

    qp_editor_context_set_tool(context, "select");
    qp_editor_context_deselect(context);
    qp_editor_context_step_history(context, QP_UNDO);
    qp_editor_context_begin(context, "Nothing");
    qp_editor_context_commit(context, false, NULL);
    assert_log(log, "");
}

static void test_a_subscriber_hears_only_its_changes_and_can_wait_for_a_stroke(void)
{
    g_autoptr(QpEditorContext) context = new_context();

    qp_editor_context_choose_terrain(context, "snow");
    g_autoptr(GString) pieces = new_log(context, QP_CHANGE_PIECES | QP_CHANGES_NAMES);
    g_autoptr(GString) cells = new_log(context, QP_CHANGE_CELLS | QP_CHANGES_AFTER_STROKE);

    qp_editor_context_press(context, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){2, 0});
    assert_log(cells, "");
    qp_editor_context_release(context);
    assert_log(cells, "cells history stroke file any-level");
    assert_log(pieces, "");
}

static void test_saving_reloading_and_rereading_a_library_are_reported(void)
{
    const char *level = "<level format='1' rules='crates'><include href='lib.xml'/><board>"
                        "<legend symbol='.' terrain='mud'/><row>..</row></board></level>";
    g_autofree char *wider = replaced(level, "..", "...");
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("lib.xml", "<library format='1'><terrain id='mud'/></library>");
    put("a.level.xml", level);
    open_file(context, "a.level.xml");
    g_autoptr(GString) log = new_log(context, all_changes);

    save_everything(context);
    assert_log(log, "file");
    put("lib.xml", "<library format='1'><terrain id='mud' name='Mire'/></library>");
    qp_editor_context_reread_files(context);
    assert_log(log, "definitions any-level");
    put("a.level.xml", wider);
    g_assert_true(qp_editor_context_reload(context, problems));
    assert_contains(log->str, "grid cells");
    assert_contains(log->str, "history file any-level");
}

static void test_a_rename_in_a_library_changes_the_level_that_includes_it(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();

    put("lib.xml", "<library format='1'><terrain id='mud'/></library>");
    put("a.level.xml", "<level format='1' rules='crates'><include href='lib.xml'/><board>"
                       "<legend symbol='.' terrain='mud'/><row>..</row></board></level>");
    open_file(context, "a.level.xml");
    g_autoptr(GString) log = new_log(context, all_changes);
    const QpRecord *mud = qp_level_find(qp_editor_context_level(context), &qp_terrain_type, "mud");

    g_assert_true(qp_editor_context_rename_definition(context, mud, "clay", "Clay", NULL));
    assert_log(log, "cells definitions history brush documents file any-level");
    qp_editor_context_step_history(context, QP_UNDO);
    assert_log(log, "cells definitions history brush file any-level");
}

static void note_closed(GPtrArray *closed, gpointer document)
{
    g_ptr_array_add(closed, document);
}

static void test_another_document_changes_everything_and_none_changes_only_the_list(void)
{
    g_autoptr(QpEditorContext) context = new_context();
    g_autoptr(GString) log = new_log(context, all_changes);
    g_autoptr(GPtrArray) closed = g_ptr_array_new();
    QpDocument *first = qp_editor_context_document(context);
    QpDocument *second = qp_document_new(sketch_level("hex", "..", ""), NULL);

    g_signal_connect_swapped(context, "document-closed", G_CALLBACK(note_closed), closed);
    qp_editor_context_set_problems(context, qp_problems_new());
    assert_log(log, "problems");
    qp_editor_context_add(context, second);
    assert_log(log, "everything current documents");
    g_assert_null(qp_editor_context_problems(context));
    qp_editor_context_reorder(context, second, 0);
    assert_log(log, "documents");
    qp_editor_context_close(context, first);
    assert_log(log, "documents");
    g_assert_cmpuint(closed->len, ==, 1);
    g_assert_true(closed->pdata[0] == first);
    qp_editor_context_close(context, second);
    assert_log(log, "current; documents");
    g_assert_cmpuint(closed->len, ==, 2);
}

static void take_up_the_eraser(QpEditorContext *context)
{
    qp_editor_context_set_tool(context, "erase");
}

static void test_a_change_made_by_a_subscriber_comes_after_its_cause(void)
{
    g_autoptr(QpEditorContext) context = new_context();

    qp_editor_context_subscribe_data(context, QP_CHANGE_ATTRIBUTES, G_CALLBACK(take_up_the_eraser),
                                     context);
    g_autoptr(GString) log = new_log(context, all_changes);
    qp_editor_context_set_title(context, "Ford");
    assert_log(log, "attributes history file any-level; tool");
}

static void count_call(GObject *subscriber)
{
    ++*(int *)g_object_get_data(subscriber, "count");
}

static void test_a_subscription_ends_with_its_object(void)
{
    g_autoptr(QpEditorContext) context = new_context();
    g_autoptr(GObject) subscriber = g_object_new(G_TYPE_OBJECT, NULL);
    int count = 0;

    g_object_set_data(subscriber, "count", &count);
    qp_editor_context_subscribe(context, QP_CHANGE_TOOL, G_CALLBACK(count_call), subscriber);
    qp_editor_context_set_tool(context, "erase");
    g_object_run_dispose(subscriber);
    qp_editor_context_set_tool(context, "select");
    g_assert_cmpint(count, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(painting_changes_cells_and_so_do_its_undo_and_redo);
    ADD_TEST(each_part_of_a_level_is_reported_by_itself);
    ADD_TEST(the_selection_follows_its_piece_and_the_grid);
    ADD_TEST(an_operation_that_changes_nothing_is_not_reported);
    ADD_TEST(a_subscriber_hears_only_its_changes_and_can_wait_for_a_stroke);
    ADD_TEST(saving_reloading_and_rereading_a_library_are_reported);
    ADD_TEST(a_rename_in_a_library_changes_the_level_that_includes_it);
    ADD_TEST(another_document_changes_everything_and_none_changes_only_the_list);
    ADD_TEST(a_change_made_by_a_subscriber_comes_after_its_cause);
    ADD_TEST(a_subscription_ends_with_its_object);
    return g_test_run();
}
