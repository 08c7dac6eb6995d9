#include "document/board-transform.h"

#include "base/limits.h"
#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"
#include "document/region.h"
#include "rules/recording.h"

static bool is_unturned(QpMotion motion)
{
    motion.shift = (QpCell){0, 0};
    return qp_motion_is_none(motion);
}

/* A row's record holds the comments before it. */
static void carry_rows(QpLevel *level, int down, int height)
{
    g_autoptr(QpLevel) old = qp_level_copy(level);
    int count = (int)qp_level_count(old, QP_SECTION_ROWS);
    if (down == 0 && count <= height)
        return;

    qp_level_empty(level, QP_SECTION_ROWS);
    for (int y = 0; y < MIN(count + down, height); y++)
        qp_level_append(
            level, y >= down ? qp_record_ref(qp_level_get(old, QP_SECTION_ROWS, (guint)(y - down)))
                             : qp_record_new(&qp_row_type));
}

/* Takes the board, whose cells show wherever no old one lands. */
static void carry_onto(QpLevel *level, QpMotion motion, QpBoard *board)
{
    QpGrid old = qp_level_grid(level);
    QpGrid grid = qp_board_grid(board);
    g_autoptr(QpLevel) before = qp_level_copy(level);

    for (int i = 0; i < qp_grid_area(old); i++) {
        QpCell from = qp_grid_cell(old, i);
        QpCell to = qp_motion_apply(motion, from);
        if (qp_grid_contains(grid, to))
            qp_board_set(board, to, qp_board_get(qp_level_board(level), from));
    }
    qp_level_set_board(level, board);
    qp_region_carry_records(level, (QpCarriage){motion, old});
    carry_rows(level, is_unturned(motion) ? motion.shift.y : 0, grid.height);
    qp_recordings_rewrite(level, &(QpRewrite){&motion, .before = before});
}

static gunichar usual_symbol(QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *terrain = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        if (terrain->passable)
            return qp_edit_symbol_for(level, terrain->named.id);
    }
    return QP_NO_GROUND;
}

/* The ground that a slide would push off the sides of a grid. */
static int count_spilled(const QpLevel *level, QpMotion motion, QpGrid grid)
{
    QpGrid old = qp_level_grid(level);
    int count = 0;

    for (int y = 0; y < old.height; y++) {
        for (int x = 0; x < old.width; x += MAX(old.width - 1, 1)) {
            QpCell to = qp_motion_apply(motion, (QpCell){x, y});
            count += qp_board_get(qp_level_board(level), (QpCell){x, y}) != QP_NO_GROUND &&
                     to.y >= 0 && to.y < grid.height && !qp_grid_contains(grid, to);
        }
    }
    return count;
}

/* Every other row must go half a cell farther, to one side or the other. */
static QpMotion interlock(const QpLevel *level, QpMotion motion, QpGrid *grid)
{
    QpMotion leftward = qp_motion_slide(motion, (QpCell){-1, 0});
    int spilled = count_spilled(level, motion, *grid);
    int spilled_left = count_spilled(level, leftward, *grid);

    if (MIN(spilled, spilled_left) > 0 && grid->width == qp_level_grid(level).width &&
        grid->width < QP_MAX_BOARD_SIDE) {
        grid->width++;
        return motion;
    }
    return spilled_left < spilled ? leftward : motion;
}

void qp_reframe_resize(QpLevel *level, QpGrid grid, QpAnchor anchor)
{
    QpGrid old = qp_level_grid(level);
    if (qp_grid_equal(old, grid))
        return;

    QpCell corner = {(grid.width - old.width) * anchor.x / 2,
                     (grid.height - old.height) * anchor.y / 2};
    QpMotion motion = qp_motion_pin(qp_motion_none(old.kind), (QpCell){0, 0}, corner);
    bool widens = grid.width > old.width;
    gunichar symbol = widens || grid.height > old.height ? usual_symbol(level) : QP_NO_GROUND;
    if (old.kind == QP_GRID_HEX && corner.y % 2 != 0)
        motion = interlock(level, motion, &grid);

    QpBoard *board = qp_board_new(grid, symbol);
    for (int y = MAX(corner.y, 0); !widens && y < MIN(corner.y + old.height, grid.height); y++) {
        qp_board_set(board, (QpCell){0, y}, QP_NO_GROUND);
        qp_board_set(board, (QpCell){grid.width - 1, y}, QP_NO_GROUND);
    }
    carry_onto(level, motion, board);
}

static bool fit_around(QpLevel *level, QpMotion motion, const GArray *cells)
{
    QpGrid grid = qp_level_grid(level);
    if (cells->len > 0)
        motion = qp_motion_to_corner(motion, cells, &grid);

    if (MAX(grid.width, grid.height) > QP_MAX_BOARD_SIDE)
        return false;
    if (!qp_motion_is_none(motion) || !qp_grid_equal(grid, qp_level_grid(level)))
        carry_onto(level, motion, qp_board_new(grid, QP_NO_GROUND));
    return true;
}

void qp_reframe_crop(QpLevel *level, const GArray *cells)
{
    g_autoptr(GArray) occupied = cells == NULL ? qp_region_occupied(level) : NULL;
    fit_around(level, qp_motion_none(qp_level_grid(level).kind), cells != NULL ? cells : occupied);
}

bool qp_reframe_twist(QpLevel *level, QpMotion twists, GError **error)
{
    QpGrid grid = qp_level_grid(level);
    QpCell corners[] = {{0, 0}, {grid.width - 1, grid.height - 1}};
    g_autoptr(GArray) cells = grid.kind == QP_GRID_HEX
                                  ? qp_region_occupied(level)
                                  : g_array_append_vals(qp_cells_new(), corners, 2);

    return fit_around(level, twists, cells) ||
           qp_refuse(error, _("The board would pass the limit of %d cells a side."),
                     QP_MAX_BOARD_SIDE);
}
