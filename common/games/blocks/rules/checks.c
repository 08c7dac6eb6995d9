/* Checks that a Blocks level has shapes to play, room for them, and objectives that can be met. */
#include "games/blocks/rules/private.h"

#include "base/i18n.h"
#include "model/check-definitions.h"
#include "rules/check-game-type.h"

static const QpCheck shape_never_fits_check = {"shape-never-fits", QP_SEVERITY_WARNING};

static void check_side(const QpIndex *index, const QpSide *side, QpProblems *problems)
{
    const QpDeck *deck = qp_as_deck(qp_index_look_up(index, &qp_deck_type, side->deck));

    if (side->deck == NULL || (deck != NULL && qp_deck_size(deck) == 0))
        qp_problems_add_for(problems, &qp_bad_sides_check, &side->named.record,
                            _("%s needs a deck with shapes in it"), qp_named_label(&side->named));
    if (side->hand == 0)
        qp_problems_add_for(problems, &qp_bad_sides_check, &side->named.record,
                            _("%s needs a hand of at least 1, for its tray"),
                            qp_named_label(&side->named));
}

void qp_blocks_check(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    qp_check_fillable(level, index, problems);
    if (qp_index_count(index, &qp_side_type) > 0)
        check_side(index, qp_as_side(qp_index_record(index, &qp_side_type, 0)), problems);
}

static bool fits_when_empty(const QpSetup *setup, int shape)
{
    const GArray *offsets = qp_blocks_shape(setup, shape);

    for (int i = 0; i < qp_grid_area(setup->grid); i++) {
        QpCell origin = qp_blocks_origin_for(setup, shape, qp_grid_cell(setup->grid, i));
        guint fitted = 0;
        while (fitted < offsets->len &&
               qp_setup_is_open(setup, qp_grid_shift(setup->grid.kind, origin,
                                                     g_array_index(offsets, QpCell, fitted))))
            fitted++;
        if (fitted == offsets->len)
            return true;
    }
    return false;
}

static void inspect_deck(const QpSetup *setup, QpProblems *problems)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(setup);
    g_autofree bool *seen = g_new0(bool, blocks_setup->shapes->len);

    for (int i = 0; i < blocks_setup->deck.size; i++) {
        int shape = blocks_setup->deck.cards[i];
        const QpRecord *record = qp_index_record(setup->index, &qp_shape_type, shape);
        if (!seen[shape] && !fits_when_empty(setup, shape))
            qp_problems_add_for(problems, &shape_never_fits_check, record,
                                _("the shape \"%s\" fits nowhere, even on an empty board"),
                                qp_record_id(record));
        seen[shape] = true;
    }
}

static bool every_block_is_in_a_line(const QpState *start)
{
    const GArray *lines = qp_blocks_setup(start->setup)->lines;
    g_autofree bool *in_line = g_new0(bool, start->n_pieces + 1);
    int count = 0;

    for (guint i = 0; i < lines->len; i++) {
        QpBlocksLine line = g_array_index(lines, QpBlocksLine, i);
        for (QpCell cell = line.start; line.length-- > 0;
             cell = qp_grid_step(start->setup->grid.kind, cell, line.direction)) {
            int piece = qp_state_piece_at(start, cell);
            count += piece >= 0 && !in_line[piece + 1];
            in_line[piece + 1] = true;
        }
    }
    return count == start->n_pieces;
}

static const char *error_of(const QpState *start, const QpObjective *objective)
{
    if (objective->type == QP_OBJECTIVE_CLEAR && start->n_pieces == 0)
        return _("the level has no block to clear");
    if (objective->type == QP_OBJECTIVE_CLEAR)
        return every_block_is_in_a_line(start) ? NULL : _("a block lies in no line");
    if (objective->amount == 0)
        return _("it needs an amount");
    if (objective->type == QP_OBJECTIVE_LINES && qp_blocks_setup(start->setup)->lines->len == 0)
        return _("the board has no line of 3 cells");
    return NULL;
}

void qp_blocks_inspect(const QpState *start, QpProblems *problems)
{
    const GPtrArray *objectives = qp_blocks_setup(start->setup)->objectives;

    inspect_deck(start->setup, problems);
    for (guint i = 0; i < objectives->len; i++) {
        const char *cause = error_of(start, objectives->pdata[i]);
        if (cause != NULL)
            qp_problems_add_for(problems, &qp_bad_objective_check, objectives->pdata[i],
                                _("this objective cannot be met: %s"), cause);
    }
}
