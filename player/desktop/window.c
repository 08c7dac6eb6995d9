#include "window.h"

#include "widgets/screen-view.h"

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
};

static void on_fullscreened(GtkWindow *window, GParamSpec *spec, QpSession *session)
{
    qp_session_note_fullscreen(session, gtk_window_is_fullscreen(window));
}

static void add_close_shortcut(GtkWidget *window)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>q|<Control>w"),
                         gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, shortcuts);
}

void qp_player_window_present(GtkApplication *application, QpSession *session)
{
    GtkWindow *window =
        g_object_new(GTK_TYPE_APPLICATION_WINDOW, "application", application, "default-width",
                     DEFAULT_WIDTH, "default-height", DEFAULT_HEIGHT, NULL);

    gtk_window_set_child(window, GTK_WIDGET(qp_screen_view_new(session, window)));
    add_close_shortcut(GTK_WIDGET(window));
    g_signal_connect(window, "notify::fullscreened", G_CALLBACK(on_fullscreened), session);
    gtk_window_present(window);
}
