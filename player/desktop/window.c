#include "window.h"

#include "widgets/screen-view.h"

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
};

typedef struct {
    GtkBox *title_box, *body; /* the header bar's two places */
    GtkWidget *header;
    QpSession *session;
} Parts;

/* GTK hides the title bar in full screen, and with it the way back, so the header bar moves out. */
static void on_fullscreened(GtkWindow *window, GParamSpec *spec, const Parts *parts)
{
    bool is_fullscreen = gtk_window_is_fullscreen(window);
    g_autoptr(GtkWidget) header = g_object_ref(parts->header);

    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(header)), header);
    gtk_box_prepend(is_fullscreen ? parts->body : parts->title_box, header);
    qp_session_note_fullscreen(parts->session, is_fullscreen);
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
    Parts *parts = g_new(Parts, 1);

    *parts =
        (Parts){GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)),
                GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)), gtk_header_bar_new(), session};
    GtkWindow *window = g_object_new(
        GTK_TYPE_APPLICATION_WINDOW, "application", application, "default-width", DEFAULT_WIDTH,
        "default-height", DEFAULT_HEIGHT, "titlebar", parts->title_box, "child", parts->body, NULL);

    gtk_box_append(parts->title_box, parts->header);
    gtk_box_append(parts->body,
                   GTK_WIDGET(qp_screen_view_new(session, window, GTK_HEADER_BAR(parts->header))));
    add_close_shortcut(GTK_WIDGET(window));
    g_object_set_data_full(G_OBJECT(window), "parts", parts, g_free);
    g_signal_connect(window, "notify::fullscreened", G_CALLBACK(on_fullscreened), parts);
    gtk_window_present(window);
}
