#include "support/editor-contexts.h"

#include "analysis/validate.h"
#include "model/cells.h"
#include "support/levels.h"

QpEditorContext *context_with(QpLevel *level)
{
    QpEditorContext *context = qp_editor_context_new();
    qp_editor_context_add(context, qp_document_new(level, NULL));
    return context;
}

void stroke(QpEditorContext *context, QpCell from, QpCell to)
{
    qp_editor_context_press(context, from, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, to);
    qp_editor_context_release(context);
}

void select_box(QpEditorContext *context, QpCell from, QpCell to, QpCombine combine)
{
    qp_editor_context_set_tool(context, "marquee");
    qp_editor_context_press(context, from, combine);
    qp_editor_context_drag(context, to);
    qp_editor_context_release(context);
}

void assert_area(QpEditorContext *context, const char *expected)
{
    g_autofree char *text = qp_editor_context_selected_area(context) != NULL
                                ? qp_cells_format(qp_editor_context_selected_area(context))
                                : NULL;
    g_assert_cmpstr(text, ==, expected);
}

QpDocument *open_file(QpEditorContext *context, const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpDocument *document = qp_document_load(path, problems);

    g_assert_nonnull(document);
    qp_editor_context_add(context, document);
    return document;
}

void save_everything(QpEditorContext *context)
{
    for (guint i = 0; i < qp_workspace_count(qp_editor_context_workspace(context)); i++) {
        QpDocument *document = qp_workspace_get(qp_editor_context_workspace(context), i);
        g_assert_true(qp_editor_context_save(context, document, qp_document_path(document), NULL));
    }
}

void assert_problems(QpEditorContext *context, const char *expected)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    qp_validate_level(qp_editor_context_level(context), (QpValidateOptions){0}, problems);

    g_autofree char *summary = summarise_problems(problems);
    g_assert_cmpstr(summary, ==, expected);
}

void assert_board(QpEditorContext *context, const char *expected)
{
    const QpLevel *level = qp_editor_context_level(context);
    QpGrid grid = qp_level_grid(level);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < grid.width * grid.height; i++) {
        QpCell cell = {i % grid.width, i / grid.width};
        int piece = qp_level_piece_at(level, cell);
        gunichar symbol = qp_board_get(qp_level_board(level), cell);
        if (piece >= 0) {
            const QpUnit *unit = qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, (guint)piece));
            symbol = unit != NULL ? (gunichar)unit->side[0] : '$';
        }
        g_string_append_unichar(g_string_append(text, i > 0 && cell.x == 0 ? " " : ""), symbol);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

const char *next_undo(QpEditorContext *context)
{
    return qp_workspace_next_label(qp_editor_context_workspace(context),
                                   qp_editor_context_document(context), QP_UNDO);
}
