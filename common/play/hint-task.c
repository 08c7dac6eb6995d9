#include "play/hint-task.h"

#include "base/i18n.h"
#include "play/search-task.h"

#include <string.h>

struct QpHintTask {
    void (*ready)(gpointer data);
    gpointer data;
    QpHint *hint; /* the latest, or NULL; it has no actions while a search runs */
    QpSearchTask *searching;
    bool is_wanted, has_search_failed;
};

QpHintTask *qp_hint_task_new(void (*ready)(gpointer data), gpointer data)
{
    return g_memdup2(&(QpHintTask){ready, data}, sizeof(QpHintTask));
}

void qp_hint_task_free(QpHintTask *self)
{
    qp_search_task_cancel(&self->searching);
    g_clear_pointer(&self->hint, qp_hint_free);
    g_free(self);
}

static void take_hint(gpointer hint_task, const QpHint *found)
{
    QpHintTask *self = hint_task;

    self->has_search_failed = found == NULL;
    if (found != NULL) {
        self->hint->verdict = found->verdict;
        g_array_append_vals(self->hint->actions, found->actions->data, found->actions->len);
    }
    self->ready(self->data);
}

void qp_hint_task_ask(QpHintTask *self, const QpState *state)
{
    g_autoptr(QpHint) earlier = self->hint;

    qp_search_task_cancel(&self->searching);
    self->hint = qp_hint_new(state);
    self->is_wanted = true;
    self->has_search_failed = false;
    if (earlier == NULL || !qp_hint_follow(self->hint, earlier))
        qp_search_task_start(&self->searching,
                             qp_search_new(QP_SEARCH_HINT, state, QP_STRENGTH_HARD), take_hint,
                             self);
}

void qp_hint_task_dismiss(QpHintTask *self)
{
    qp_search_task_cancel(&self->searching);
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
    if (self->has_search_failed)
        return g_strdup(_("The search for a hint stopped with an error. Ask again to retry."));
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
