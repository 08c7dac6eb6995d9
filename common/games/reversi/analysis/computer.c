/*
 * Alpha-beta search with iterative deepening. It works on copies of the state, so it plays any
 * board, card and skill.
 */
#include "games/reversi/analysis/computer.h"

#include "games/reversi/analysis/endgame.h"
#include "games/reversi/analysis/evaluate.h"

enum {
    INFINITE_VALUE = 2 * QP_REVERSI_WIN,
    MIN_DEPTH_TO_SORT = 3,
    SEEDED_NOISE = 40,
    BUDGET_NODES_PER_CELL = 2,
};

static const struct {
    int depth;
    gint64 work; /* the limit on nodes, each weighted by the number of cells */
    int noise;   /* the largest random amount that is added to an action's value */
    int perfect_empties;
} efforts[] = {
    [QP_STRENGTH_EASY] = {1, 200000, 500, 0},
    [QP_STRENGTH_NORMAL] = {3, 400000, 8, 6},
    [QP_STRENGTH_HARD] = {20, 8000000, 0, QP_PERFECT_EMPTIES},
};

typedef struct {
    QpSquareValues *squares;
    gint64 work_left;
    QpBudget budget;
} Search;

typedef struct {
    QpAction action;
    int value;
} Option;

static int compare_options(gconstpointer a, gconstpointer b)
{
    int first = ((const Option *)a)->value;
    int second = ((const Option *)b)->value;
    return (first < second) - (first > second);
}

static int search(Search *self, const QpState *state, int depth, int alpha, int beta);

/* Returns an action's value for the side that takes it. A refused action gets the lowest value. */
static int value_of(Search *self, const QpState *state, QpAction action, int depth, int alpha,
                    int beta)
{
    g_autoptr(QpState) next = qp_state_copy(state);

    self->work_left -= state->setup->piece_capacity;
    qp_budget_count_nodes(self->budget,
                          (gint64)BUDGET_NODES_PER_CELL * state->setup->piece_capacity);
    if (qp_budget_is_spent(self->budget))
        self->work_left = 0;
    if (!qp_state_apply(next, action, NULL, NULL))
        return -INFINITE_VALUE;
    if (next->turn != state->turn)
        return -search(self, next, depth - 1, -beta, -alpha);
    return search(self, next, action.verb == QP_REVERSI_CAST ? MIN(depth, 1) : depth - 1, alpha,
                  beta);
}

/*
 * Lists the placements, and the casts if `with_casts` or there is nothing else. A cast has a target
 * for every cell, so casts are too many to search below the root.
 */
static GArray *list_options(const QpState *state, bool with_casts)
{
    g_autoptr(GArray) actions = qp_state_legal_actions(state);
    GArray *options = g_array_sized_new(FALSE, FALSE, sizeof(Option), actions->len);

    for (int verb = QP_REVERSI_PLACE; verb <= QP_REVERSI_CAST; verb++) {
        for (guint i = 0; i < actions->len; i++) {
            QpAction action = g_array_index(actions, QpAction, i);
            if (action.verb == verb &&
                (verb == QP_REVERSI_PLACE || with_casts || options->len == 0))
                g_array_append_vals(options, &(Option){action}, 1);
        }
    }
    return options;
}

/* Returns the value for the side to play. A quick win is worth more than a slow one. */
static int search(Search *self, const QpState *state, int depth, int alpha, int beta)
{
    if (state->status != QP_STATUS_PLAYING || depth <= 0 || self->work_left <= 0)
        return qp_reversi_evaluate(state, self->squares, depth);

    g_autoptr(GArray) options = list_options(state, false);
    Option *option = (Option *)options->data;
    if (depth >= MIN_DEPTH_TO_SORT) {
        for (guint i = 0; i < options->len; i++)
            option[i].value =
                value_of(self, state, option[i].action, 1, -INFINITE_VALUE, INFINITE_VALUE);
        g_array_sort(options, compare_options);
    }

    int best = -INFINITE_VALUE;
    for (guint i = 0; i < options->len && best < beta && (i == 0 || self->work_left > 0); i++) {
        int value = value_of(self, state, option[i].action, depth, MAX(alpha, best), beta);
        best = MAX(best, value);
    }
    return best;
}

/*
 * Searches each option to `depth`, and sorts them best first. Returns false, leaving them as they
 * were, if the work runs out below depth 1.
 */
static bool rank(Search *self, const QpState *state, GArray *options, int depth, int noise,
                 QpRandom *random)
{
    g_autoptr(GArray) ranked = g_array_copy(options);
    int best = -INFINITE_VALUE;

    for (guint i = 0; i < ranked->len; i++) {
        Option *option = &g_array_index(ranked, Option, i);
        if (self->work_left <= 0 && depth > 1)
            return false;
        option->value = self->work_left > 0 ? value_of(self, state, option->action, depth,
                                                       best - noise - 1, INFINITE_VALUE)
                                            : -INFINITE_VALUE;
        option->value += qp_random_below(random, noise + 1);
        best = MAX(best, option->value);
    }
    if (self->work_left <= 0 && depth > 1)
        return false;
    g_array_sort(ranked, compare_options);
    g_array_append_vals(g_array_set_size(options, 0), ranked->data, ranked->len);
    return true;
}

/*
 * Returns the options, best first. Casts are compared with placements only at depth 1, since values
 * from different depths are not comparable.
 */
static GArray *rank_actions(const QpState *real, QpStrength strength, guint32 noise_seed,
                            QpBudget budget)
{
    g_autoptr(QpState) state = qp_state_determinize(real);
    g_autoptr(QpSquareValues) squares = qp_square_values_new(state);
    GArray *options = list_options(state, true);
    Search self = {squares, efforts[strength].work, budget};
    QpRandom random = {state->random.state + noise_seed};
    int noise = MAX(efforts[strength].noise, noise_seed != 0 ? SEEDED_NOISE : 0);

    rank(&self, state, options, 1, noise, &random);
    if (g_array_index(options, Option, 0).action.verb == QP_REVERSI_CAST)
        return options;
    for (guint i = options->len; i-- > 0;) {
        if (g_array_index(options, Option, i).action.verb == QP_REVERSI_CAST)
            g_array_remove_index(options, i);
    }

    int deepest = MIN(efforts[strength].depth, state->setup->piece_capacity - state->n_pieces);
    for (int depth = 2; depth <= deepest && options->len > 1 &&
                        rank(&self, state, options, depth, noise, &random);)
        depth++;
    return options;
}

static bool play_one(QpState *state, QpStrength strength, guint32 noise_seed, QpBudget budget,
                     GArray *actions)
{
    QpAction perfect = {QP_REVERSI_PLACE, .ref = -1};

    if (!qp_reversi_setup(state)->has_unit_states &&
        state->setup->piece_capacity - state->n_pieces <= efforts[strength].perfect_empties) {
        qp_reversi_solve_endgame(state, &perfect.to);
        g_array_append_val(actions, perfect);
        return qp_state_apply(state, perfect, NULL, NULL);
    }

    g_autoptr(GArray) options = rank_actions(state, strength, noise_seed, budget);
    for (guint i = 0; i < options->len; i++) {
        QpAction action = g_array_index(options, Option, i).action;
        if (qp_state_apply(state, action, NULL, NULL)) {
            g_array_append_val(actions, action);
            return true;
        }
    }
    return false;
}

GArray *qp_reversi_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                               QpBudget budget)
{
    g_autoptr(QpState) copy = qp_state_copy(state);
    GArray *actions = qp_actions_new();

    if (play_one(copy, strength, noise_seed, budget, actions) &&
        copy->status == QP_STATUS_PLAYING && qp_reversi_state(copy)->has_cast)
        play_one(copy, strength, noise_seed, budget, actions);
    return actions;
}

gint64 qp_reversi_evaluate_for_solver(const QpState *state)
{
    const QpReversiState *reversi_state = qp_reversi_state(state);
    return qp_reversi_setup(state)->has_hp ? reversi_state->hp[0] - reversi_state->hp[1]
                                           : reversi_state->discs[0] - reversi_state->discs[1];
}
