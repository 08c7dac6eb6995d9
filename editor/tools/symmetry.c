#include "tools/symmetry.h"

#include "model/game-type.h"
#include "rules/piece.h"

/* Measures x in half cells, so that the offset rows of a hex grid line up. */
static QpCell hex_counterpart(QpSymmetry symmetry, QpGrid grid, QpCell cell)
{
    bool has_middle_row = grid.height % 2 == 1;
    int across = 2 * cell.x + (cell.y & 1);
    int span = 2 * (grid.width - 1 + (has_middle_row ? (grid.height / 2) % 2 : 0));
    int y = grid.height - 1 - cell.y;

    if (symmetry == QP_SYMMETRY_TOP_BOTTOM)
        return (QpCell){cell.x, has_middle_row ? y : y - 1};
    if (symmetry == QP_SYMMETRY_LEFT_RIGHT)
        y = cell.y;
    else if (!has_middle_row)
        span++;
    return (QpCell){(span - across - (y & 1)) / 2, y};
}

QpCell qp_symmetry_counterpart(QpSymmetry symmetry, QpGrid grid, QpCell cell)
{
    if (symmetry == QP_SYMMETRY_NONE || !qp_grid_contains(grid, cell))
        return QP_NO_CELL;

    QpCell square = {symmetry == QP_SYMMETRY_TOP_BOTTOM ? cell.x : grid.width - 1 - cell.x,
                     symmetry == QP_SYMMETRY_LEFT_RIGHT ? cell.y : grid.height - 1 - cell.y};
    QpCell counterpart = grid.kind == QP_GRID_HEX ? hex_counterpart(symmetry, grid, cell) : square;
    return qp_grid_contains(grid, counterpart) && !qp_cell_equal(counterpart, cell) ? counterpart
                                                                                    : QP_NO_CELL;
}

QpRecord *qp_symmetry_counterpart_piece(const QpLevel *level, const QpRecord *prototype)
{
    if (qp_piece_type_of(prototype->type)->is_avatar)
        return NULL;

    QpRecord *counterpart_piece = qp_record_copy(prototype);
    guint n_paired = qp_level_count(level, QP_SECTION_SIDES) / 2 * 2;
    for (guint i = 0; i < n_paired; i++) {
        if (g_strcmp0(qp_record_reference(prototype, &qp_side_type),
                      qp_record_id(qp_level_get(level, QP_SECTION_SIDES, i))) == 0)
            qp_record_set_plain_text(counterpart_piece, "side",
                                     qp_record_id(qp_level_get(level, QP_SECTION_SIDES, i ^ 1)));
    }
    return counterpart_piece;
}
