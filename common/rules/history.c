#include "rules/history.h"

/*
 * The history copies the state at checkpoints, and undo replays from the last of them. These limits
 * bound both the time of an undo and the memory.
 */
enum {
    MIN_ACTIONS_PER_CHECKPOINT = 32,
    MAX_CHECKPOINT_BYTES = 128 << 20,
};

struct QpHistory {
    QpSetup *setup;
    GArray *actions;
    guint position; /* how many of the actions are applied; the rest can be redone */
    GPtrArray *checkpoints;
    guint actions_per_checkpoint;
    QpState *state;
};

static void free_checkpoint(gpointer state)
{
    qp_state_free(state);
}

QpHistory *qp_history_new(const QpSetup *setup, guint32 seed)
{
    QpHistory *self = g_new0(QpHistory, 1);
    self->setup = qp_setup_ref(setup);
    self->actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    self->state = qp_state_new(setup, seed);
    self->checkpoints = g_ptr_array_new_with_free_func(free_checkpoint);
    g_ptr_array_add(self->checkpoints, qp_state_copy(self->state));
    self->actions_per_checkpoint = MIN_ACTIONS_PER_CHECKPOINT;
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

static void drop_every_second_checkpoint(QpHistory *self)
{
    gpointer *states = self->checkpoints->pdata;
    guint n_kept = (self->checkpoints->len + 1) / 2;

    for (gsize i = 1; i < n_kept; i++) {
        gpointer dropped = states[i];
        states[i] = states[2 * i];
        states[2 * i] = dropped;
    }
    g_ptr_array_set_size(self->checkpoints, (int)n_kept);
    self->actions_per_checkpoint *= 2;
}

bool qp_history_apply(QpHistory *self, QpAction action, GArray *events, GError **error)
{
    if (!qp_state_apply(self->state, action, events, error))
        return false;

    g_array_set_size(self->actions, self->position);
    g_ptr_array_set_size(self->checkpoints,
                         (int)(self->position / self->actions_per_checkpoint) + 1);
    g_array_append_val(self->actions, action);
    if (++self->position % self->actions_per_checkpoint == 0)
        g_ptr_array_add(self->checkpoints, qp_state_copy(self->state));
    if ((gsize)(self->checkpoints->len - 1) * self->state->size > MAX_CHECKPOINT_BYTES)
        drop_every_second_checkpoint(self);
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
    guint checkpoint = position / self->actions_per_checkpoint;
    qp_state_free(self->state);
    self->state = qp_state_copy(self->checkpoints->pdata[checkpoint]);
    self->position = checkpoint * self->actions_per_checkpoint;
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
