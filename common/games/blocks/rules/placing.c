/* Plays Blocks: fits shapes, clears lines, scores them, and ends the match. */
#include "games/blocks/rules/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/blocks/pieces.h"

enum {
    POINTS_PER_CELL = 20,
};

bool qp_blocks_fits(const QpState *state, int shape, QpCell origin, GError **error)
{
    const GArray *offsets = qp_blocks_shape(state->setup, shape);

    for (guint i = 0; i < offsets->len; i++) {
        QpCell cell =
            qp_grid_shift(state->setup->grid.kind, origin, g_array_index(offsets, QpCell, i));
        if (!qp_setup_is_open(state->setup, cell))
            return qp_refuse_at(error, N_("the shape does not fit there"),
                                _("it would cover %d,%d, which is not a playable cell"), cell.x,
                                cell.y);
        if (qp_state_piece_at(state, cell) >= 0)
            return qp_refuse_at(error, N_("the shape does not fit there"),
                                _("it would cover %d,%d, which is filled"), cell.x, cell.y);
    }
    return true;
}

QpCell qp_blocks_origin_for(const QpSetup *setup, int shape, QpCell first)
{
    QpCell offset = g_array_index(qp_blocks_shape(setup, shape), QpCell, 0);
    return qp_grid_shift(setup->grid.kind, first, (QpCell){-offset.x, -offset.y});
}

bool qp_blocks_list_places(const QpState *state, int shape, GArray *actions)
{
    QpGrid grid = state->setup->grid;
    bool found = false;

    for (int i = 0; i < qp_grid_area(grid) && (actions != NULL || !found); i++) {
        QpCell origin = qp_blocks_origin_for(state->setup, shape, qp_grid_cell(grid, i));
        if (!qp_blocks_fits(state, shape, origin, NULL))
            continue;
        found = true;
        if (actions != NULL)
            g_array_append_vals(actions, &(QpAction){QP_BLOCKS_PLACE, .to = origin, shape}, 1);
    }
    return found;
}

static bool list_for_tray(const QpState *state, GArray *actions)
{
    const QpDeckState *deck_state = qp_blocks_deck_state(state);
    bool found = false;

    for (int i = 0; i < deck_state->n_hand && (actions != NULL || !found); i++) {
        int shape = qp_blocks_tray(state)[i];
        if (qp_deck_state_find_in_hand(deck_state, &qp_blocks_setup(state->setup)->deck, shape) ==
            i)
            found |= qp_blocks_list_places(state, shape, actions);
    }
    return found;
}

void qp_blocks_list_actions(const QpState *state, GArray *actions)
{
    list_for_tray(state, actions);
}

void qp_blocks_replace_shape(const QpBlocksSetup *blocks_setup, QpDeckState *deck_state,
                             QpRandom *random, int shape)
{
    qp_deck_state_spend(deck_state, &blocks_setup->deck, shape, true);
    qp_deck_state_draw_up_to(deck_state, &blocks_setup->deck, random, blocks_setup->tray_size);
}

static void lose_if_stuck(QpState *state)
{
    if (state->status == QP_STATUS_PLAYING && !list_for_tray(state, NULL))
        state->status = QP_STATUS_LOST;
}

bool qp_blocks_start(QpState *state, GArray *events, GError **error)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(state->setup);
    QpBlocksState *blocks_state = qp_blocks_state(state);

    for (; blocks_state->n_preset < state->n_pieces; blocks_state->n_preset++)
        blocks_state->shapes[blocks_state->n_preset] = -1;
    qp_deck_state_start(qp_blocks_deck_state(state), &blocks_setup->deck, &state->random);
    qp_deck_state_draw_up_to(qp_blocks_deck_state(state), &blocks_setup->deck, &state->random,
                             blocks_setup->tray_size);
    lose_if_stuck(state);
    return true;
}

/*
 * Adds a shape's blocks, and returns its middle cell. It reuses the numbers of cleared blocks,
 * since a match may place any number of them.
 */
static QpCell put_shape(QpState *state, QpAction action, GArray *events)
{
    const GArray *offsets = qp_blocks_shape(state->setup, action.ref);
    QpCell middle = action.to;
    int piece = 0;

    for (guint i = 0; i < offsets->len; i++) {
        QpCell cell =
            qp_grid_shift(state->setup->grid.kind, action.to, g_array_index(offsets, QpCell, i));
        while (piece < state->n_pieces && qp_cell_is_set(state->pieces[piece].at))
            piece++;
        if (piece == state->n_pieces)
            qp_state_add_piece(state, (QpPiece){&qp_block_piece, cell, -1, -1});
        else
            qp_state_move_piece(state, piece, cell);
        qp_blocks_state(state)->shapes[piece] = action.ref;
        qp_events_add(events, (QpEvent){QP_EVENT_PLACED, piece, cell, .is_simultaneous = i > 0,
                                        .placement = {-1, -1}});
        middle = i == offsets->len / 2 ? cell : middle;
    }
    return middle;
}

static GArray *find_full_lines(const QpState *state)
{
    const GArray *lines = qp_blocks_setup(state->setup)->lines;
    GArray *full = g_array_new(FALSE, FALSE, sizeof(QpBlocksLine));

    for (guint i = 0; i < lines->len; i++) {
        QpBlocksLine line = g_array_index(lines, QpBlocksLine, i);
        int filled = 0;
        for (QpCell cell = line.start; qp_state_piece_at(state, cell) >= 0;
             cell = qp_grid_step(state->setup->grid.kind, cell, line.direction))
            filled++;
        if (filled == line.length)
            g_array_append_val(full, line);
    }
    return full;
}

static void add_points(QpState *state, gint64 points, QpCell at, GArray *events)
{
    qp_blocks_state(state)->score += points;
    qp_events_add(events, (QpEvent){QP_EVENT_SCORED, -1, at, .is_simultaneous = true,
                                    .points = (int)MIN(points, G_MAXINT)});
}

static void clear_line(QpState *state, QpBlocksLine line, gint64 points_per_cell, GArray *events)
{
    QpBlocksState *blocks_state = qp_blocks_state(state);
    QpCell cell = line.start;
    QpCell middle = cell;
    bool is_simultaneous = false;

    for (int i = 0; i < line.length;
         i++, cell = qp_grid_step(state->setup->grid.kind, cell, line.direction)) {
        int piece = qp_state_piece_at(state, cell);
        middle = i == line.length / 2 ? cell : middle;
        if (piece < 0)
            continue;
        blocks_state->n_preset -= blocks_state->shapes[piece] < 0;
        qp_state_move_piece(state, piece, QP_NO_CELL);
        qp_events_add(events,
                      (QpEvent){QP_EVENT_CLEARED, piece, cell, .is_simultaneous = is_simultaneous});
        is_simultaneous = true;
    }
    blocks_state->lines++;
    add_points(state, line.length * points_per_cell, middle, events);
}

gint64 qp_blocks_points_per_cell(const QpSetup *setup, guint n_lines)
{
    return POINTS_PER_CELL + qp_level_attributes(setup->level)->line_bonus * ((gint64)n_lines - 1);
}

bool qp_blocks_meets_objective(const QpBlocksSetup *blocks_setup, const QpBlocksState *blocks_state)
{
    const GPtrArray *objectives = blocks_setup->objectives;

    for (guint i = 0; i < objectives->len; i++) {
        const QpObjective *objective = objectives->pdata[i];
        gint64 reached =
            objective->type == QP_OBJECTIVE_SCORE ? blocks_state->score : blocks_state->lines;
        if (objective->type == QP_OBJECTIVE_CLEAR ? blocks_state->n_preset == 0
                                                  : reached >= objective->amount)
            return true;
    }
    return false;
}

bool qp_blocks_apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(state->setup);

    if (action.verb != QP_BLOCKS_PLACE ||
        qp_deck_state_find_in_hand(qp_blocks_deck_state(state), &blocks_setup->deck, action.ref) <
            0)
        return qp_refuse(error, _("that shape is not in the tray"));
    if (!qp_blocks_fits(state, action.ref, action.to, error))
        return false;

    qp_blocks_replace_shape(blocks_setup, qp_blocks_deck_state(state), &state->random, action.ref);
    add_points(state, QP_BLOCKS_POINTS_PER_PLACEMENT, put_shape(state, action, events), events);

    g_autoptr(GArray) full = find_full_lines(state);
    gint64 points_per_cell = qp_blocks_points_per_cell(state->setup, full->len);
    for (guint i = 0; i < full->len; i++)
        clear_line(state, g_array_index(full, QpBlocksLine, i), points_per_cell, events);
    if (qp_blocks_meets_objective(blocks_setup, qp_blocks_state(state)))
        qp_state_finish(state, 0);
    lose_if_stuck(state);
    return true;
}
