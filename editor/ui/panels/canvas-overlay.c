#include "ui/panels/canvas-overlay.h"

#include "base/async-task.h"
#include "base/i18n.h"
#include "render/marks.h"

typedef struct {
    QpOverlayQuery query;
    GArray *moves, *dangers; /* QpCell */
    bool has_failed;         /* because the level has errors */
} Overlay;

typedef struct {
    QpLevel *level;
    Overlay *overlay;
} Job;

struct _QpCanvasOverlay {
    GObject parent;
    QpEditorContext *context;
    QpOverlayQuery view;
    QpAsyncTask *running;
    Overlay *shown;         /* or NULL */
    bool has_level_changed; /* since the latest job was started */
};

G_DEFINE_FINAL_TYPE(QpCanvasOverlay, qp_canvas_overlay, G_TYPE_OBJECT)

static guint changed_signal;

static void free_overlay(Overlay *overlay)
{
    g_array_unref(overlay->moves);
    g_array_unref(overlay->dangers);
    g_free(overlay);
}

static void free_job(gpointer data)
{
    Job *job = data;

    qp_level_free(job->level);
    g_clear_pointer(&job->overlay, free_overlay);
    g_free(job);
}

static QpOverlayQuery current_query(QpCanvasOverlay *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);

    if (level == NULL)
        return (QpOverlayQuery){QP_OVERLAY_NONE};
    if (qp_editor_context_selected_piece(self->context) >= 0 &&
        qp_overlay_is_offered(level, QP_OVERLAY_REACH))
        return (QpOverlayQuery){QP_OVERLAY_REACH, qp_editor_context_selected_cell(self->context)};
    return qp_overlay_is_offered(level, self->view.kind) ? self->view
                                                         : (QpOverlayQuery){QP_OVERLAY_NONE};
}

static bool are_same_queries(QpOverlayQuery a, QpOverlayQuery b)
{
    return a.kind == b.kind && a.side == b.side && qp_cell_equal(a.cell, b.cell);
}

static void compute_overlay(gpointer data, const QpCancelFlag *cancel)
{
    const Job *job = data;
    Overlay *overlay = job->overlay;

    overlay->has_failed =
        !qp_overlay_compute(job->level, overlay->query, overlay->moves, overlay->dangers);
}

static void refresh(QpCanvasOverlay *self);

static void on_computed(gpointer owner, gpointer job)
{
    QpCanvasOverlay *self = owner;
    bool had_failed = self->shown != NULL && self->shown->has_failed;

    g_clear_pointer(&self->shown, free_overlay);
    self->shown = g_steal_pointer(&((Job *)job)->overlay);
    if (self->shown->has_failed && !had_failed && self->shown->query.kind != QP_OVERLAY_REACH)
        qp_editor_context_show_notice(self->context,
                                      _("The view returns once the level’s errors are mended."));
    refresh(self);
    g_signal_emit(self, changed_signal, 0);
}

/* An overlay stays until the next one of its kind is ready, so that the board does not flicker. */
static void refresh(QpCanvasOverlay *self)
{
    static const QpAsyncTaskFuncs funcs = {compute_overlay, on_computed, free_job};
    QpOverlayQuery query = current_query(self);

    if (self->shown != NULL && query.kind != self->shown->query.kind) {
        g_clear_pointer(&self->shown, free_overlay);
        g_signal_emit(self, changed_signal, 0);
    }
    if (query.kind == QP_OVERLAY_NONE || self->running != NULL ||
        (self->shown != NULL && !self->has_level_changed &&
         are_same_queries(query, self->shown->query)))
        return;

    Overlay overlay = {query, qp_cells_new(), qp_cells_new()};
    Job job = {qp_level_copy(qp_editor_context_level(self->context)),
               g_memdup2(&overlay, sizeof overlay)};
    self->has_level_changed = false;
    qp_async_task_start(&self->running, &funcs, self, g_memdup2(&job, sizeof job));
}

static void on_context_changed(QpCanvasOverlay *self, QpChanges changes)
{
    self->has_level_changed |= (changes & QP_CHANGES_LEVEL) != 0;
    refresh(self);
}

static void finalize(GObject *object)
{
    QpCanvasOverlay *self = QP_CANVAS_OVERLAY(object);

    qp_async_task_cancel(&self->running);
    g_clear_pointer(&self->shown, free_overlay);
    g_object_unref(self->context);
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
    qp_editor_context_subscribe(context, QP_CHANGES_LEVEL | QP_CHANGE_SELECTION,
                                G_CALLBACK(on_context_changed), self);
    return self;
}

void qp_canvas_overlay_choose(QpCanvasOverlay *self, QpOverlayQuery view)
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
