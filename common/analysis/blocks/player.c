/* Takes the placement that leaves the best board. */
#include "analysis/blocks/search.h"

#include "analysis/blocks/value.h"

#include <string.h>

enum {
    MOST_WORK = 20000000, /* in cells looked at; on a vast board, only some places are tried */
    SLIP_OF_FANCY = 20,
};

static const int slips[] = {
    [QP_STRENGTH_EASY] = 400, [QP_STRENGTH_NORMAL] = 130, [QP_STRENGTH_HARD] = 0};

GArray *qp_blocks_play_turn(const QpState *state, QpStrength strength, guint32 fancy,
                            QpBudget budget)
{
    g_autoptr(QpState) imagined = qp_state_imagine(state);
    g_autoptr(QpState) trial = qp_state_copy(imagined);
    g_autoptr(GArray) legal = qp_state_legal_actions(imagined);
    GArray *turn = qp_actions_new();
    QpRandom random = {imagined->random.state + fancy};
    int slip = slips[strength] + (fancy != 0 ? SLIP_OF_FANCY : 0);
    guint stride = (guint)(1 + (gint64)legal->len * qp_grid_area(state->setup->grid) / MOST_WORK);
    gint64 best = G_MININT64;

    for (guint i = 0; i < legal->len; i += stride) {
        QpAction action = g_array_index(legal, QpAction, i);
        qp_state_apply(memcpy(trial, imagined, imagined->size), action, NULL, NULL);
        gint64 value = qp_blocks_value(trial) + qp_random_below(&random, slip + 1);
        if (value > best)
            g_array_append_vals(g_array_set_size(turn, 0), &action, 1);
        best = MAX(best, value);
    }
    return turn;
}
