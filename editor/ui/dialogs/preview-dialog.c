#include "ui/dialogs/preview-dialog.h"

#include "base/i18n.h"
#include "ui/forms/rows.h"
#include "widgets/thumbnail.h"

struct QpRehearsal {
    QpBench *bench;
    const char *command;
    QpRehearsed edit;
    gpointer options;
    GtkDialog *dialog; /* NULL once it is answered */
    GtkWidget *form, *remark;
    QpThumbnail *picture;
};

static void on_response(QpRehearsal *self, int response)
{
    GtkWindow *dialog = GTK_WINDOW(self->dialog);
    GtkWidget *focus = gtk_window_get_focus(dialog);
    GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    g_autofree char *remark = NULL;

    self->dialog = NULL;
    if (spin != NULL)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    if (response == GTK_RESPONSE_ACCEPT) {
        self->edit(qp_bench_begin(self->bench, self->command), self->options, &remark);
        qp_bench_commit(self->bench, false, NULL);
    }
    if (remark != NULL)
        qp_bench_tell(self->bench, remark);
    gtk_window_destroy(dialog);
}

QpRehearsal *qp_rehearsal_new(GtkWindow *parent, QpBench *bench, const char *command,
                              QpRehearsed edit, gpointer options, GDestroyNotify free_options)
{
    QpRehearsal *self = g_new(QpRehearsal, 1);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 20);
    GtkWidget *result = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);

    *self = (QpRehearsal){bench,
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

GtkWidget *qp_rehearsal_form(const QpRehearsal *self)
{
    return self->form;
}

void qp_rehearsal_refresh(QpRehearsal *self)
{
    if (self->dialog == NULL)
        return;

    g_autoptr(QpLevel) level = qp_level_copy(qp_bench_level(self->bench));
    g_autofree char *remark = NULL;
    gtk_dialog_set_response_sensitive(self->dialog, GTK_RESPONSE_ACCEPT,
                                      self->edit(level, self->options, &remark));
    gtk_label_set_text(GTK_LABEL(self->remark), remark != NULL ? remark : "");
    qp_thumbnail_show(self->picture, level);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->dialog)))
        gtk_window_present(GTK_WINDOW(self->dialog));
}
