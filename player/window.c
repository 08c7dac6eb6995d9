#include "window.h"

#include "base/i18n.h"
#include "formats/level-file.h"
#include "play/dialogs.h"
#include "play/play-view.h"
#include "play/samples.h"

struct _QpPlayerWindow {
    GtkApplicationWindow parent;
    GtkStack *pages;
    QpPlayView *view;
    GtkBox *sample_box;
    GMenu *samples_menu;

    GPtrArray *samples;
    char *last_path;
};

G_DEFINE_FINAL_TYPE(QpPlayerWindow, qp_player_window, GTK_TYPE_APPLICATION_WINDOW)

static bool play(QpPlayerWindow *self, const QpLevel *level, QpProblems *problems)
{
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);
    if (setup == NULL)
        return false;

    gtk_window_set_title(GTK_WINDOW(self), qp_level_title(level));
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->view));
    qp_seat_start(qp_play_view_seat(self->view), setup, qp_level_heading(level)->seed);
    return true;
}

void qp_player_window_open(QpPlayerWindow *self, const char *path, guint number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load_numbered(path, number, problems);

    if (level == NULL || !play(self, level, problems))
        qp_dialog_tell_refused(GTK_WINDOW(self), path, problems);
    g_free(self->last_path);
    self->last_path = g_strdup(path);
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path != NULL)
        qp_player_window_open(window, path, 1);
}

static void open_file(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_dialog_choose_file(GTK_WINDOW(widget), _("Open Level"), QP_PLAYER_WINDOW(widget)->last_path,
                          on_file_chosen, widget);
}

static void open_sample(GtkWidget *widget, const char *name, GVariant *index)
{
    QpPlayerWindow *self = QP_PLAYER_WINDOW(widget);
    g_autoptr(QpProblems) problems = qp_problems_new();
    play(self, self->samples->pdata[g_variant_get_uint32(index)], problems);
}

static void finalize(GObject *object)
{
    QpPlayerWindow *self = QP_PLAYER_WINDOW(object);
    g_ptr_array_unref(self->samples);
    g_free(self->last_path);
    G_OBJECT_CLASS(qp_player_window_parent_class)->finalize(object);
}

static void qp_player_window_class_init(QpPlayerWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(widget_class, "player.open", NULL, open_file);
    gtk_widget_class_install_action(widget_class, "player.sample", "u", open_sample);
    g_type_ensure(QP_TYPE_PLAY_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/player/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, view);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, sample_box);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, samples_menu);
}

static void qp_player_window_init(QpPlayerWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->samples = qp_samples_load();

    for (guint i = 0; i < self->samples->len; i++) {
        const char *title = qp_level_title(self->samples->pdata[i]);
        g_autofree char *action = g_strdup_printf("player.sample(uint32 %u)", i);
        GtkWidget *button = gtk_button_new_with_label(title);
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
        gtk_box_append(self->sample_box, button);
        g_menu_append(self->samples_menu, title, action);
    }
}

QpPlayerWindow *qp_player_window_new(GtkApplication *application)
{
    return g_object_new(QP_TYPE_PLAYER_WINDOW, "application", application, NULL);
}
