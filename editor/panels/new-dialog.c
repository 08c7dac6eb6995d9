#include "panels/new-dialog.h"

#include "base/i18n.h"
#include "document/template.h"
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

static void on_response(GtkDialog *dialog, int response, QpBench *bench)
{
    GtkWidget *choice = gtk_widget_get_first_child(gtk_dialog_get_content_area(dialog));
    QpLevelForm *form = QP_LEVEL_FORM(gtk_widget_get_next_sibling(choice));

    if (response == GTK_RESPONSE_ACCEPT) {
        qp_level_form_finish(form);
        QpLevel *level = qp_template_new_level(template_of(choice), qp_level_form_title(form),
                                               qp_level_form_grid(form));
        qp_bench_add(bench, qp_document_new(level, NULL));
    }
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static gboolean on_key_pressed(GtkDialog *dialog, guint keyval)
{
    /* A spin button keeps Enter to itself, but here it should mean Create from every field. */
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(dialog));
    if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
        !(GTK_IS_TEXT(focus) || GTK_IS_LIST_BOX_ROW(focus)))
        return GDK_EVENT_PROPAGATE;
    gtk_dialog_response(dialog, GTK_RESPONSE_ACCEPT);
    return GDK_EVENT_STOP;
}

void qp_new_dialog_run(GtkWindow *parent, QpBench *bench)
{
    GtkWidget *dialog = gtk_dialog_new_with_buttons(
        _("New Level"), parent,
        GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT | GTK_DIALOG_USE_HEADER_BAR, _("_Cancel"),
        GTK_RESPONSE_CANCEL, _("C_reate"), GTK_RESPONSE_ACCEPT, NULL);
    GtkWidget *form = g_object_new(QP_TYPE_LEVEL_FORM, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    qp_level_form_show(QP_LEVEL_FORM(form), "", qp_templates->grid);
    gtk_widget_add_css_class(form, "dialog-form");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_dialog_get_content_area(GTK_DIALOG(dialog))),
                                   GTK_ORIENTATION_HORIZONTAL);
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(GTK_DIALOG(dialog))), new_choice(form));
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(GTK_DIALOG(dialog))), form);

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), dialog);
    gtk_widget_add_controller(dialog, keys);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), bench);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);
    gtk_window_set_resizable(GTK_WINDOW(dialog), FALSE);
    gtk_window_present(GTK_WINDOW(dialog));
    qp_level_form_focus(QP_LEVEL_FORM(form));
}
