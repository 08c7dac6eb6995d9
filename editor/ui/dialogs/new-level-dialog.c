#include "ui/dialogs/new-level-dialog.h"

#include "base/i18n.h"
#include "document/template.h"
#include "ui/forms/rows.h"
#include "ui/panels/level-form.h"
#include "widgets/thumbnail.h"

enum {
    MOST_CELLS_PICTURED = 1 << 14,
};

typedef struct {
    GtkListBox *choice;
    QpLevelForm *form;
    QpThumbnail *picture;
    void (*made)(QpLevel *level, gpointer data);
    gpointer data;
} Request;

static const QpTemplate *template_of(const Request *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->choice);
    return qp_template_at(row != NULL ? gtk_list_box_row_get_index(row) : 0);
}

static QpLevel *make_level(const Request *self)
{
    return qp_template_new_level(template_of(self), qp_level_form_title(self->form),
                                 qp_level_form_grid(self->form));
}

static void show_picture(Request *self)
{
    bool is_small = qp_box_area(qp_grid_box(qp_level_form_grid(self->form))) <= MOST_CELLS_PICTURED;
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

static GtkListBox *new_choice(void)
{
    GtkListBox *choice =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);

    for (guint i = 0; qp_template_at(i) != NULL; i++)
        gtk_list_box_append(choice, g_object_new(GTK_TYPE_LABEL, "label",
                                                 _(qp_template_at(i)->name), "xalign", 0.0, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"),
                                   -1);
    gtk_widget_add_css_class(GTK_WIDGET(choice), "dialog-choice");
    return choice;
}

static void on_response(GtkDialog *dialog, int response, Request *kept)
{
    Request request = *kept;
    QpLevel *level = NULL;

    g_signal_handlers_disconnect_by_data(request.form, kept);
    if (response == GTK_RESPONSE_ACCEPT) {
        qp_level_form_finish(request.form);
        level = make_level(&request);
    }
    gtk_window_destroy(GTK_WINDOW(dialog));
    if (level != NULL)
        request.made(level, request.data);
}

void qp_new_level_dialog_run(GtkWindow *parent, const char *title,
                             void (*made)(QpLevel *level, gpointer data), gpointer data)
{
    GtkDialog *dialog = qp_form_dialog_new(parent, title, _("C_reate"));
    GtkBox *content = GTK_BOX(gtk_dialog_get_content_area(dialog));
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 16);
    Request *self = g_new(Request, 1);

    *self = (Request){new_choice(), g_object_new(QP_TYPE_LEVEL_FORM, NULL),
                      qp_thumbnail_new(200, 150), made, data};
    gtk_widget_add_css_class(column, "dialog-form");
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->picture));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(content), GTK_ORIENTATION_HORIZONTAL);
    gtk_box_append(content, GTK_WIDGET(self->choice));
    gtk_box_append(content, column);
    g_object_set_data_full(G_OBJECT(dialog), "request", self, g_free);
    g_signal_connect_swapped(self->choice, "row-selected", G_CALLBACK(on_template_chosen), self);
    g_signal_connect_swapped(self->form, "reshaped", G_CALLBACK(show_picture), self);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), self);
    gtk_list_box_select_row(self->choice, gtk_list_box_get_row_at_index(self->choice, 0));
    gtk_window_present(GTK_WINDOW(dialog));
    qp_level_form_focus(self->form);
}
