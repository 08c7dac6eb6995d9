#include "ui/dialogs/preview-dialog.h"

#include "base/i18n.h"
#include "ui/forms/rows.h"
#include "widgets/thumbnail.h"

struct QpPreviewDialog {
    QpEditorContext *context;
    const char *command;
    QpPreviewEditFunc edit;
    gpointer options;
    GtkDialog *dialog; /* NULL once it is answered */
    GtkWidget *form, *remark;
    QpThumbnail *picture;
};

static void on_response(QpPreviewDialog *self, int response)
{
    GtkWindow *dialog = GTK_WINDOW(self->dialog);
    GtkWidget *focus = gtk_window_get_focus(dialog);
    GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    g_autofree char *remark = NULL;

    self->dialog = NULL;
    if (spin != NULL)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    if (response == GTK_RESPONSE_ACCEPT) {
        self->edit(qp_editor_context_begin(self->context, self->command), self->options, &remark);
        qp_editor_context_commit(self->context, false, NULL);
    }
    if (remark != NULL)
        qp_editor_context_show_notice(self->context, remark);
    gtk_window_destroy(dialog);
}

QpPreviewDialog *qp_preview_dialog_new(GtkWindow *parent, QpEditorContext *context,
                                       const char *command, QpPreviewEditFunc edit,
                                       gpointer options, GDestroyNotify free_options)
{
    QpPreviewDialog *self = g_new(QpPreviewDialog, 1);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 20);
    GtkWidget *result = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);

    *self = (QpPreviewDialog){context,
                              command,
                              edit,
                              options,
                              qp_form_dialog_new(parent, command, _("_Apply")),
                              gtk_box_new(GTK_ORIENTATION_VERTICAL, 6),
                              .picture = qp_thumbnail_new(400, 300)};
    gtk_widget_set_vexpand(GTK_WIDGET(self->picture), TRUE);
    gtk_box_append(GTK_BOX(result), GTK_WIDGET(self->picture));
    self->remark = qp_rows_add_note(result, "dim-label");
    gtk_widget_set_size_request(self->remark, -1, 40);
    gtk_box_append(GTK_BOX(row), self->form);
    gtk_box_append(GTK_BOX(row), result);
    gtk_widget_add_css_class(row, "dialog-form");
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(self->dialog)), row);
    g_object_set_data_full(G_OBJECT(self->dialog), "rehearsal", self, g_free);
    g_object_set_data_full(G_OBJECT(self->dialog), "options", options, free_options);
    g_signal_connect_swapped(self->dialog, "response", G_CALLBACK(on_response), self);
    return self;
}

GtkWidget *qp_preview_dialog_form(const QpPreviewDialog *self)
{
    return self->form;
}

void qp_preview_dialog_refresh(QpPreviewDialog *self)
{
    if (self->dialog == NULL)
        return;

    g_autoptr(QpLevel) level = qp_level_copy(qp_editor_context_level(self->context));
    g_autofree char *remark = NULL;
    gtk_dialog_set_response_sensitive(self->dialog, GTK_RESPONSE_ACCEPT,
                                      self->edit(level, self->options, &remark));
    gtk_label_set_text(GTK_LABEL(self->remark), remark != NULL ? remark : "");
    qp_thumbnail_show(self->picture, level);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->dialog)))
        gtk_window_present(GTK_WINDOW(self->dialog));
}
