#include "games/crates/analysis/dead-crates.h"

#include "analysis/check-dead-events.h"
#include "base/i18n.h"

static const QpCheck dead_crate_check = {"dead-crate", QP_SEVERITY_WARNING};

static bool is_solid(const QpState *state, const bool *can_move, QpCell crate, QpCell cell)
{
    int piece = qp_state_piece_at(state, cell);
    return !qp_crates_is_floor_for(state->setup, crate, cell) || (piece >= 0 && !can_move[piece]);
}

static bool could_move(const QpState *state, const bool *can_move, int crate)
{
    QpGridKind kind = state->setup->grid.kind;
    QpCell at = state->pieces[crate].at;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell to = qp_grid_step(kind, at, direction);
        if (qp_crates_cell_is(state->setup, to, QP_CRATES_CELL_LIVE) &&
            !is_solid(state, can_move, at, to) &&
            !is_solid(state, can_move, at,
                      qp_grid_step(kind, at, qp_grid_opposite(kind, direction))))
            return true;
    }
    return false;
}

/* Starts by assuming that every crate is frozen, and then frees those that have a useful push. */
bool *qp_crates_find_movable(const QpState *state)
{
    QpGridKind kind = state->setup->grid.kind;
    bool *can_move = g_new0(bool, state->n_pieces);
    g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(int));

    can_move[qp_crates_setup(state->setup)->pusher] = true;
    for (int piece = 0; piece < state->n_pieces; piece++)
        g_array_append_val(doubtful, piece);
    for (guint i = 0; i < doubtful->len; i++) {
        int crate = g_array_index(doubtful, int, i);
        if (can_move[crate] || !could_move(state, can_move, crate))
            continue;
        can_move[crate] = true;
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            int near =
                qp_state_piece_at(state, qp_grid_step(kind, state->pieces[crate].at, direction));
            if (near >= 0)
                g_array_append_val(doubtful, near);
        }
    }
    return can_move;
}

GArray *qp_crates_find_dead(const QpState *state)
{
    g_autofree bool *can_move = qp_crates_find_movable(state);
    GArray *lost = qp_cells_new();

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (!can_move[piece] &&
            !qp_crates_cell_is(state->setup, state->pieces[piece].at, QP_CRATES_CELL_GOAL))
            g_array_append_vals(lost, &state->pieces[piece].at, 1);
    }
    return lost;
}

void qp_crates_overlay_dead_cells(const QpState *state, QpOverlayQuery query, GArray *moves,
                                  GArray *dangers)
{
    const QpSetup *setup = state->setup;

    /* Floor that the pusher cannot reach is decoration, and is left unmarked. */
    g_autoptr(GArray) room =
        qp_crates_setup(setup)->pusher >= 0
            ? qp_cells_sort_unique(qp_index_flood(setup->index, qp_level_board(setup->level),
                                                  qp_crates_pusher(state)))
            : NULL;
    for (int i = 0; i < qp_grid_area(setup->grid); i++) {
        QpCell cell = qp_grid_cell(setup->grid, i);
        if (qp_setup_is_open(setup, cell) && !qp_crates_cell_is(setup, cell, QP_CRATES_CELL_LIVE) &&
            (room == NULL || qp_cells_contain(room, cell)))
            g_array_append_val(dangers, cell);
    }
}

/*
 * Reports dead events. Only the cells of `room`, those connected to the pusher's, can trigger one.
 */
static void check_level_events(const QpState *start, const GArray *room, QpProblems *problems)
{
    const QpSetup *setup = start->setup;
    if (setup->skills->n_level_events == 0)
        return;

    g_autofree guint16 *costs = g_new0(guint16, qp_grid_area(setup->grid));
    for (guint i = 0; i < room->len; i++)
        costs[qp_grid_index(setup->grid, g_array_index(room, QpCell, i))] = 1;

    /* Every goal has a crate, or the level would not be playable. */
    qp_check_dead_level_events(setup, (QpEventScope){costs}, problems);
}

void qp_crates_warn(const QpState *start, QpProblems *problems)
{
    const QpSetup *setup = start->setup;
    g_autoptr(GArray) lost = qp_cells_sort_unique(qp_crates_find_dead(start));
    g_autoptr(GArray) room = qp_cells_sort_unique(
        qp_index_flood(setup->index, qp_level_board(setup->level), qp_crates_pusher(start)));

    check_level_events(start, room, problems);
    for (int piece = 0; piece < start->n_pieces; piece++) {
        const QpRecord *record = qp_level_get(setup->level, QP_SECTION_PIECES, (guint)piece);
        QpCell at = start->pieces[piece].at;
        bool is_stranded =
            !qp_cells_contain(room, at) && !qp_crates_cell_is(setup, at, QP_CRATES_CELL_GOAL);
        if (is_stranded && !qp_crates_is_floor_for(setup, qp_crates_pusher(start), at))
            qp_problems_add_for(problems, &dead_crate_check, record,
                                _("the crate at %d,%d is not at the pusher's height"), at.x, at.y);
        else if (is_stranded)
            qp_problems_add_for(problems, &dead_crate_check, record,
                                _("the pusher can never get to the crate at %d,%d"), at.x, at.y);
        else if (qp_cells_contain(lost, at))
            qp_problems_add_for(problems, &dead_crate_check, record,
                                _("the crate at %d,%d can never be pushed to a goal"), at.x, at.y);
    }
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_SCENARIO); i++) {
        const QpPlaced *goal = qp_as_goal(qp_level_get(setup->level, QP_SECTION_SCENARIO, i));
        if (goal == NULL || qp_cells_contain(room, goal->at) ||
            qp_state_piece_at(start, goal->at) >= 0)
            continue;
        if (qp_setup_height(setup, goal->at) != qp_setup_height(setup, qp_crates_pusher(start)))
            qp_problems_add_for(problems, &qp_unreachable_objective_check, &goal->record,
                                _("the goal at %d,%d is not at the pusher's height"), goal->at.x,
                                goal->at.y);
        else
            qp_problems_add_for(problems, &qp_unreachable_objective_check, &goal->record,
                                _("the goal at %d,%d is walled off"), goal->at.x, goal->at.y);
    }
}
