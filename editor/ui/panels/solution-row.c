#include "ui/panels/solution-row.h"

#include "base/i18n.h"
#include "ui/forms/rows.h"
#include "ui/panels/problem-row.h"
#include "widgets/long-text.h"

struct _QpSolutionRow {
    AdwActionRow parent;
    GtkWidget *icon, *continue_button, *watch_button;
    QpListItem *item;
};

G_DEFINE_FINAL_TYPE(QpSolutionRow, qp_solution_row, ADW_TYPE_ACTION_ROW)

static void show_result(QpSolutionRow *self)
{
    static const char *const styles[] = {[QP_REPLAY_WINS] = "success",
                                         [QP_REPLAY_UNCHECKED] = "dim-label",
                                         [QP_REPLAY_STALE] = "warning",
                                         [QP_REPLAY_FAILS] = "error",
                                         [QP_REPLAY_UNTRIED] = "dim-label"};
    const QpReplayResult *result = qp_list_item_value(self->item);
    g_autofree char *title = g_strdup_printf("%u. %s", result->number, result->description);

    qp_row_set_title(ADW_PREFERENCES_ROW(self), title);
    qp_widget_set_tooltip(GTK_WIDGET(self), title);
    qp_status_icon_show(GTK_IMAGE(self->icon), styles[result->status]);
    gtk_widget_set_visible(self->continue_button, result->status == QP_REPLAY_FAILS);
    gtk_widget_set_visible(self->watch_button, result->status != QP_REPLAY_UNTRIED);
}

/* A handler may update the list, so the solution is referenced for the length of the signal. */
static void on_clicked(QpSolutionRow *self, GObject *button)
{
    const QpReplayResult *result = qp_list_item_value(self->item);
    g_autoptr(QpRecord) solution = qp_record_ref(result->solution);

    g_signal_emit_by_name(self, g_object_get_data(button, "signal"), solution);
}

static GtkWidget *add_button(QpSolutionRow *self, const char *signal, const char *label,
                             const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

    g_object_set_data(G_OBJECT(button), "signal", (gpointer)signal);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), button);
    return button;
}

static void finalize(GObject *object)
{
    g_object_unref(QP_SOLUTION_ROW(object)->item);
    G_OBJECT_CLASS(qp_solution_row_parent_class)->finalize(object);
}

static void qp_solution_row_class_init(QpSolutionRowClass *klass)
{
    static const char *const signals[] = {"watch", "continue", "delete"};

    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], QP_TYPE_SOLUTION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void qp_solution_row_init(QpSolutionRow *self)
{
    self->icon = gtk_image_new();
    adw_action_row_add_prefix(ADW_ACTION_ROW(self), self->icon);
    self->continue_button =
        add_button(self, "continue", _("Continue"),
                   _("Play on from its last good action, and keep the new win in its place"));
    self->watch_button = add_button(self, "watch", _("Watch"), _("See it played on the board"));
    add_button(self, "delete", _("Delete"), _("Take this solution out of the level"));
}

GtkWidget *qp_solution_row_new(QpListItem *item)
{
    QpSolutionRow *self =
        g_object_new(QP_TYPE_SOLUTION_ROW, "title-lines", 2, "focusable", FALSE, NULL);

    self->item = g_object_ref(item);
    qp_list_item_follow(item, G_CALLBACK(show_result), self);
    return GTK_WIDGET(self);
}
