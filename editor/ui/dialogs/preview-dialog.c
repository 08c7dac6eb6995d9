#include "ui/dialogs/preview-dialog.h"

#include "base/i18n.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"
#include "widgets/thumbnail.h"

struct QpPreviewDialog {
    QpEditorContext *context;
    const char *command;
    QpPreviewEditFunc edit;
    gpointer options;
    QpEditorDialog *dialog; /* NULL once it closes, when its fields may still emit signals */
    GtkWidget *form, *remark;
    QpThumbnail *picture;
};

static void on_unmap(QpPreviewDialog *self)
{
    self->dialog = NULL;
}

static void on_accept(QpPreviewDialog *self)
{
    g_autofree char *remark = NULL;

    self->edit(qp_editor_context_begin(self->context, self->command), self->options, &remark);
    qp_editor_context_commit(self->context, false, NULL);
    if (remark != NULL)
        qp_editor_context_show_notice(self->context, remark);
    gtk_window_destroy(GTK_WINDOW(self->dialog));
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
                              qp_editor_dialog_new_form(parent, command, _("_Apply"), row),
                              gtk_box_new(GTK_ORIENTATION_VERTICAL, 6),
                              .picture = qp_thumbnail_new(400, 300)};
    gtk_widget_set_vexpand(GTK_WIDGET(self->picture), TRUE);
    gtk_box_append(GTK_BOX(result), GTK_WIDGET(self->picture));
    self->remark = qp_rows_add_note(result, "dim-label");
    gtk_widget_set_size_request(self->remark, -1, 40);
    gtk_widget_set_size_request(self->form, 260, -1);
    gtk_box_append(GTK_BOX(row), self->form);
    gtk_box_append(GTK_BOX(row), result);
    gtk_widget_add_css_class(row, "dialog-content");
    gtk_widget_add_css_class(row, "compact");
    g_object_set_data_full(G_OBJECT(self->dialog), "preview", self, g_free);
    g_object_set_data_full(G_OBJECT(self->dialog), "options", options, free_options);
    g_signal_connect_swapped(self->dialog, "unmap", G_CALLBACK(on_unmap), self);
    g_signal_connect_swapped(self->dialog, "accept", G_CALLBACK(on_accept), self);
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
    qp_editor_dialog_set_can_accept(self->dialog, self->edit(level, self->options, &remark));
    qp_label_set_text(GTK_LABEL(self->remark), remark != NULL ? remark : "");
    qp_thumbnail_show(self->picture, level);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->dialog)))
        gtk_window_present(GTK_WINDOW(self->dialog));
}
