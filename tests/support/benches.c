#include "support/benches.h"

QpBench *bench_with(QpLevel *level)
{
    QpBench *bench = qp_bench_new();
    qp_bench_add(bench, qp_document_new(level, NULL));
    return bench;
}

void stroke(QpBench *bench, QpCell from, QpCell to)
{
    qp_bench_press(bench, from);
    qp_bench_drag(bench, to);
    qp_bench_release(bench);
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
