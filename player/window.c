#include "window.h"

#include "base/i18n.h"
#include "play/dialogs.h"
#include "play/game-view.h"
#include "play/samples.h"

struct _QpPlayerWindow {
    GtkApplicationWindow parent;
    GtkHeaderBar *header;
    QpGameView *view;
};

G_DEFINE_FINAL_TYPE(QpPlayerWindow, qp_player_window, GTK_TYPE_APPLICATION_WINDOW)

void qp_player_window_open(QpPlayerWindow *self, const char *path, guint number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection =
        path != NULL ? qp_collection_load(path, problems) : qp_samples_load();

    number = number == 0 && collection != NULL && qp_collection_count(collection) == 1 ? 1 : number;
    g_autoptr(QpSetup) setup = collection != NULL && number > 0
                                   ? qp_collection_set_up(collection, number, problems)
                                   : NULL;
    if (collection != NULL && (setup != NULL || qp_collection_count(collection) > 1))
        qp_game_view_show(self->view, g_steal_pointer(&collection), path);
    if (setup != NULL)
        qp_game_view_enter(self->view, number - 1);
    else if (problems->errors > 0)
        qp_dialog_tell_refused(GTK_WINDOW(self), path != NULL ? path : _("Samples"), problems);
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path != NULL)
        qp_player_window_open(window, path, 0);
}

static void open_file(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_dialog_choose_file(GTK_WINDOW(widget), _("Open Level"),
                          qp_game_view_path(QP_PLAYER_WINDOW(widget)->view), on_file_chosen,
                          widget);
}

static void open_samples(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_game_view_show(QP_PLAYER_WINDOW(widget)->view, qp_samples_load(), NULL);
}

static void qp_player_window_class_init(QpPlayerWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_install_action(widget_class, "player.open", NULL, open_file);
    gtk_widget_class_install_action(widget_class, "player.samples", NULL, open_samples);

    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/player/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, header);
}

static void qp_player_window_init(QpPlayerWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

QpPlayerWindow *qp_player_window_present(GtkApplication *application)
{
    QpPlayerWindow *self = g_object_new(QP_TYPE_PLAYER_WINDOW, "application", application, NULL);
    QpProgress *progress = qp_progress_new(NULL);
    g_autoptr(GError) error = NULL;

    qp_progress_load(progress, &error);
    self->view = qp_game_view_new(GTK_WINDOW(self), self->header, progress);
    qp_game_view_show(self->view, qp_samples_load(), NULL);
    gtk_window_present(GTK_WINDOW(self));
    qp_game_view_complain(self->view, error);
    return self;
}
