#include "games/reversi/editing.h"

#include "base/i18n.h"
#include "games/reversi/pieces.h"

/* Places a ring of discs of alternating sides: around a corner on squares, or a cell on hexes. */
static void place_ring(QpLevel *level, bool with_spokes)
{
    QpGridKind kind = qp_level_grid(level).kind;
    QpCell middle = qp_level_middle(level);
    QpCell corner = middle;

    qp_template_cut_hexagon(level);
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        const char *side =
            qp_record_id(qp_level_get(level, QP_SECTION_SIDES, (guint)direction % 2));
        corner = qp_grid_step(kind, kind == QP_GRID_HEX ? middle : corner, direction);
        qp_template_place(level, &qp_disc_type, side, NULL, corner);
        if (with_spokes)
            qp_template_place(level, &qp_disc_type, side, NULL,
                              qp_grid_step(kind, corner, direction));
    }
}

static void set_up_classic(QpLevel *level)
{
    place_ring(level, false);
}

/* With the ring alone, an action card and one placement could take all of a side's discs. */
static void set_up_duel(QpLevel *level)
{
    place_ring(level, true);
}

static const QpTemplate templates[] = {
    {N_("Reversi, classic"),
     "/org/qipan/reversi/reversi.level.xml",
     {QP_GRID_SQUARE, 8, 8},
     set_up_classic},
    {N_("Reversi, a duel"),
     "/org/qipan/reversi/duel.level.xml",
     {QP_GRID_SQUARE, 6, 6},
     set_up_duel},
    {N_("Reversi, a hex duel"),
     "/org/qipan/reversi/duel.level.xml",
     {QP_GRID_HEX, 7, 7},
     set_up_duel},
    {NULL},
};

static const QpPreset presets[] = {
    {&qp_card_type, "attack", "10"},
    {&qp_card_type, "combo", "5"},
    {&qp_skill_type, "on", "placed"},
    {NULL},
};

const QpGameEditing qp_reversi_editing = {
    .templates = templates,
    .presets = presets,
    .sandbox_path = "/org/qipan/reversi/sandbox.level.xml",
};
