#include "analysis/tactics/survey.h"

#include "analysis/tactics/value.h"
#include "base/bounds.h"

/* A way through what cannot be crossed is still a direction: bows, wings and pushes may use it. */
enum {
    COST_OF_BARRIER = 40,
    COST_OF_CRATE = 4,
};

static bool is_enemy(const QpState *state, int piece)
{
    return qp_is_unit(state, piece) && state->pieces[piece].side != state->turn;
}

static int way_cost(QpCell cell, gconstpointer data)
{
    const QpState *state = data;
    int cost = qp_setup_step_cost(state->setup, cell);
    int piece = qp_state_piece_at(state, cell);

    if (cost == QP_BLOCKED)
        return COST_OF_BARRIER;
    return piece >= 0 && state->pieces[piece].kind == QP_PIECE_CRATE
               ? MIN(cost + COST_OF_CRATE, QP_MAX_STEP_COST)
               : cost;
}

/* The cells from which a push brings a crate nearer to a goal. */
static void add_pushing_cells(const QpState *state, const QpAim *aim, QpCell crate, GArray *cells)
{
    QpGridKind kind = state->setup->grid.kind;
    int directions = qp_grid_directions(kind);
    int steps = qp_tactics_steps_to_goal(state, aim, crate);

    for (int direction = 0; direction < directions; direction++) {
        QpCell beyond = qp_grid_step(kind, crate, direction);
        QpCell stand = qp_grid_step(kind, crate, (direction + directions / 2) % directions);
        if (qp_setup_step_cost(state->setup, stand) != QP_BLOCKED &&
            qp_setup_step_cost(state->setup, beyond) != QP_BLOCKED &&
            qp_tactics_steps_to_goal(state, aim, beyond) < steps)
            g_array_append_val(cells, stand);
    }
}

static QpDistances *find_way(const QpState *state)
{
    const QpAim *aim = qp_tactics_main_aim(state, state->turn);
    g_autoptr(GArray) ends = qp_cells_new();

    if (aim->kind == QP_OBJECTIVE_REACH)
        g_array_append_vals(ends, aim->cells->data, aim->cells->len);
    for (int piece = 0; piece < state->n_pieces; piece++) {
        bool is_prey = aim->kind == QP_OBJECTIVE_ROUT ||
                       (aim->kind == QP_OBJECTIVE_DEFEAT && piece == aim->unit);
        if (is_prey && is_enemy(state, piece))
            g_array_append_val(ends, state->pieces[piece].at);
        else if (aim->kind == QP_OBJECTIVE_CRATES && state->pieces[piece].kind == QP_PIECE_CRATE)
            add_pushing_cells(state, aim, state->pieces[piece].at, ends);
    }
    if (ends->len == 0)
        return NULL;
    return qp_distances_new(state->setup->grid, (QpCell *)ends->data, ends->len, G_MAXINT, way_cost,
                            state);
}

static void add_danger(int *danger, QpBox board, const GArray *cells, int attack)
{
    for (guint i = 0; i < cells->len; i++) {
        int *cell = &danger[qp_box_index(board, g_array_index(cells, QpCell, i))];
        *cell = MIN(*cell + attack, QP_MAX_STAT);
    }
}

static int *find_danger(const QpState *state)
{
    QpBox board = qp_grid_box(state->setup->grid);
    int *danger = g_new0(int, qp_box_area(board));

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (!is_enemy(state, piece))
            continue;
        g_autoptr(QpReach) reach = qp_reach_new(state, piece);
        g_autoptr(GArray) threat = qp_reach_threat(reach, state, piece);
        add_danger(danger, board, threat, qp_stat(state, piece, QP_STAT_ATTACK));
        add_danger(danger, board, reach->moves, qp_stat(state, piece, QP_STAT_ATTACK));
    }
    return danger;
}

bool qp_survey_update(QpSurvey *self, const QpState *state)
{
    guint32 key = 1;
    for (int piece = 0; piece < state->n_pieces; piece++) {
        QpCell at = state->pieces[piece].at;
        if (is_enemy(state, piece) || state->pieces[piece].kind == QP_PIECE_CRATE)
            key = (key * 4099 + (guint32)at.x) * 4099 + (guint32)at.y;
    }
    if (self->danger != NULL && key == self->key)
        return false;

    qp_survey_clear(self);
    *self = (QpSurvey){find_way(state), find_danger(state), key};
    return true;
}

void qp_survey_clear(QpSurvey *self)
{
    g_clear_pointer(&self->way, qp_distances_free);
    g_clear_pointer(&self->danger, g_free);
}

int qp_survey_way(const QpSurvey *self, QpCell cell)
{
    return self->way != NULL ? qp_distances_get(self->way, cell) : 0;
}
