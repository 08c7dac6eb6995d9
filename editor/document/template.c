#include "document/template.h"

#include "base/i18n.h"
#include "document/board-transform.h"
#include "document/record-path.h"
#include "formats/level-file.h"
#include "model/edits.h"

static QpCell middle_of(const QpLevel *level)
{
    return (QpCell){(qp_level_grid(level).width - 1) / 2, (qp_level_grid(level).height - 1) / 2};
}

/* Takes the model. A board that is too small does without the piece. */
static void put(QpLevel *level, QpRecord *model, QpCell cell)
{
    qp_edit_place(level, model, cell, NULL);
    qp_record_unref(model);
}

static void face_off(QpLevel *level)
{
    put(level, qp_unit_model("silver", "blue"), (QpCell){0, middle_of(level).y});
    put(level, qp_unit_model("copper", "red"),
        (QpCell){qp_level_grid(level).width - 1, middle_of(level).y});
}

static void wall_in(QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    QpBox inside = {{1, 1}, {grid.width - 2, grid.height - 2}};
    gunichar wall = qp_edit_symbol_for(level, "wall");
    QpCell middle = middle_of(level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        if (!qp_box_contains(inside, qp_grid_cell(grid, i)))
            qp_level_set_symbol(level, qp_grid_cell(grid, i), wall);
    }
    put(level, qp_record_new(&qp_pusher_type), (QpCell){middle.x - 1, middle.y});
    put(level, qp_record_new(&qp_crate_type), middle);
    put(level, qp_record_new(&qp_goal_type), (QpCell){middle.x + 1, middle.y});
}

/* Where hexes have room for a regular hexagon and no more. */
static void round_off(QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    bool is_hexagon = grid.kind == QP_GRID_HEX && grid.width == grid.height && grid.width % 2 == 1;

    for (int i = 0; is_hexagon && i < qp_grid_area(grid); i++) {
        if (qp_grid_distance(grid.kind, middle_of(level), qp_grid_cell(grid, i)) > grid.width / 2)
            qp_level_set_symbol(level, qp_grid_cell(grid, i), QP_NO_TERRAIN);
    }
}

static void nearly_fill_a_row(QpLevel *level)
{
    for (int x = 0; x < qp_level_grid(level).width - 2; x++)
        put(level, qp_record_new(&qp_block_type), (QpCell){x, middle_of(level).y});
}

/* A ring of discs that take turns: around a corner on squares, and around a cell on hexes. */
static void put_ring(QpLevel *level, bool with_spokes)
{
    QpGridKind kind = qp_level_grid(level).kind;
    QpCell middle = middle_of(level);
    QpCell corner = middle;

    round_off(level);
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        const QpRecord *side = qp_level_get(level, QP_SECTION_SIDES, (guint)direction % 2);
        corner = qp_grid_step(kind, kind == QP_GRID_HEX ? middle : corner, direction);
        put(level, qp_disc_model(qp_record_id(side)), corner);
        if (with_spokes)
            put(level, qp_disc_model(qp_record_id(side)), qp_grid_step(kind, corner, direction));
    }
}

static void set_out_discs(QpLevel *level)
{
    put_ring(level, false);
}

/* With the ring alone, an action card and one placement could take all of a side's discs. */
static void set_out_duel(QpLevel *level)
{
    put_ring(level, true);
}

const QpTemplate qp_templates[] = {
    {N_("Tactics"), "tactics", {QP_GRID_SQUARE, 12, 9}},
    {N_("Tactics, a skirmish"), "tactics", {QP_GRID_SQUARE, 12, 9}, face_off},
    {N_("Crates"), "crates", {QP_GRID_SQUARE, 9, 7}, wall_in},
    {N_("Blocks, the hexagon"), "hex-blocks", {QP_GRID_HEX, 9, 9}, round_off},
    {N_("Blocks, 10×10"), "square-blocks", {QP_GRID_SQUARE, 10, 10}, round_off},
    {N_("Blocks, a puzzle"), "blocks-puzzle", {QP_GRID_SQUARE, 6, 6}, nearly_fill_a_row},
    {N_("Reversi, classic"), "reversi", {QP_GRID_SQUARE, 8, 8}, set_out_discs},
    {N_("Reversi, a duel"), "duel", {QP_GRID_SQUARE, 6, 6}, set_out_duel},
    {N_("Reversi, a hex duel"), "duel", {QP_GRID_HEX, 7, 7}, set_out_duel},
    {NULL},
};

QpLevel *qp_template_new_level(const QpTemplate *self, const char *title, QpGrid grid)
{
    g_autofree char *path = g_strdup_printf("/org/qipan/templates/%s.level.xml", self->file);
    QpLevel *level = qp_level_load_builtin(path);

    qp_edit_resize_board(level, grid, (QpAnchor){0, 0});
    qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title", title, NULL);
    if (self->populate != NULL)
        self->populate(level);
    return level;
}
