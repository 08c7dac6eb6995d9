#include "ui/panels/history-panel.h"

#include "base/i18n.h"
#include "ui/forms/list-scroll.h"

struct _QpHistoryPanel {
    GtkBox parent;
    GtkWidget *list;
    GtkStringList *rows; /* a row for the opened state, and then one for each command */
    GtkSingleSelection *selection;
    QpEditorContext *context;
    guint n_done;
    bool updating;
};

G_DEFINE_FINAL_TYPE(QpHistoryPanel, qp_history_panel, GTK_TYPE_BOX)

/* Only the rows that differ are replaced, since there may be thousands. */
static void show_labels(QpHistoryPanel *self, const GPtrArray *labels)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows)) - 1;
    g_autoptr(GPtrArray) added = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    guint kept = 0;

    while (kept < MIN(count, labels->len) &&
           g_str_equal(gtk_string_list_get_string(self->rows, kept + 1), labels->pdata[kept]))
        kept++;
    for (guint i = kept; i < labels->len; i++)
        g_ptr_array_add(added, labels->pdata[i]);
    gtk_string_list_splice(self->rows, kept + 1, count - kept, (const char *const *)added->pdata);
}

static void refresh(QpHistoryPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        qp_editor_context_document(self->context) == NULL)
        return;

    g_autoptr(GPtrArray) labels =
        qp_workspace_history(qp_editor_context_workspace(self->context),
                             qp_editor_context_document(self->context), &self->n_done);
    self->updating = true;
    show_labels(self, labels);
    gtk_single_selection_set_selected(self->selection, self->n_done);
    self->updating = false;
    qp_list_scroll_to_selected(self->list, self->selection);
}

/* The list is refreshed even if no step could be taken, which puts the selection back. */
static void on_selected(QpHistoryPanel *self)
{
    guint chosen = gtk_single_selection_get_selected(self->selection);
    if (self->updating || chosen == GTK_INVALID_LIST_POSITION || chosen == self->n_done)
        return;

    qp_editor_context_step_history_by(self->context, (int)chosen - (int)self->n_done);
    refresh(self);
}

static void dispose(GObject *object)
{
    QP_HISTORY_PANEL(object)->updating = true;
    g_clear_object(&QP_HISTORY_PANEL(object)->context);
    G_OBJECT_CLASS(qp_history_panel_parent_class)->dispose(object);
}

static void qp_history_panel_class_init(QpHistoryPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_history_panel_init(QpHistoryPanel *self)
{
    self->rows = gtk_string_list_new((const char *[]){_("As it was opened"), NULL});
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    self->list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection),
                                   gtk_builder_list_item_factory_new_from_resource(
                                       NULL, "/org/qipan/editor/panels/history-row.ui"));
    gtk_widget_add_css_class(self->list, "history");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("History"), -1);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", TRUE, NULL));
    g_signal_connect_swapped(self->selection, "notify::selected", G_CALLBACK(on_selected), self);
}

void qp_history_panel_follow(QpHistoryPanel *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_editor_context_subscribe(context, QP_CHANGE_HISTORY, G_CALLBACK(refresh), self);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
}
