#include "ui/dialogs/check-dialog.h"

#include "base/async-task.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/panels/problem-row.h"
#include "widgets/labels.h"

enum {
    MOST_PROBLEMS_A_FINDING = 5,
    MOST_FINDINGS = 100, /* Of a longer plan, only those with problems are listed. */
};

typedef struct {
    GtkWindow *editor;
    GPtrArray *plan;
    QpFindingChoice chosen;
    GtkLabel *summary;
    GtkListBox *list;
    QpAsyncTask *checking;
    guint n_made, n_faulty, n_unproved;
    guint n_problems, n_left_out;
} CheckDialog;

static char *word_finding(const QpBatchItem *finding)
{
    guint count = qp_problems_count_urgent(finding->problems);
    guint won = finding->tally.won;

    if (count == 0 && won > 0)
        return g_strdup_printf(ngettext("%u solution wins", "%u solutions win", won), won);
    if (count == 0 && qp_batch_item_lacks_solution(finding))
        return g_strdup(_("No solution yet"));
    return qp_problems_describe_count(count);
}

static GtkWidget *new_heading_row(const QpBatchItem *finding)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon = gtk_image_new();
    GtkLabel *title = qp_label_new_line("heading");
    g_autofree char *words = word_finding(finding);

    qp_status_icon_show_worst(GTK_IMAGE(icon), finding->problems);
    if (qp_problems_count_urgent(finding->problems) == 0 && qp_batch_item_lacks_solution(finding))
        gtk_widget_set_css_classes(icon, (const char *[]){"dim-label", NULL});
    g_object_set(title, "label", finding->title, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(title));
    gtk_box_append(GTK_BOX(box), gtk_label_new(words));

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_widget_add_css_class(row, "finding");
    return row;
}

static GtkWidget *new_more_row(guint count)
{
    GtkLabel *label = qp_label_new_line("dim-label");

    qp_label_take_text(
        label,
        g_strdup_printf(ngettext("And %u more problem", "And %u more problems", count), count));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE, NULL);
}

static GtkWidget *add_row(CheckDialog *self, GtkWidget *row, QpBatchItem *finding,
                          const QpProblem *problem)
{
    g_object_set_data(G_OBJECT(row), "finding", finding);
    g_object_set_data(G_OBJECT(row), "problem", (gpointer)problem);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_list_box_append(self->list, row);
    return row;
}

/* The first problem of all takes the keys. */
static void list_finding(CheckDialog *self, QpBatchItem *finding, guint n_problems)
{
    GtkWidget *heading = add_row(self, new_heading_row(finding), finding, NULL);
    guint n_rows = 0;

    if (gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(heading)) == 0)
        gtk_widget_grab_focus(heading);
    for (guint i = 0; i < finding->problems->listed->len && n_rows < MOST_PROBLEMS_A_FINDING; i++) {
        const QpProblem *problem = qp_problems_get(finding->problems, i);
        if (qp_problem_is_reminder(problem))
            continue;

        GtkWidget *row = add_row(self, qp_problem_row_new(problem), finding, problem);
        if (n_rows++ == 0 && self->n_faulty == 1)
            gtk_widget_grab_focus(row);
    }
    if (n_problems > n_rows)
        add_row(self, new_more_row(n_problems - n_rows), finding, NULL);
}

static void sum_up(const CheckDialog *self)
{
    if (self->n_left_out > 0)
        gtk_list_box_append(self->list, new_more_row(self->n_left_out));
    qp_label_take_text(
        self->summary,
        self->n_problems == 0 && self->n_unproved > 0
            ? g_strdup_printf(_("No problems. Levels with no solution yet: %u"), self->n_unproved)
            : qp_problems_describe_count(self->n_problems));
}

static void check_next(CheckDialog *self);

static void make_finding(gpointer finding, const QpCancelFlag *cancel)
{
    qp_batch_item_check(finding, cancel);
}

static void on_made(gpointer checkup, gpointer data)
{
    CheckDialog *self = checkup;
    QpBatchItem *finding = data;
    guint n_problems = qp_problems_count_urgent(finding->problems);

    self->n_made++;
    self->n_faulty += n_problems > 0;
    self->n_problems += n_problems;
    self->n_unproved += qp_batch_item_lacks_solution(finding);
    if ((n_problems > 0 ? self->n_faulty : self->plan->len) <= MOST_FINDINGS)
        list_finding(self, finding, n_problems);
    else
        self->n_left_out += n_problems;
    check_next(self);
}

static void check_next(CheckDialog *self)
{
    static const QpAsyncTaskFuncs errand = {make_finding, on_made,
                                            (GDestroyNotify)qp_batch_item_unref};

    if (self->n_made == self->plan->len) {
        sum_up(self);
        return;
    }
    qp_label_take_text(self->summary,
                       g_strdup_printf(_("Checking %u of %u…"), self->n_made + 1, self->plan->len));
    qp_async_task_start(&self->checking, &errand, self,
                        qp_batch_item_ref(self->plan->pdata[self->n_made]));
}

/* The window goes first, so that opening the level may show a dialog of its own. */
static void on_row_activated(const CheckDialog *self, GObject *row)
{
    g_autoptr(QpBatchItem) finding = qp_batch_item_ref(g_object_get_data(row, "finding"));
    const QpProblem *problem = g_object_get_data(row, "problem");
    QpFindingChoice chosen = self->chosen;
    GtkWindow *editor = self->editor;

    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(row))));
    chosen(editor, finding, problem);
}

static void stop(CheckDialog *self)
{
    qp_async_task_cancel(&self->checking);
}

static void free_checkup(gpointer data)
{
    g_ptr_array_unref(((CheckDialog *)data)->plan);
    g_free(data);
}

void qp_check_dialog_show(GtkWindow *editor, GPtrArray *plan, QpFindingChoice chosen)
{
    CheckDialog *self = g_memdup2(&(CheckDialog){editor, plan, chosen}, sizeof *self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->summary = qp_label_new_line("title-4");
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "problems");
    gtk_widget_add_css_class(box, "checkup");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->summary));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    g_object_set_data_full(G_OBJECT(box), "checkup", self, free_checkup);
    g_signal_connect_swapped(box, "unrealize", G_CALLBACK(stop), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    qp_editor_dialog_show_page(editor, _("Check"), box);
    check_next(self);
}
