#include "dialogs/new-level.h"

#include "base/i18n.h"
#include "document/template.h"
#include "forms/rows.h"
#include "panels/level-form.h"

static const QpTemplate *template_of(GtkWidget *choice)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(choice));
    return &qp_templates[row != NULL ? gtk_list_box_row_get_index(row) : 0];
}

static void on_template_chosen(GtkWidget *choice, GtkListBoxRow *row, QpLevelForm *form)
{
    g_autofree char *title = g_strdup(qp_level_form_title(form));
    if (row != NULL)
        qp_level_form_show(form, title, template_of(choice)->grid);
}

static GtkWidget *new_choice(GtkWidget *form)
{
    GtkWidget *choice =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);

    for (const QpTemplate *entry = qp_templates; entry->name != NULL; entry++)
        gtk_list_box_append(
            GTK_LIST_BOX(choice),
            g_object_new(GTK_TYPE_LABEL, "label", _(entry->name), "xalign", 0.0, NULL));
    gtk_list_box_select_row(GTK_LIST_BOX(choice),
                            gtk_list_box_get_row_at_index(GTK_LIST_BOX(choice), 0));
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"),
                                   -1);
    gtk_widget_add_css_class(choice, "dialog-choice");
    g_signal_connect_object(choice, "row-selected", G_CALLBACK(on_template_chosen), form,
                            G_CONNECT_DEFAULT);
    return choice;
}

typedef struct {
    void (*made)(QpLevel *level, gpointer data);
    gpointer data;
} Request;

static void on_response(GtkDialog *dialog, int response, const Request *kept)
{
    GtkWidget *choice = gtk_widget_get_first_child(gtk_dialog_get_content_area(dialog));
    QpLevelForm *form = QP_LEVEL_FORM(gtk_widget_get_next_sibling(choice));
    Request request = *kept;
    QpLevel *level = NULL;

    if (response == GTK_RESPONSE_ACCEPT) {
        qp_level_form_finish(form);
        level = qp_template_new_level(template_of(choice), qp_level_form_title(form),
                                      qp_level_form_grid(form));
    }
    gtk_window_destroy(GTK_WINDOW(dialog));
    if (level != NULL)
        request.made(level, request.data);
}

void qp_new_level_dialog_run(GtkWindow *parent, const char *title,
                             void (*made)(QpLevel *level, gpointer data), gpointer data)
{
    GtkDialog *dialog = qp_form_dialog_new(parent, title, _("C_reate"));
    GtkWidget *content = gtk_dialog_get_content_area(dialog);
    GtkWidget *form = g_object_new(QP_TYPE_LEVEL_FORM, NULL);
    Request *request = g_memdup2(&(Request){made, data}, sizeof *request);

    qp_level_form_show(QP_LEVEL_FORM(form), "", qp_templates->grid);
    gtk_widget_add_css_class(form, "dialog-form");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(content), GTK_ORIENTATION_HORIZONTAL);
    gtk_box_append(GTK_BOX(content), new_choice(form));
    gtk_box_append(GTK_BOX(content), form);
    g_object_set_data_full(G_OBJECT(dialog), "request", request, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), request);
    gtk_window_present(GTK_WINDOW(dialog));
    qp_level_form_focus(QP_LEVEL_FORM(form));
}
