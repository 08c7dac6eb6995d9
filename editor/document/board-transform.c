#include "document/board-transform.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "document/region.h"
#include "model/edits.h"
#include "model/heights.h"
#include "rules/recording.h"

static bool is_translation(QpTransform transform)
{
    transform.shift = (QpCell){0, 0};
    return qp_transform_is_identity(transform);
}

/* Shifts the rows' records, which hold the XML comments before each row, along with the rows. */
static void move_rows(QpLevel *level, int down, int height)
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

/*
 * Moves the level's cells and records onto `board`, and takes it. Its other cells stay as they are.
 */
static void move_onto(QpLevel *level, QpTransform transform, QpBoard *board)
{
    QpGrid old = qp_level_grid(level);
    QpGrid grid = qp_board_grid(board);
    g_autoptr(QpLevel) before = qp_level_copy(level);
    int down = is_translation(transform) ? transform.shift.y : 0;

    for (int i = 0; i < qp_grid_area(old); i++) {
        QpCell from = qp_grid_cell(old, i);
        QpCell to = qp_transform_apply(transform, from);
        if (qp_grid_contains(grid, to)) {
            qp_board_set(board, to, qp_board_get(qp_level_board(level), from));
            qp_board_set_height(board, to, qp_board_height(qp_level_board(level), from));
        }
    }
    qp_level_set_board(level, board);
    qp_region_move_records(level, (QpRecordMove){transform, old});
    move_rows(level, down, grid.height);
    qp_level_move_height_rows(level, down, grid.height);
    qp_recordings_rewrite(level, &(QpRewrite){&transform, .before = before});
}

static gunichar default_symbol(QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *terrain = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        if (terrain->passable)
            return qp_edit_symbol_for(level, terrain->named.id);
    }
    return QP_NO_TERRAIN;
}

/* Counts the cells with terrain that the transform would push off the left or right of `grid`. */
static int count_pushed_off(const QpLevel *level, QpTransform transform, QpGrid grid)
{
    QpGrid old = qp_level_grid(level);
    int count = 0;

    for (int y = 0; y < old.height; y++) {
        for (int x = 0; x < old.width; x += MAX(old.width - 1, 1)) {
            QpCell to = qp_transform_apply(transform, (QpCell){x, y});
            count += qp_board_get(qp_level_board(level), (QpCell){x, y}) != QP_NO_TERRAIN &&
                     to.y >= 0 && to.y < grid.height && !qp_grid_contains(grid, to);
        }
    }
    return count;
}

/*
 * Adjusts a move by an odd number of hex rows, which shifts every other row half a cell sideways.
 * It picks the side that loses fewer cells, and widens `grid` by one if both would lose some.
 */
static QpTransform interlock(const QpLevel *level, QpTransform transform, QpGrid *grid)
{
    QpTransform leftward = qp_transform_translate(transform, (QpCell){-1, 0});
    int lost = count_pushed_off(level, transform, *grid);
    int lost_left = count_pushed_off(level, leftward, *grid);

    if (MIN(lost, lost_left) > 0 && grid->width == qp_level_grid(level).width &&
        grid->width < QP_MAX_BOARD_SIDE) {
        grid->width++;
        return transform;
    }
    return lost_left < lost ? leftward : transform;
}

/*
 * Gives each cell of `board` the height of the nearest cell of `old`, whose top left lies on
 * `corner`, so that new ground continues the old without a cliff.
 */
static void extend_heights(QpBoard *board, const QpBoard *old, QpCell corner)
{
    QpGrid grid = qp_board_grid(board);
    QpCell last = qp_grid_box(qp_board_grid(old)).max;
    if (qp_board_is_flat(old))
        return;

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        QpCell nearest = {CLAMP(cell.x - corner.x, 0, last.x), CLAMP(cell.y - corner.y, 0, last.y)};
        if (qp_board_get(board, cell) != QP_NO_TERRAIN)
            qp_board_set_height(board, cell, qp_board_height(old, nearest));
    }
}

void qp_edit_resize_board(QpLevel *level, QpGrid grid, QpAnchor anchor)
{
    QpGrid old = qp_level_grid(level);
    if (qp_grid_equal(old, grid))
        return;

    QpCell corner = {(grid.width - old.width) * anchor.x / 2,
                     (grid.height - old.height) * anchor.y / 2};
    QpTransform transform =
        qp_transform_align(qp_transform_identity(old.kind), (QpCell){0, 0}, corner);
    bool widens = grid.width > old.width;
    gunichar symbol = widens || grid.height > old.height ? default_symbol(level) : QP_NO_TERRAIN;
    if (old.kind == QP_GRID_HEX && corner.y % 2 != 0)
        transform = interlock(level, transform, &grid);

    QpBoard *board = qp_board_new(grid, symbol);
    for (int y = MAX(corner.y, 0); !widens && y < MIN(corner.y + old.height, grid.height); y++) {
        qp_board_set(board, (QpCell){0, y}, QP_NO_TERRAIN);
        qp_board_set(board, (QpCell){grid.width - 1, y}, QP_NO_TERRAIN);
    }
    extend_heights(board, qp_level_board(level), corner);
    move_onto(level, transform, board);
}

static bool fit_around(QpLevel *level, QpTransform transform, const GArray *cells)
{
    QpGrid grid = qp_level_grid(level);
    if (cells->len > 0)
        transform = qp_transform_to_corner(transform, cells, &grid);

    if (MAX(grid.width, grid.height) > QP_MAX_BOARD_SIDE)
        return false;
    if (!qp_transform_is_identity(transform) || !qp_grid_equal(grid, qp_level_grid(level)))
        move_onto(level, transform, qp_board_new(grid, QP_NO_TERRAIN));
    return true;
}

void qp_edit_crop_board(QpLevel *level, const GArray *cells)
{
    g_autoptr(GArray) occupied = cells == NULL ? qp_region_occupied(level) : NULL;
    fit_around(level, qp_transform_identity(qp_level_grid(level).kind),
               cells != NULL ? cells : occupied);
}

bool qp_edit_transform_board(QpLevel *level, QpTransform transform, GError **error)
{
    QpGrid grid = qp_level_grid(level);
    QpCell corners[] = {{0, 0}, {grid.width - 1, grid.height - 1}};
    g_autoptr(GArray) cells = grid.kind == QP_GRID_HEX
                                  ? qp_region_occupied(level)
                                  : g_array_append_vals(qp_cells_new(), corners, 2);

    return fit_around(level, transform, cells) ||
           qp_refuse(error, _("The board would pass the limit of %d cells a side."),
                     QP_MAX_BOARD_SIDE);
}
