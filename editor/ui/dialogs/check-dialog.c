#include "ui/dialogs/check-dialog.h"

#include "base/async-task.h"
#include "base/i18n.h"
#include "tools/list-item.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/rows.h"
#include "ui/panels/problem-row.h"
#include "widgets/labels.h"

enum {
    MAX_PROBLEMS_PER_ITEM = 5,
    MAX_ITEMS = 100, /* Of a longer plan, only the items with problems are listed. */
};

/* One row of the list: an item's heading, one of its problems, or a count of unlisted problems. */
typedef struct {
    QpBatchItem *item; /* NULL for the count of problems in unlisted items */
    const QpProblem *problem;
    guint n_more;
} Line;

typedef struct {
    GtkWindow *editor;
    GPtrArray *plan;
    QpCheckResultChosen chosen;
    GtkLabel *summary;
    GtkListBox *list;
    GListStore *store;
    GPtrArray *lines; /* the values in the store */
    QpAsyncTask *checking;
    guint n_checked, n_faulty, n_unsolved; /* of the items */
    guint n_problems, n_unlisted;          /* of the problems */
} CheckDialog;

static char *describe_result(const QpBatchItem *item)
{
    guint count = qp_problems_count_urgent(item->problems);
    guint won = item->tally.won;

    if (count == 0 && won > 0)
        return g_strdup_printf(ngettext("%u solution wins", "%u solutions win", won), won);
    if (count == 0 && qp_batch_item_lacks_solution(item))
        return g_strdup(_("No solution yet"));
    return qp_problems_describe_count(count);
}

static GtkWidget *new_action_row(const char *title, const char *style)
{
    GtkWidget *row = adw_action_row_new();

    qp_row_set_title(ADW_PREFERENCES_ROW(row), title);
    gtk_widget_add_css_class(row, style);
    return row;
}

static GtkWidget *new_heading_row(const QpBatchItem *item)
{
    GtkWidget *row = new_action_row(item->title, "check-item");
    GtkWidget *icon = gtk_image_new();
    g_autofree char *result = describe_result(item);

    qp_status_icon_show_worst(GTK_IMAGE(icon), item->problems);
    if (qp_problems_count_urgent(item->problems) == 0 && qp_batch_item_lacks_solution(item))
        gtk_widget_set_css_classes(icon, (const char *[]){"dim-label", NULL});
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), icon);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_label_new(result));
    return row;
}

static GtkWidget *new_more_row(guint count)
{
    g_autofree char *title =
        g_strdup_printf(ngettext("And %u more problem", "And %u more problems", count), count);
    return new_action_row(title, "dim-label");
}

static GtkWidget *new_row(gpointer list_item, gpointer data)
{
    const Line *line = qp_list_item_value(list_item);
    GtkWidget *row = NULL;

    if (line->problem != NULL)
        row = qp_problem_row_new(line->problem);
    else
        row = line->n_more > 0 ? new_more_row(line->n_more) : new_heading_row(line->item);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), line->item != NULL);
    return row;
}

static void add_line(CheckDialog *self, Line line)
{
    g_ptr_array_add(self->lines, g_memdup2(&line, sizeof line));
}

static void show_lines(CheckDialog *self)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();

    g_ptr_array_extend(values, self->lines, NULL, NULL);
    qp_list_store_update(self->store, values, g_direct_equal, NULL);
}

static void list_item(CheckDialog *self, QpBatchItem *item, guint n_problems)
{
    guint heading = self->lines->len;
    guint n_listed = 0;

    add_line(self, (Line){item});
    for (guint i = 0; i < item->problems->listed->len && n_listed < MAX_PROBLEMS_PER_ITEM; i++) {
        const QpProblem *problem = qp_problems_get(item->problems, i);
        if (!qp_problem_is_reminder(problem)) {
            add_line(self, (Line){item, problem});
            n_listed++;
        }
    }
    if (n_problems > n_listed)
        add_line(self, (Line){item, .n_more = n_problems - n_listed});
    show_lines(self);

    /* The first row has the focus until the first problem takes it, so Enter leads there. */
    bool has_first_problem = n_listed > 0 && self->n_faulty == 1;
    if (heading == 0 || has_first_problem)
        gtk_widget_grab_focus(GTK_WIDGET(
            gtk_list_box_get_row_at_index(self->list, (int)heading + has_first_problem)));
}

static void show_summary(CheckDialog *self)
{
    if (self->n_unlisted > 0) {
        add_line(self, (Line){.n_more = self->n_unlisted});
        show_lines(self);
    }
    qp_label_take_text(
        self->summary,
        self->n_problems == 0 && self->n_unsolved > 0
            ? g_strdup_printf(_("No problems. Levels with no solution yet: %u"), self->n_unsolved)
            : qp_problems_describe_count(self->n_problems));
}

static void check_next(CheckDialog *self);

static void check_item(gpointer item, const QpCancelFlag *cancel)
{
    qp_batch_item_check(item, cancel);
}

static void on_checked(gpointer dialog, gpointer data)
{
    CheckDialog *self = dialog;
    QpBatchItem *item = data;
    guint n_problems = qp_problems_count_urgent(item->problems);

    self->n_checked++;
    self->n_faulty += n_problems > 0;
    self->n_problems += n_problems;
    self->n_unsolved += qp_batch_item_lacks_solution(item);
    if ((n_problems > 0 ? self->n_faulty : self->plan->len) <= MAX_ITEMS)
        list_item(self, item, n_problems);
    else
        self->n_unlisted += n_problems;
    check_next(self);
}

static void check_next(CheckDialog *self)
{
    static const QpAsyncTaskFuncs task = {check_item, on_checked,
                                          (GDestroyNotify)qp_batch_item_unref};

    if (self->n_checked == self->plan->len) {
        show_summary(self);
        return;
    }
    qp_label_take_text(self->summary, g_strdup_printf(_("Checking %u of %u…"), self->n_checked + 1,
                                                      self->plan->len));
    qp_async_task_start(&self->checking, &task, self,
                        qp_batch_item_ref(self->plan->pdata[self->n_checked]));
}

/* The dialog closes first, so that opening the level may show a dialog of its own. */
static void on_row_activated(const CheckDialog *self, GtkListBoxRow *row)
{
    Line line = *(const Line *)self->lines->pdata[gtk_list_box_row_get_index(row)];
    g_autoptr(QpBatchItem) item = qp_batch_item_ref(line.item);
    QpCheckResultChosen chosen = self->chosen;
    GtkWindow *editor = self->editor;

    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(row))));
    chosen(editor, item, line.problem);
}

static void stop(CheckDialog *self)
{
    qp_async_task_cancel(&self->checking);
}

static void free_dialog(gpointer data)
{
    CheckDialog *self = data;

    g_object_unref(self->store);
    g_ptr_array_unref(self->lines);
    g_ptr_array_unref(self->plan);
    g_free(self);
}

void qp_check_dialog_show(GtkWindow *editor, GPtrArray *plan, QpCheckResultChosen chosen)
{
    CheckDialog *self = g_memdup2(&(CheckDialog){editor, plan, chosen}, sizeof *self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->summary = qp_label_new_line("title-4");
    self->list = qp_editor_dialog_new_list();
    self->store = g_list_store_new(QP_TYPE_LIST_ITEM);
    self->lines = g_ptr_array_new_with_free_func(g_free);
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->store), new_row, NULL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->summary), "dialog-bar");
    gtk_widget_set_css_classes(box, (const char *[]){"check-results", "compact", NULL});
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->summary));
    gtk_box_append(GTK_BOX(box), qp_editor_dialog_new_scroller(GTK_WIDGET(self->list)));
    g_object_set_data_full(G_OBJECT(box), "check-dialog", self, free_dialog);
    g_signal_connect_swapped(box, "unrealize", G_CALLBACK(stop), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    qp_editor_dialog_show_page(editor, _("Check"), box);
    check_next(self);
}
