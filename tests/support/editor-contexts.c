#include "support/editor-contexts.h"

#include "analysis/validate.h"
#include "model/cells.h"
#include "support/levels.h"

QpBench *bench_with(QpLevel *level)
{
    QpBench *bench = qp_bench_new();
    qp_bench_add(bench, qp_document_new(level, NULL));
    return bench;
}

void stroke(QpBench *bench, QpCell from, QpCell to)
{
    qp_bench_press(bench, from, QP_COMBINE_REPLACE);
    qp_bench_drag(bench, to);
    qp_bench_release(bench);
}

void select_box(QpBench *bench, QpCell from, QpCell to, QpCombine combine)
{
    qp_bench_set_tool(bench, "marquee");
    qp_bench_press(bench, from, combine);
    qp_bench_drag(bench, to);
    qp_bench_release(bench);
}

void assert_area(QpBench *bench, const char *expected)
{
    g_autofree char *text =
        qp_bench_area(bench) != NULL ? qp_cells_format(qp_bench_area(bench)) : NULL;
    g_assert_cmpstr(text, ==, expected);
}

QpDocument *open_file(QpBench *bench, const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpDocument *document = qp_document_load(path, problems);

    g_assert_nonnull(document);
    qp_bench_add(bench, document);
    return document;
}

void save_everything(QpBench *bench)
{
    for (guint i = 0; i < qp_workspace_count(qp_bench_workspace(bench)); i++) {
        QpDocument *document = qp_workspace_get(qp_bench_workspace(bench), i);
        g_assert_true(qp_bench_save(bench, document, qp_document_path(document), NULL));
    }
}

void assert_problems(QpBench *bench, const char *expected)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    qp_review_level(qp_bench_level(bench), (QpReview){0}, problems);

    g_autofree char *summary = summarise_problems(problems);
    g_assert_cmpstr(summary, ==, expected);
}

void assert_board(QpBench *bench, const char *expected)
{
    const QpLevel *level = qp_bench_level(bench);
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

const char *next_undo(QpBench *bench)
{
    return qp_workspace_peek(qp_bench_workspace(bench), qp_bench_document(bench), QP_UNDO);
}
