#include "ui/dialogs/new-level-dialog.h"

#include "base/i18n.h"
#include "document/template.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/panels/level-form.h"
#include "widgets/thumbnail.h"

enum {
    MAX_CELLS_PICTURED = 1 << 14,
};

typedef struct {
    GtkListBox *templates;
    QpLevelForm *form;
    QpThumbnail *picture;
    void (*made)(QpLevel *level, gpointer data);
    gpointer data;
} Request;

static const QpTemplate *template_of(const Request *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->templates);
    return qp_template_at(row != NULL ? gtk_list_box_row_get_index(row) : 0);
}

static QpLevel *make_level(const Request *self)
{
    return qp_template_new_level(template_of(self), qp_level_form_title(self->form),
                                 qp_level_form_grid(self->form));
}

static void show_picture(Request *self)
{
    bool is_small = qp_box_area(qp_grid_box(qp_level_form_grid(self->form))) <= MAX_CELLS_PICTURED;
    g_autoptr(QpLevel) level = is_small ? make_level(self) : NULL;

    qp_thumbnail_show(self->picture, level);
}

static void on_template_chosen(Request *self, GtkListBoxRow *row)
{
    if (row == NULL)
        return;

    g_autofree char *title = g_strdup(qp_level_form_title(self->form));
    qp_level_form_show(self->form, title, template_of(self)->grid);
    show_picture(self);
}

static GtkWidget *new_template_row(gpointer name, gpointer data)
{
    return g_object_new(GTK_TYPE_LABEL, "label", gtk_string_object_get_string(name), "xalign", 0.0,
                        NULL);
}

static GtkListBox *new_template_list(void)
{
    GtkListBox *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "css-classes",
                     (const char *[]){"navigation-sidebar", "template-list", NULL}, NULL);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

    for (guint i = 0; qp_template_at(i) != NULL; i++)
        gtk_string_list_append(names, _(qp_template_at(i)->name));
    gtk_list_box_bind_model(list, G_LIST_MODEL(names), new_template_row, NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"),
                                   -1);
    return list;
}

/* Disconnects the fields, which still emit signals while the dialog is destroyed. */
static void on_unmap(Request *self)
{
    g_signal_handlers_disconnect_by_data(self->form, self);
    g_signal_handlers_disconnect_by_data(self->templates, self);
}

static void on_accept(GtkWindow *dialog, const Request *self)
{
    Request request = *self;

    qp_level_form_finish(request.form);
    QpLevel *level = make_level(&request);
    gtk_window_destroy(dialog);
    request.made(level, request.data);
}

void qp_new_level_dialog_run(GtkWindow *parent, const char *title,
                             void (*made)(QpLevel *level, gpointer data), gpointer data)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 16, "width-request", 340, NULL);
    QpEditorDialog *dialog = qp_editor_dialog_new_form(parent, title, _("C_reate"), row);
    Request *self = g_new(Request, 1);

    *self = (Request){new_template_list(), g_object_new(QP_TYPE_LEVEL_FORM, NULL),
                      qp_thumbnail_new(200, 150), made, data};
    gtk_widget_add_css_class(column, "dialog-content");
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->picture));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->templates));
    gtk_box_append(GTK_BOX(row), column);
    g_object_set_data_full(G_OBJECT(dialog), "request", self, g_free);
    g_signal_connect_swapped(self->templates, "row-selected", G_CALLBACK(on_template_chosen), self);
    g_signal_connect_swapped(self->form, "reshaped", G_CALLBACK(show_picture), self);
    g_signal_connect_swapped(dialog, "unmap", G_CALLBACK(on_unmap), self);
    g_signal_connect(dialog, "accept", G_CALLBACK(on_accept), self);
    gtk_list_box_select_row(self->templates, gtk_list_box_get_row_at_index(self->templates, 0));
    gtk_window_present(GTK_WINDOW(dialog));
    qp_level_form_focus(self->form);
}
