/* The editor context's signals, and the subscriptions that filter its changes. */
#include "tools/editor-context-private.h"

typedef void (*ChangesFunc)(gpointer subscriber, QpChanges changes);

/* A handler of "changes". The closure's data is the subscriber. */
typedef struct {
    GClosure closure;
    ChangesFunc func;
    QpChanges mask;
    QpChanges held_back;
} Subscription;

static guint changes_signal;
static guint document_closed_signal;
static guint notice_signal;

static guint new_signal(const char *name, GType parameter)
{
    return g_signal_new(name, QP_TYPE_EDITOR_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, parameter);
}

void qp_editor_context_register_signals(void)
{
    changes_signal = new_signal("changes", G_TYPE_UINT);
    document_closed_signal = new_signal("document-closed", G_TYPE_POINTER);
    notice_signal = new_signal("notice", G_TYPE_STRING);
}

static void filter_changes(GClosure *closure, GValue *result, guint n_values, const GValue *values,
                           gpointer hint, gpointer marshal_data)
{
    Subscription *subscription = (Subscription *)closure;
    QpEditorContext *context = g_value_get_object(&values[0]);
    QpChanges changes = subscription->held_back | g_value_get_uint(&values[1]);

    if ((subscription->mask & QP_CHANGES_AFTER_STROKE) && qp_editor_context_in_stroke(context)) {
        subscription->held_back = changes;
        return;
    }
    subscription->held_back = 0;
    if (context->document == NULL)
        changes &= ~(guint)QP_CHANGES_IN_DOCUMENT;
    if (changes & subscription->mask)
        subscription->func(closure->data, changes);
}

static GClosure *subscribe(QpEditorContext *self, QpChanges mask, GCallback func, gpointer data)
{
    Subscription *subscription = (Subscription *)g_closure_new_simple(sizeof *subscription, data);

    subscription->func = (ChangesFunc)func;
    subscription->mask = mask;
    g_closure_set_marshal(&subscription->closure, filter_changes);
    g_signal_connect_closure_by_id(self, changes_signal, 0, &subscription->closure, FALSE);
    return &subscription->closure;
}

void qp_editor_context_subscribe(QpEditorContext *self, QpChanges mask, GCallback func,
                                 gpointer object)
{
    g_object_watch_closure(object, subscribe(self, mask, func, object));
}

void qp_editor_context_subscribe_data(QpEditorContext *self, QpChanges mask, GCallback func,
                                      gpointer data)
{
    subscribe(self, mask, func, data);
}

static void deliver_pending_changes(QpEditorContext *self)
{
    self->is_emitting = true;
    while (self->pending != 0) {
        QpChanges changes = self->pending;
        self->pending = 0;
        g_signal_emit(self, changes_signal, 0, changes);
    }
    self->is_emitting = false;
}

void qp_editor_context_emit_changes(QpEditorContext *self, const GError *refusal)
{
    g_autoptr(GPtrArray) closed = g_ptr_array_new();

    self->pending |= qp_change_tracker_update(self->tracker, self, closed);
    for (guint i = 0; i < closed->len; i++)
        g_signal_emit(self, document_closed_signal, 0, closed->pdata[i]);
    if (!self->is_emitting)
        deliver_pending_changes(self);
    if (refusal != NULL)
        qp_editor_context_show_notice(self, refusal->message);
}

void qp_editor_context_show_notice(QpEditorContext *self, const char *notice)
{
    g_signal_emit(self, notice_signal, 0, notice);
}
