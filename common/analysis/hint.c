#include "analysis/hint.h"

#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/solve.h"

#include <string.h>

static const gint64 nodes_to_search = 5 * QP_NODES_PER_SECOND;
static const gint64 nodes_to_shorten = QP_NODES_PER_SECOND * 6 / 10;

QpHint *qp_hint_new(const QpState *state)
{
    qp_setup_ref(state->setup);
    return g_memdup2(&(QpHint){qp_state_copy(state), qp_actions_new()}, sizeof(QpHint));
}

void qp_hint_free(QpHint *self)
{
    qp_setup_unref((QpSetup *)self->state->setup);
    qp_state_free(self->state);
    g_array_unref(self->actions);
    g_free(self);
}

static bool have_same_pieces(const QpState *a, const QpState *b)
{
    return a->n_pieces == b->n_pieces &&
           memcmp(a->pieces, b->pieces, (gsize)a->n_pieces * sizeof(QpPiece)) == 0;
}

bool qp_hint_follow(QpHint *self, const QpHint *earlier)
{
    if (earlier->verdict != QP_VERDICT_SOLVED || earlier->state->setup != self->state->setup)
        return false;

    g_autoptr(QpState) along = qp_state_copy(earlier->state);
    const QpAction *line = (const QpAction *)earlier->actions->data;
    for (guint i = 0; i < earlier->actions->len; i++) {
        if (have_same_pieces(along, self->state))
            g_array_append_vals(g_array_set_size(self->actions, 0), line + i,
                                earlier->actions->len - i);
        qp_state_apply(along, line[i], NULL, NULL);
    }

    g_autoptr(QpState) end = qp_state_after(self->state, self->actions);
    if (end->status == QP_STATUS_WON &&
        end->n_actions == self->state->n_actions + self->actions->len)
        self->verdict = QP_VERDICT_SOLVED;
    else
        g_array_set_size(self->actions, 0);
    return self->verdict == QP_VERDICT_SOLVED;
}

void qp_hint_find(QpHint *self, const QpCancelFlag *cancel)
{
    const QpSetup *setup = self->state->setup;
    gint64 nodes_left = nodes_to_search;

    if (!qp_game_has(setup->game_type, QP_FEATURE_OPPONENTS) && !setup->is_endless)
        self->verdict = qp_solve_and_shorten(
            self->state, (QpSolveOptions){qp_budget_of_nodes(&nodes_left, cancel)},
            nodes_to_shorten, self->actions);
    if (self->verdict == QP_VERDICT_UNKNOWN && qp_computer_plays(setup)) {
        g_array_unref(self->actions);
        self->actions = qp_computer_choose_turn(self->state, QP_STRENGTH_HARD, 1,
                                                qp_budget_until_cancelled(cancel));
    }
}
