#include "ui/panels/problems-panel.h"

#include "analysis/balance.h"
#include "analysis/validate.h"
#include "base/async-task.h"
#include "base/i18n.h"
#include "tools/list-item.h"
#include "ui/panels/problem-row.h"
#include "widgets/labels.h"

enum {
    MAX_ROWS = 100,
    MAX_UNUSED = 3,
};

/* The first check gives the computer this long to confirm its replies in the solutions. */
static const double seconds_for_replies = 0.2;

struct _QpProblemsPanel {
    GtkBox parent;
    GtkWidget *tab;
    GtkImage *summary_icon;
    GtkLabel *summary_label, *empty_label;
    GtkListBox *list;
    GListStore *rows; /* QpListItem, each with a QpProblem of its own */

    QpEditorContext *context;
    bool has_level_changed; /* since the latest check was started */
    QpAsyncTask *checking;
    QpAsyncTask *simulating;
};

G_DEFINE_FINAL_TYPE(QpProblemsPanel, qp_problems_panel, GTK_TYPE_BOX)

typedef struct {
    QpLevel *level;
    QpProblems *problems;
    QpSolutionTally tally;
} Check;

static guint chosen_signal;

static void free_check(gpointer data)
{
    Check *check = data;
    qp_level_free(check->level);
    g_clear_pointer(&check->problems, qp_problems_free);
    g_free(check);
}

static int compare_urgency(gconstpointer a, gconstpointer b)
{
    const QpProblem *pair[] = {a, b};
    int weights[2];

    for (int i = 0; i < 2; i++)
        weights[i] =
            qp_problem_is_reminder(pair[i]) + (pair[i]->check == &qp_unused_definition_check);
    return weights[0] - weights[1];
}

static QpProblem *copy_problem(const QpProblem *problem)
{
    QpProblem *copy = g_memdup2(problem, sizeof *problem);

    copy->message = g_strdup(problem->message);
    copy->record = problem->record != NULL ? qp_record_ref(problem->record) : NULL;
    return copy;
}

static void free_problem(gpointer data)
{
    QpProblem *problem = data;

    g_free(problem->message);
    g_clear_pointer(&problem->record, qp_record_unref);
    g_free(problem);
}

static gboolean is_same_problem(gconstpointer a, gconstpointer b)
{
    return g_str_equal(((const QpProblem *)a)->message, ((const QpProblem *)b)->message);
}

/* Lists sorted problems. A template brings many unused definitions, so those share one row. */
static void list_problems(QpProblemsPanel *self, const QpProblems *problems)
{
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    guint count = problems->listed->len;
    guint n_unused = 0;

    while (n_unused < count &&
           qp_problems_get(problems, count - n_unused - 1)->check == &qp_unused_definition_check)
        n_unused++;
    count -= n_unused > MAX_UNUSED ? n_unused : 0;
    for (guint i = 0; i < MIN(count, MAX_ROWS); i++)
        g_ptr_array_add(listed, copy_problem(qp_problems_get(problems, i)));
    if (n_unused > MAX_UNUSED) {
        g_autofree char *summary = g_strdup_printf(
            ngettext("%u definition is not used yet", "%u definitions are not used yet", n_unused),
            n_unused);
        g_ptr_array_add(listed, copy_problem(&(QpProblem){.check = &qp_unused_definition_check,
                                                          .cell = QP_NO_CELL,
                                                          .message = summary}));
    }
    qp_list_store_update(self->rows, listed, is_same_problem, free_problem);
}

static void show_row(QpProblemRow *row, QpListItem *item)
{
    qp_problem_row_show(row, qp_list_item_value(item));
}

static GtkWidget *new_row(gpointer item, gpointer data)
{
    GtkWidget *row = g_object_new(QP_TYPE_PROBLEM_ROW, NULL);

    qp_list_item_follow(item, G_CALLBACK(show_row), row);
    return row;
}

/* Shows a check's problems, and hands them to the context for the canvas to mark. */
static void show_check(QpProblemsPanel *self, Check *check)
{
    qp_label_take_text(self->summary_label,
                       qp_problems_describe_count(qp_problems_count_urgent(check->problems)));
    gtk_label_set_text(
        self->empty_label,
        qp_level_is_campaign(check->level)
            ? _("Levels are checked here as they are saved. Check (F8) includes unsaved changes.")
            : _("Every edit is checked. Whatever is wrong will be listed here."));
    qp_status_icon_show_worst(self->summary_icon, check->problems);
    g_array_sort(check->problems->listed, compare_urgency);
    list_problems(self, check->problems);
    qp_editor_context_set_problems(self->context, g_steal_pointer(&check->problems));
}

static void run_full_check(gpointer data, const QpCancelFlag *cancel)
{
    const Check *check = data;
    QpValidateOptions options = {
        .warns = true, .simulates = qp_level_has_board(check->level), .cancel = cancel};

    qp_validate_level(check->level, options, check->problems);
}

static void finish_full_check(gpointer panel, gpointer check)
{
    show_check(panel, check);
}

static void run_check(gpointer data, const QpCancelFlag *cancel)
{
    Check *check = data;
    QpValidateOptions options = {
        .warns = true, .cancel = cancel, .seconds_for_replies = seconds_for_replies};

    check->tally = qp_validate_level(check->level, options, check->problems);
}

static Check *new_check(const QpLevel *level)
{
    return g_memdup2(&(Check){qp_level_copy(level), qp_problems_new()}, sizeof(Check));
}

static void check_if_changed(QpProblemsPanel *self);

/* A simulation or a hard computer takes seconds, so those run afterwards, in a second check. */
static void finish_check(gpointer panel, gpointer data)
{
    static const QpAsyncTaskFuncs funcs = {run_full_check, finish_full_check, free_check};
    QpProblemsPanel *self = panel;
    Check *check = data;

    show_check(self, check);
    if (self->has_level_changed)
        check_if_changed(self);
    else if (check->tally.unchecked > 0 ||
             (qp_level_has_board(check->level) && qp_level_expects_win_rate(check->level)))
        qp_async_task_start(&self->simulating, &funcs, self, new_check(check->level));
}

/* Checks take time in proportion to the board, so they run on a copy, in the background. */
static void check_if_changed(QpProblemsPanel *self)
{
    static const QpAsyncTaskFuncs funcs = {run_check, finish_check, free_check};
    const QpLevel *level = qp_editor_context_level(self->context);
    if (!self->has_level_changed || level == NULL || self->checking != NULL ||
        qp_editor_context_in_stroke(self->context))
        return;

    self->has_level_changed = false;
    qp_async_task_cancel(&self->simulating);
    qp_async_task_start(&self->checking, &funcs, self, new_check(level));
}

static void on_context_changed(QpProblemsPanel *self, QpChanges changes)
{
    if (changes & QP_CHANGE_CURRENT_DOCUMENT) {
        qp_async_task_cancel(&self->checking);
        qp_async_task_cancel(&self->simulating);
    }
    self->has_level_changed |= (changes & QP_CHANGES_LEVEL) != 0;
    check_if_changed(self);
}

static void on_row_activated(QpProblemsPanel *self, GtkListBoxRow *row)
{
    g_autoptr(QpListItem) item =
        g_list_model_get_item(G_LIST_MODEL(self->rows), (guint)gtk_list_box_row_get_index(row));
    g_signal_emit(self, chosen_signal, 0, qp_list_item_value(item));
}

static void dispose(GObject *object)
{
    QpProblemsPanel *self = QP_PROBLEMS_PANEL(object);
    qp_async_task_cancel(&self->checking);
    qp_async_task_cancel(&self->simulating);
    g_clear_object(&self->rows);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_problems_panel_parent_class)->dispose(object);
}

static void qp_problems_panel_class_init(QpProblemsPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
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
    self->rows = g_list_store_new(QP_TYPE_LIST_ITEM);
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->rows), new_row, NULL, NULL);
}

void qp_problems_panel_follow(QpProblemsPanel *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_editor_context_subscribe(context,
                                QP_CHANGES_LEVEL | QP_CHANGE_STROKE | QP_CHANGE_CURRENT_DOCUMENT,
                                G_CALLBACK(on_context_changed), self);
}

void qp_problems_panel_check_again(QpProblemsPanel *self)
{
    qp_async_task_cancel(&self->checking);
    self->has_level_changed = true;
    check_if_changed(self);
}

GtkWidget *qp_problems_panel_tab(QpProblemsPanel *self)
{
    return self->tab;
}
