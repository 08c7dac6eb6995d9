#include "ui/dialogs/build-dialog.h"

#include "base/i18n.h"
#include "ui/dialogs/message-dialog.h"

struct QpBuildDialog {
    AdwMessageDialog *dialog; /* holds a reference */
    GtkProgressBar *bar;      /* holds a reference */
    GCancellable *cancellable;
};

/* A step on its way to the main thread. */
typedef struct {
    GtkProgressBar *bar; /* holds a reference */
    char *text;
    double fraction;
} Update;

static void show_update(gpointer data)
{
    g_autofree Update *update = data;

    gtk_progress_bar_set_text(update->bar, update->text);
    gtk_progress_bar_set_fraction(update->bar, update->fraction);
    g_object_unref(update->bar);
    g_free(update->text);
}

static void on_step(QpBuildStep step, gpointer data)
{
    const QpBuildDialog *self = data;
    Update update = {g_object_ref(self->bar),
                     g_strdup_printf(_("Step %u of %u: %s"), step.number, step.count, step.name),
                     step.number / (step.count + 1.0)};

    g_idle_add_once(show_update, g_memdup2(&update, sizeof update));
}

QpBuildDialog *qp_build_dialog_open(GtkWindow *parent)
{
    QpBuildDialog *self = g_new0(QpBuildDialog, 1);

    self->cancellable = g_cancellable_new();
    self->bar = g_object_ref_sink(g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "text",
                                               _("Starting…"), "ellipsize", PANGO_ELLIPSIZE_END,
                                               "margin-top", 6, NULL));
    self->dialog = qp_message_dialog_ask(
        parent,
        (QpPrompt){
            _("Building the web player"),
            _("The first export builds it, which takes several minutes. Later ones are quick."),
            .cancel = _("_Cancel"), .extra = GTK_WIDGET(self->bar)},
        NULL, NULL);
    g_object_ref(self->dialog);
    g_signal_connect_object(self->dialog, "response", G_CALLBACK(g_cancellable_cancel),
                            self->cancellable, G_CONNECT_SWAPPED);

    /* The editor may be told to quit meanwhile, and must not wait for the build. */
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(g_cancellable_cancel),
                            self->cancellable, G_CONNECT_SWAPPED);
    return self;
}

QpBuildWatcher qp_build_dialog_watcher(QpBuildDialog *self)
{
    return (QpBuildWatcher){on_step, self, self->cancellable};
}

void qp_build_dialog_free(QpBuildDialog *self)
{
    gtk_window_close(GTK_WINDOW(self->dialog));
    g_object_unref(self->dialog);
    g_object_unref(self->bar);
    g_object_unref(self->cancellable);
    g_free(self);
}
