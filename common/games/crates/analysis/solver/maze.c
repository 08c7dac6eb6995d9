#include "games/crates/analysis/solver/maze.h"

#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/solver/macro-move.h"
#include "games/crates/pieces.h"

typedef struct {
    const QpState *state;
    const bool *can_move;
} Walls;

/* Whether a cell is part of the maze. A crate that can never move counts as a wall. */
static bool is_floor(QpCell cell, gconstpointer data)
{
    const Walls *walls = data;
    int piece = qp_state_piece_at(walls->state, cell);

    return qp_crates_is_floor_for(walls->state->setup, qp_crates_pusher(walls->state), cell) &&
           (piece < 0 || walls->can_move[piece]);
}

static void link_squares(QpMaze *self, QpGridKind kind, const GArray *room)
{
    self->next = g_malloc0_n((gsize)self->n_squares, sizeof *self->next);
    self->cells = g_new0(QpCell, self->n_squares);
    for (int square = 1; square < self->n_squares; square++) {
        self->cells[square] = g_array_index(room, QpCell, square - 1);
        for (int direction = 0; direction < self->n_directions; direction++) {
            QpCell near = qp_grid_step(kind, self->cells[square], direction);
            const QpCell *found =
                bsearch(&near, room->data, room->len, sizeof near, qp_cell_compare);
            if (found != NULL)
                self->next[square][direction] = (QpSquare)(found - (const QpCell *)room->data + 1);
        }
    }
}

/*
 * Finds the goals, the crates and the pusher. Returns false if crates and goals differ in number.
 */
static bool find_targets(QpMaze *self, const QpState *state)
{
    int counts[2] = {0};

    for (QpSearchMode mode = QP_PUSHING; mode <= QP_PULLING; mode++) {
        self->target_sets[mode].targets = g_new(QpSquare, self->n_squares);
        self->target_sets[mode].target_at = g_new(int, self->n_squares);
        for (int square = 0; square < self->n_squares; square++) {
            int piece = qp_state_piece_at(state, self->cells[square]);
            bool is_target =
                mode == QP_PUSHING
                    ? qp_crates_cell_is(state->setup, self->cells[square], QP_CRATES_CELL_GOAL)
                    : piece >= 0 && state->pieces[piece].type == &qp_crate_piece;
            self->target_sets[mode].target_at[square] = square > 0 && is_target ? counts[mode] : -1;
            if (square > 0 && is_target)
                self->target_sets[mode].targets[counts[mode]++] = (QpSquare)square;
            if (square > 0 && piece == qp_crates_setup(state->setup)->pusher)
                self->pusher = (QpSquare)square;
        }
    }
    self->n_crates = counts[QP_PUSHING];
    return counts[QP_PUSHING] == counts[QP_PULLING];
}

/* Computes the distances of one mode, by moving a lone crate from each target in the other mode. */
static bool measure(QpMaze *self, QpSearchMode mode, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(self);
    g_autoptr(QpMacroFinder) finder = qp_macro_finder_new(self);
    QpTargetSet *target_sets = &self->target_sets[mode];
    gsize count = (gsize)self->n_squares * (gsize)self->n_crates;

    target_sets->distances = memset(g_new(guint16, count + 1), 0xff, count * sizeof(guint16));
    target_sets->is_live = g_new0(bool, self->n_squares);
    for (int target = 0; target < self->n_crates && !qp_budget_is_spent(budget); target++) {
        qp_macro_finder_run(finder, floor, (QpMacroQuery){!mode, target_sets->targets[target]});
        qp_budget_count_nodes(budget, self->n_squares + finder->n_macros);
        for (int i = finder->n_macros; i-- > 0;) {
            const QpMacroMove *macro = &finder->macros[i];
            target_sets->distances[(gsize)macro->crate * (gsize)self->n_crates + (gsize)target] =
                (guint16)MIN(macro->length, QP_UNREACHABLE - 1);
            target_sets->is_live[macro->crate] = true;
        }
    }
    return !qp_budget_is_spent(budget);
}

bool qp_maze_measure(QpMaze *self, QpBudget budget)
{
    return self->n_crates <= QP_MAX_SEARCHED_CRATES && !qp_budget_is_spent(budget) &&
           measure(self, QP_PUSHING, budget) && measure(self, QP_PULLING, budget);
}

static bool has_crate_left_outside(const QpState *state, const GArray *room)
{
    QpGrid grid = state->setup->grid;
    g_autofree bool *is_in_room = g_new0(bool, qp_grid_area(grid));

    for (guint i = 0; i < room->len; i++)
        is_in_room[qp_grid_index(grid, g_array_index(room, QpCell, i))] = true;
    for (int piece = 0; piece < state->n_pieces; piece++) {
        QpCell at = state->pieces[piece].at;
        if (!is_in_room[qp_grid_index(grid, at)] &&
            !qp_crates_cell_is(state->setup, at, QP_CRATES_CELL_GOAL))
            return true;
    }
    return false;
}

QpMaze *qp_maze_new(const QpState *state, const GArray *fixed, QpVerdict *verdict)
{
    QpGrid grid = state->setup->grid;
    g_autofree bool *can_move = qp_crates_find_movable(state);
    for (guint i = 0; fixed != NULL && i < fixed->len; i++)
        can_move[qp_state_piece_at(state, g_array_index(fixed, QpCell, i))] = false;

    g_autoptr(GArray) room =
        qp_grid_flood(grid, qp_crates_pusher(state), is_floor, &(Walls){state, can_move});

    *verdict = has_crate_left_outside(state, room) ? QP_VERDICT_UNSOLVABLE : QP_VERDICT_UNKNOWN;
    if (*verdict == QP_VERDICT_UNSOLVABLE || room->len > QP_MAX_SQUARES)
        return NULL;

    g_autoptr(QpMaze) self = g_new0(QpMaze, 1);
    self->n_squares = (int)room->len + 1;
    self->n_directions = qp_grid_directions(grid.kind);
    link_squares(self, grid.kind, qp_cells_sort_unique(room));
    if (find_targets(self, state))
        return g_steal_pointer(&self);
    *verdict = QP_VERDICT_UNSOLVABLE;
    return NULL;
}

void qp_maze_free(QpMaze *self)
{
    for (QpSearchMode mode = QP_PUSHING; mode <= QP_PULLING; mode++) {
        g_free(self->target_sets[mode].targets);
        g_free(self->target_sets[mode].target_at);
        g_free(self->target_sets[mode].distances);
        g_free(self->target_sets[mode].is_live);
    }
    g_free(self->next);
    g_free(self->cells);
    g_free(self);
}
