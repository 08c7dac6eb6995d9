#include "ui/panels/canvas-overlay.h"

#include "base/i18n.h"
#include "render/marks.h"

#include <gio/gio.h>

typedef struct {
    QpLevel *level;
    QpQuestion question;
    GArray *moves, *dangers;
    bool is_answered;
} Inquiry;

struct _QpOverlay {
    GObject parent;
    QpBench *bench;
    QpQuestion view;
    Inquiry *running, *shown; /* or NULL */
};

G_DEFINE_FINAL_TYPE(QpOverlay, qp_overlay, G_TYPE_OBJECT)

static guint changed_signal;

static void free_inquiry(Inquiry *inquiry)
{
    qp_level_free(inquiry->level);
    g_array_unref(inquiry->moves);
    g_array_unref(inquiry->dangers);
    g_free(inquiry);
}

static QpQuestion current_question(QpOverlay *self)
{
    const QpLevel *level = qp_bench_level(self->bench);

    if (qp_bench_selected_piece(self->bench) >= 0 && qp_insight_is_offered(level, QP_INSIGHT_REACH))
        return (QpQuestion){QP_INSIGHT_REACH, qp_bench_selection(self->bench)};
    return qp_insight_is_offered(level, self->view.kind) ? self->view : (QpQuestion){0};
}

static bool are_alike(QpQuestion a, QpQuestion b)
{
    return a.kind == b.kind && a.side == b.side && qp_cell_equal(a.cell, b.cell);
}

static void inquire(GTask *task, gpointer overlay, gpointer data, GCancellable *cancellable)
{
    Inquiry *inquiry = data;
    inquiry->is_answered =
        qp_insight_find(inquiry->level, inquiry->question, inquiry->moves, inquiry->dangers);
    g_task_return_boolean(task, TRUE);
}

static void refresh(QpOverlay *self);

static void on_answered(GObject *overlay, GAsyncResult *result, gpointer data)
{
    QpOverlay *self = QP_OVERLAY(overlay);
    bool is_new = self->shown == NULL || self->shown->is_answered;

    g_clear_pointer(&self->shown, free_inquiry);
    self->shown = g_steal_pointer(&self->running);
    if (is_new && !self->shown->is_answered && self->shown->question.kind != QP_INSIGHT_REACH)
        qp_bench_tell(self->bench, _("The view returns once the level’s errors are mended."));
    refresh(self);
    g_signal_emit(self, changed_signal, 0);
}

/* An old answer stays until the new one comes, which keeps the board from flickering. */
static void refresh(QpOverlay *self)
{
    const QpLevel *level = qp_bench_level(self->bench);
    QpQuestion question = level != NULL ? current_question(self) : (QpQuestion){0};

    if (self->shown != NULL && question.kind != self->shown->question.kind) {
        g_clear_pointer(&self->shown, free_inquiry);
        g_signal_emit(self, changed_signal, 0);
    }
    if (question.kind == QP_INSIGHT_NONE || self->running != NULL ||
        (self->shown != NULL && are_alike(question, self->shown->question) &&
         qp_level_same(level, self->shown->level)))
        return;

    g_autoptr(GTask) task = g_task_new(self, NULL, on_answered, NULL);
    self->running =
        g_memdup2(&(Inquiry){qp_level_copy(level), question, qp_cells_new(), qp_cells_new()},
                  sizeof(Inquiry));
    g_task_set_task_data(task, self->running, NULL);
    g_task_run_in_thread(task, inquire);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_OVERLAY(object)->shown, free_inquiry);
    g_object_unref(QP_OVERLAY(object)->bench);
    G_OBJECT_CLASS(qp_overlay_parent_class)->finalize(object);
}

static void qp_overlay_class_init(QpOverlayClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void qp_overlay_init(QpOverlay *self)
{
}

QpOverlay *qp_overlay_new(QpBench *bench)
{
    QpOverlay *self = g_object_new(QP_TYPE_OVERLAY, NULL);

    self->bench = g_object_ref(bench);
    g_signal_connect_object(bench, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return self;
}

void qp_overlay_set_view(QpOverlay *self, QpQuestion view)
{
    self->view = view;
    refresh(self);
}

void qp_overlay_add_marks(QpOverlay *self, GArray *marks)
{
    if (self->shown != NULL) {
        qp_marks_add_all(marks, self->shown->dangers, QP_MARK_THREAT);
        qp_marks_add_all(marks, self->shown->moves, QP_MARK_MOVE);
    }
}
