#include "play/search.h"

#include "analysis/computer.h"

QpSearch *qp_search_new(QpSearchKind kind, const QpState *state, QpStrength strength)
{
    return g_memdup2(&(QpSearch){kind, strength, qp_hint_new(state)}, sizeof(QpSearch));
}

void qp_search_free(QpSearch *self)
{
    qp_hint_free(self->found);
    g_free(self);
}

void qp_search_run(QpSearch *self, const QpCancelFlag *cancel)
{
    if (self->kind == QP_SEARCH_HINT) {
        qp_hint_find(self->found, cancel);
        return;
    }
    g_array_unref(self->found->actions);
    self->found->actions = qp_computer_play_turn(self->found->state, self->strength);
}
