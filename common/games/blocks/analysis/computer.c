#include "games/blocks/analysis/computer.h"

#include "games/blocks/analysis/placements.h"

enum {
    SEEDED_NOISE = 20,
};

static const int noises[] = {
    [QP_STRENGTH_EASY] = 400, [QP_STRENGTH_NORMAL] = 130, [QP_STRENGTH_HARD] = 0};

typedef struct {
    QpRandom random;
    int noise; /* the largest random amount that is added to a value */
    gint64 best;
    QpAction action;
} Choice;

static bool consider(QpAction action, gint64 value, gpointer data)
{
    Choice *choice = data;

    value += qp_random_below(&choice->random, choice->noise + 1);
    if (value > choice->best) {
        choice->best = value;
        choice->action = action;
    }
    return true;
}

GArray *qp_blocks_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                              QpBudget budget)
{
    g_autoptr(QpState) imagined = qp_state_determinize(state);
    Choice choice = {{imagined->random.state + noise_seed},
                     noises[strength] + (noise_seed != 0 ? SEEDED_NOISE : 0),
                     G_MININT64};

    qp_blocks_evaluate_placements(imagined, budget, consider, &choice);
    return g_array_append_vals(qp_actions_new(), &choice.action, choice.best > G_MININT64);
}
