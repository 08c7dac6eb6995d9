#include "ui/panels/problems-panel.h"

#include "analysis/balance.h"
#include "analysis/validate.h"
#include "base/async-task.h"
#include "base/i18n.h"
#include "ui/panels/problem-row.h"

enum {
    MOST_ROWS = 100,
    MOST_UNUSED = 3,
};

/* A first check gives the computer this long to confirm the replies in the solutions. */
static const double seconds_for_replies = 0.2;

struct _QpProblemsPanel {
    GtkBox parent;
    GtkWidget *tab;
    GtkImage *summary_icon;
    GtkLabel *summary_label, *empty_label;
    GtkListBox *list;

    QpEditorContext *context;
    QpLevel *checked; /* what the worker has, or last had */
    QpAsyncTask *checking;
    QpProblems *shown;
    QpAsyncTask *simulating;
};

G_DEFINE_FINAL_TYPE(QpProblemsPanel, qp_problems_panel, GTK_TYPE_BOX)

typedef struct {
    QpLevel *level;
    QpProblems *problems;
    QpSolutionTally tally;
} Check;

static guint checked_signal;
static guint chosen_signal;

static void free_check(gpointer data)
{
    Check *check = data;
    qp_level_free(check->level);
    g_clear_pointer(&check->problems, qp_problems_free);
    g_free(check);
}

static int compare_weights(gconstpointer a, gconstpointer b)
{
    const QpProblem *pair[] = {a, b};
    int weights[2];

    for (int i = 0; i < 2; i++)
        weights[i] =
            qp_problem_is_reminder(pair[i]) + (pair[i]->check == &qp_unused_definition_check);
    return weights[0] - weights[1];
}

/* A template brings many definitions, which would bury what matters. They are sorted last. */
static void list_problems(QpProblemsPanel *self)
{
    guint count = self->shown->listed->len;
    guint n_unused = 0;

    while (n_unused < count &&
           qp_problems_get(self->shown, count - n_unused - 1)->check == &qp_unused_definition_check)
        n_unused++;
    count -= n_unused > MOST_UNUSED ? n_unused : 0;
    for (guint i = 0; i < MIN(count, MOST_ROWS); i++)
        gtk_list_box_append(self->list, qp_problem_row_new(qp_problems_get(self->shown, i)));
    if (n_unused > MOST_UNUSED) {
        g_autofree char *summary = g_strdup_printf(
            ngettext("%u definition is not used yet", "%u definitions are not used yet", n_unused),
            n_unused);
        gtk_list_box_append(self->list,
                            qp_problem_row_new(&(QpProblem){.check = &qp_unused_definition_check,
                                                            .cell = QP_NO_CELL,
                                                            .message = summary}));
    }
}

static void show_check(QpProblemsPanel *self, Check *check)
{
    g_clear_pointer(&self->shown, qp_problems_free);
    self->shown = g_steal_pointer(&check->problems);

    g_autofree char *summary = qp_problems_describe_count(qp_problems_count_urgent(self->shown));
    gtk_label_set_text(self->summary_label, summary);
    gtk_label_set_text(
        self->empty_label,
        qp_level_is_campaign(check->level)
            ? _("Levels are checked here as they are saved. Check (F8) includes unsaved changes.")
            : _("Every edit is checked. Whatever is wrong will be listed here."));
    qp_status_icon_show_worst(self->summary_icon, self->shown);

    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0)) != NULL;)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_array_sort(self->shown->listed, compare_weights);
    list_problems(self);
}

static void run_full_check(gpointer data, const QpCancelFlag *cancel)
{
    const Check *check = data;
    QpValidateOptions review = {
        .warns = true, .simulates = qp_level_has_board(check->level), .cancel = cancel};

    qp_validate_level(check->level, review, check->problems);
}

static void finish_full_check(gpointer panel, gpointer check)
{
    show_check(panel, check);
}

static void run_check(gpointer data, const QpCancelFlag *cancel)
{
    Check *check = data;
    QpValidateOptions review = {
        .warns = true, .cancel = cancel, .seconds_for_replies = seconds_for_replies};

    check->tally = qp_validate_level(check->level, review, check->problems);
}

static Check *new_check(const QpLevel *level)
{
    return g_memdup2(&(Check){qp_level_copy(level), qp_problems_new()}, sizeof(Check));
}

static void check_if_changed(QpProblemsPanel *self);

/* A simulation or a hard computer takes seconds, so nothing else waits for them. */
static void finish_check(gpointer panel, gpointer check)
{
    static const QpAsyncTaskFuncs errand = {run_full_check, finish_full_check, free_check};
    QpProblemsPanel *self = panel;

    show_check(self, check);
    g_signal_emit(self, checked_signal, 0, self->shown);
    check_if_changed(self);
    if (self->checking == NULL &&
        (((const Check *)check)->tally.unchecked > 0 ||
         (qp_level_has_board(self->checked) && qp_level_expects_win_rate(self->checked))))
        qp_async_task_start(&self->simulating, &errand, self, new_check(self->checked));
}

/* Checks take time in proportion to the board, so they run on a snapshot, off this thread. */
static void check_if_changed(QpProblemsPanel *self)
{
    static const QpAsyncTaskFuncs errand = {run_check, finish_check, free_check};
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL || self->checking != NULL || qp_editor_context_in_stroke(self->context) ||
        (self->checked != NULL && qp_level_same(level, self->checked)))
        return;

    g_clear_pointer(&self->checked, qp_level_free);
    self->checked = qp_level_copy(level);
    qp_async_task_cancel(&self->simulating);
    qp_async_task_start(&self->checking, &errand, self, new_check(level));
}

static void on_row_activated(QpProblemsPanel *self, GtkListBoxRow *row)
{
    g_signal_emit(self, chosen_signal, 0,
                  qp_problems_get(self->shown, (guint)gtk_list_box_row_get_index(row)));
}

static void dispose(GObject *object)
{
    QpProblemsPanel *self = QP_PROBLEMS_PANEL(object);
    qp_async_task_cancel(&self->checking);
    qp_async_task_cancel(&self->simulating);
    g_clear_pointer(&self->checked, qp_level_free);
    g_clear_pointer(&self->shown, qp_problems_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_problems_panel_parent_class)->dispose(object);
}

static void qp_problems_panel_class_init(QpProblemsPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    checked_signal = g_signal_new("checked", QP_TYPE_PROBLEMS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    chosen_signal = g_signal_new("chosen", QP_TYPE_PROBLEMS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/problems-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, QpProblemsPanel, summary_icon);
    gtk_widget_class_bind_template_child(widget_class, QpProblemsPanel, summary_label);
    gtk_widget_class_bind_template_child(widget_class, QpProblemsPanel, empty_label);
    gtk_widget_class_bind_template_child(widget_class, QpProblemsPanel, list);
    gtk_widget_class_bind_template_child(widget_class, QpProblemsPanel, tab);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void qp_problems_panel_init(QpProblemsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void qp_problems_panel_follow(QpProblemsPanel *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    g_signal_connect_object(context, "changed", G_CALLBACK(check_if_changed), self,
                            G_CONNECT_SWAPPED);
}

void qp_problems_panel_check_again(QpProblemsPanel *self)
{
    qp_async_task_cancel(&self->checking);
    g_clear_pointer(&self->checked, qp_level_free);
    check_if_changed(self);
}

GtkWidget *qp_problems_panel_tab(QpProblemsPanel *self)
{
    return self->tab;
}
