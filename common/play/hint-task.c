#include "play/hint-task.h"

#include "analysis/hint.h"
#include "base/async-task.h"
#include "base/i18n.h"

#include <string.h>

struct QpHintTask {
    void (*ready)(gpointer data);
    gpointer data;
    QpHint *hint; /* the latest, or NULL; it has no actions while a search runs */
    QpAsyncTask *searching;
    bool is_wanted;
};

QpHintTask *qp_hint_task_new(void (*ready)(gpointer data), gpointer data)
{
    return g_memdup2(&(QpHintTask){ready, data}, sizeof(QpHintTask));
}

void qp_hint_task_free(QpHintTask *self)
{
    qp_async_task_cancel(&self->searching);
    g_clear_pointer(&self->hint, qp_hint_free);
    g_free(self);
}

static void search(gpointer hint, const QpCancelFlag *cancel)
{
    qp_hint_find(hint, cancel);
}

static void take_hint(gpointer hint_task, gpointer found)
{
    QpHintTask *self = hint_task;
    const QpHint *hint = found;

    self->hint->verdict = hint->verdict;
    g_array_append_vals(self->hint->actions, hint->actions->data, hint->actions->len);
    self->ready(self->data);
}

static void free_hint(gpointer hint)
{
    qp_hint_free(hint);
}

void qp_hint_task_ask(QpHintTask *self, const QpState *state)
{
    static const QpAsyncTaskFuncs funcs = {search, take_hint, free_hint};
    g_autoptr(QpHint) earlier = self->hint;

    qp_async_task_cancel(&self->searching);
    self->hint = qp_hint_new(state);
    self->is_wanted = true;
    if (earlier == NULL || !qp_hint_follow(self->hint, earlier))
        qp_async_task_start(&self->searching, &funcs, self, qp_hint_new(state));
}

void qp_hint_task_dismiss(QpHintTask *self)
{
    qp_async_task_cancel(&self->searching);
    self->is_wanted = false;
}

QpHintStatus qp_hint_task_status(const QpHintTask *self, const QpState *state)
{
    if (!self->is_wanted || self->hint->state->setup != state->setup ||
        memcmp(self->hint->state, state, state->size) != 0)
        return QP_HINT_NONE;
    if (self->searching != NULL)
        return QP_HINT_SEARCHING;
    return self->hint->actions->len > 0 ? QP_HINT_READY : QP_HINT_NOT_FOUND;
}

QpAction qp_hint_task_first_action(const QpHintTask *self)
{
    return g_array_index(self->hint->actions, QpAction, 0);
}

char *qp_hint_task_present(const QpHintTask *self, GArray *marks, GArray *actions)
{
    const QpHint *hint = self->hint;

    if (self->searching != NULL)
        return g_strdup(_("Looking for a hint…"));
    if (hint->verdict == QP_VERDICT_UNSOLVABLE && hint->state->n_actions == 0)
        return g_strdup(_("This level cannot be won."));
    if (hint->verdict == QP_VERDICT_UNSOLVABLE)
        return g_strdup(_("The level cannot be won from here. Undo some moves, or restart."));
    if (hint->actions->len == 0)
        return g_strdup(_("No way to win was found from here in the time for a hint."));

    guint count = 1;
    char *words = hint->state->setup->game_type->controls->show_hint(hint->state, hint->actions,
                                                                     marks, &count);
    g_array_append_vals(actions, hint->actions->data, count);
    return words;
}
