#include "games/crates/analysis/solver/maze.h"

#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/solver/macro-move.h"

typedef struct {
    const QpState *state;
    const bool *can_move;
} Walls;

/* A crate that can never move is as good as a wall. */
static bool is_floor(QpCell cell, gconstpointer data)
{
    const Walls *walls = data;
    int piece = qp_state_piece_at(walls->state, cell);

    return qp_setup_is_open(walls->state->setup, cell) && (piece < 0 || walls->can_move[piece]);
}

static void link_spots(QpMaze *self, QpGridKind kind, const GArray *room)
{
    self->next = g_malloc0_n((gsize)self->n_spots, sizeof *self->next);
    self->cells = g_new0(QpCell, self->n_spots);
    for (int spot = 1; spot < self->n_spots; spot++) {
        self->cells[spot] = g_array_index(room, QpCell, spot - 1);
        for (int direction = 0; direction < self->n_directions; direction++) {
            QpCell near = qp_grid_step(kind, self->cells[spot], direction);
            const QpCell *found =
                bsearch(&near, room->data, room->len, sizeof near, qp_cell_compare);
            if (found != NULL)
                self->next[spot][direction] = (QpSpot)(found - (const QpCell *)room->data + 1);
        }
    }
}

/* Returns false if the room's crates and goals differ in number. */
static bool find_targets(QpMaze *self, const QpState *state)
{
    int counts[2] = {0};

    for (QpWay way = QP_PUSHING; way <= QP_PULLING; way++) {
        self->aims[way].targets = g_new(QpSpot, self->n_spots);
        self->aims[way].target_at = g_new(int, self->n_spots);
        for (int spot = 0; spot < self->n_spots; spot++) {
            int piece = qp_state_piece_at(state, self->cells[spot]);
            bool is_target = way == QP_PUSHING
                                 ? qp_crates_spot_is(state->setup, self->cells[spot], QP_SPOT_GOAL)
                                 : piece >= 0 && state->pieces[piece].kind == QP_PIECE_CRATE;
            self->aims[way].target_at[spot] = spot > 0 && is_target ? counts[way] : -1;
            if (spot > 0 && is_target)
                self->aims[way].targets[counts[way]++] = (QpSpot)spot;
            if (spot > 0 && piece == qp_warehouse(state->setup)->pusher)
                self->pusher = (QpSpot)spot;
        }
    }
    self->n_crates = counts[QP_PUSHING];
    return counts[QP_PUSHING] == counts[QP_PULLING];
}

/* From each target, by the opposite way. */
static bool measure(QpMaze *self, QpWay way, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(self);
    g_autoptr(QpHauler) hauler = qp_hauler_new(self);
    QpAims *aims = &self->aims[way];
    gsize count = (gsize)self->n_spots * (gsize)self->n_crates;

    aims->distances = memset(g_new(guint16, count + 1), 0xff, count * sizeof(guint16));
    aims->is_live = g_new0(bool, self->n_spots);
    for (int target = 0; target < self->n_crates && !qp_budget_is_spent(budget); target++) {
        qp_hauler_find(hauler, floor, (QpHaulOrder){!way, aims->targets[target]});
        qp_budget_count_work(budget, self->n_spots + hauler->n_hauls);
        for (int i = hauler->n_hauls; i-- > 0;) {
            const QpHaul *haul = &hauler->hauls[i];
            aims->distances[(gsize)haul->crate * (gsize)self->n_crates + (gsize)target] =
                (guint16)MIN(haul->length, QP_FAR - 1);
            aims->is_live[haul->crate] = true;
        }
    }
    return !qp_budget_is_spent(budget);
}

bool qp_maze_measure(QpMaze *self, QpBudget budget)
{
    return self->n_crates <= QP_MOST_CRATES && !qp_budget_is_spent(budget) &&
           measure(self, QP_PUSHING, budget) && measure(self, QP_PULLING, budget);
}

static bool has_stray(const QpState *state, const GArray *room)
{
    QpGrid grid = state->setup->grid;
    g_autofree bool *is_in_room = g_new0(bool, qp_grid_area(grid));

    for (guint i = 0; i < room->len; i++)
        is_in_room[qp_grid_index(grid, g_array_index(room, QpCell, i))] = true;
    for (int piece = 0; piece < state->n_pieces; piece++) {
        QpCell at = state->pieces[piece].at;
        if (!is_in_room[qp_grid_index(grid, at)] &&
            !qp_crates_spot_is(state->setup, at, QP_SPOT_GOAL))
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

    *verdict = has_stray(state, room) ? QP_VERDICT_UNSOLVABLE : QP_VERDICT_UNKNOWN;
    if (*verdict == QP_VERDICT_UNSOLVABLE || room->len > QP_MOST_SPOTS)
        return NULL;

    g_autoptr(QpMaze) self = g_new0(QpMaze, 1);
    self->n_spots = (int)room->len + 1;
    self->n_directions = qp_grid_directions(grid.kind);
    link_spots(self, grid.kind, qp_cells_tidy(room));
    if (find_targets(self, state))
        return g_steal_pointer(&self);
    *verdict = QP_VERDICT_UNSOLVABLE;
    return NULL;
}

void qp_maze_free(QpMaze *self)
{
    for (QpWay way = QP_PUSHING; way <= QP_PULLING; way++) {
        g_free(self->aims[way].targets);
        g_free(self->aims[way].target_at);
        g_free(self->aims[way].distances);
        g_free(self->aims[way].is_live);
    }
    g_free(self->next);
    g_free(self->cells);
    g_free(self);
}
