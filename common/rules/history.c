#include "rules/history.h"

/* Undo replays from the last kept state, which bounds both its time and the memory. */
enum {
    ACTIONS_PER_CHECKPOINT = 32,
};

struct QpHistory {
    QpSetup *setup;
    GArray *actions;
    guint position; /* how many of them are in effect */
    GPtrArray *checkpoints;
    QpState *state;
};

QpHistory *qp_history_new(const QpSetup *setup, guint32 seed)
{
    QpHistory *self = g_new0(QpHistory, 1);
    self->setup = qp_setup_ref(setup);
    self->actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    self->state = qp_state_new(setup, seed);
    self->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)qp_state_free);
    g_ptr_array_add(self->checkpoints, qp_state_copy(self->state));
    return self;
}

void qp_history_free(QpHistory *self)
{
    qp_state_free(self->state);
    g_ptr_array_unref(self->checkpoints);
    g_array_unref(self->actions);
    qp_setup_unref(self->setup);
    g_free(self);
}

const QpState *qp_history_state(const QpHistory *self)
{
    return self->state;
}

bool qp_history_apply(QpHistory *self, QpAction action, GArray *events, GError **error)
{
    if (!qp_state_apply(self->state, action, events, error))
        return false;

    g_array_set_size(self->actions, self->position);
    g_ptr_array_set_size(self->checkpoints, (int)(self->position / ACTIONS_PER_CHECKPOINT) + 1);
    g_array_append_val(self->actions, action);
    if (++self->position % ACTIONS_PER_CHECKPOINT == 0)
        g_ptr_array_add(self->checkpoints, qp_state_copy(self->state));
    return true;
}

GArray *qp_history_actions(const QpHistory *self)
{
    return g_array_set_size(g_array_copy(self->actions), self->position);
}

bool qp_history_can_undo(const QpHistory *self)
{
    return self->position > 0;
}

bool qp_history_can_redo(const QpHistory *self)
{
    return self->position < self->actions->len;
}

QpAction qp_history_last_action(const QpHistory *self)
{
    return g_array_index(self->actions, QpAction, self->position - 1);
}

void qp_history_redo(QpHistory *self, GArray *events)
{
    g_return_if_fail(qp_history_can_redo(self));
    QpAction action = g_array_index(self->actions, QpAction, self->position++);
    if (!qp_state_apply(self->state, action, events, NULL))
        g_error("The rules refused an action that they had accepted in the same state");
}

static void go_back_to(QpHistory *self, guint position)
{
    guint checkpoint = position / ACTIONS_PER_CHECKPOINT;
    qp_state_free(self->state);
    self->state = qp_state_copy(self->checkpoints->pdata[checkpoint]);
    self->position = checkpoint * ACTIONS_PER_CHECKPOINT;
    while (self->position < position)
        qp_history_redo(self, NULL);
}

void qp_history_undo(QpHistory *self)
{
    g_return_if_fail(qp_history_can_undo(self));
    go_back_to(self, self->position - 1);
}

void qp_history_restart(QpHistory *self)
{
    go_back_to(self, 0);
}
