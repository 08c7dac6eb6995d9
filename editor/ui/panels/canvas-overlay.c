#include "ui/panels/canvas-overlay.h"

#include "base/i18n.h"
#include "render/marks.h"

#include <gio/gio.h>

typedef struct {
    QpLevel *level;
    QpOverlayQuery question;
    GArray *moves, *dangers;
    bool is_answered;
} OverlayJob;

struct _QpCanvasOverlay {
    GObject parent;
    QpEditorContext *context;
    QpOverlayQuery view;
    OverlayJob *running, *shown; /* or NULL */
};

G_DEFINE_FINAL_TYPE(QpCanvasOverlay, qp_canvas_overlay, G_TYPE_OBJECT)

static guint changed_signal;

static void free_job(OverlayJob *job)
{
    qp_level_free(job->level);
    g_array_unref(job->moves);
    g_array_unref(job->dangers);
    g_free(job);
}

static QpOverlayQuery current_question(QpCanvasOverlay *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);

    if (qp_editor_context_selected_piece(self->context) >= 0 &&
        qp_overlay_is_offered(level, QP_OVERLAY_REACH))
        return (QpOverlayQuery){QP_OVERLAY_REACH, qp_editor_context_selected_cell(self->context)};
    return qp_overlay_is_offered(level, self->view.kind) ? self->view : (QpOverlayQuery){0};
}

static bool are_alike(QpOverlayQuery a, QpOverlayQuery b)
{
    return a.kind == b.kind && a.side == b.side && qp_cell_equal(a.cell, b.cell);
}

static void compute_overlay(GTask *task, gpointer overlay, gpointer data, GCancellable *cancellable)
{
    OverlayJob *job = data;
    job->is_answered = qp_overlay_compute(job->level, job->question, job->moves, job->dangers);
    g_task_return_boolean(task, TRUE);
}

static void refresh(QpCanvasOverlay *self);

static void on_answered(GObject *overlay, GAsyncResult *result, gpointer data)
{
    QpCanvasOverlay *self = QP_CANVAS_OVERLAY(overlay);
    bool is_new = self->shown == NULL || self->shown->is_answered;

    g_clear_pointer(&self->shown, free_job);
    self->shown = g_steal_pointer(&self->running);
    if (is_new && !self->shown->is_answered && self->shown->question.kind != QP_OVERLAY_REACH)
        qp_editor_context_show_notice(self->context,
                                      _("The view returns once the level’s errors are mended."));
    refresh(self);
    g_signal_emit(self, changed_signal, 0);
}

/* An old answer stays until the new one comes, which keeps the board from flickering. */
static void refresh(QpCanvasOverlay *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    QpOverlayQuery question = level != NULL ? current_question(self) : (QpOverlayQuery){0};

    if (self->shown != NULL && question.kind != self->shown->question.kind) {
        g_clear_pointer(&self->shown, free_job);
        g_signal_emit(self, changed_signal, 0);
    }
    if (question.kind == QP_OVERLAY_NONE || self->running != NULL ||
        (self->shown != NULL && are_alike(question, self->shown->question) &&
         qp_level_same(level, self->shown->level)))
        return;

    g_autoptr(GTask) task = g_task_new(self, NULL, on_answered, NULL);
    self->running =
        g_memdup2(&(OverlayJob){qp_level_copy(level), question, qp_cells_new(), qp_cells_new()},
                  sizeof(OverlayJob));
    g_task_set_task_data(task, self->running, NULL);
    g_task_run_in_thread(task, compute_overlay);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_CANVAS_OVERLAY(object)->shown, free_job);
    g_object_unref(QP_CANVAS_OVERLAY(object)->context);
    G_OBJECT_CLASS(qp_canvas_overlay_parent_class)->finalize(object);
}

static void qp_canvas_overlay_class_init(QpCanvasOverlayClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_CANVAS_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void qp_canvas_overlay_init(QpCanvasOverlay *self)
{
}

QpCanvasOverlay *qp_canvas_overlay_new(QpEditorContext *context)
{
    QpCanvasOverlay *self = g_object_new(QP_TYPE_CANVAS_OVERLAY, NULL);

    self->context = g_object_ref(context);
    g_signal_connect_object(context, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return self;
}

void qp_canvas_overlay_set_view(QpCanvasOverlay *self, QpOverlayQuery view)
{
    self->view = view;
    refresh(self);
}

void qp_canvas_overlay_add_marks(QpCanvasOverlay *self, GArray *marks)
{
    if (self->shown != NULL) {
        qp_marks_add_all(marks, self->shown->dangers, QP_MARK_THREAT);
        qp_marks_add_all(marks, self->shown->moves, QP_MARK_MOVE);
    }
}
