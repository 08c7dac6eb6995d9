#include "ui/window-layout.h"
#include "base/settings.h"

enum {
    MAX_SIDE = 16384,
};

static int size_named(const char *name, int fallback)
{
    return MIN(qp_settings_get(QP_SETTINGS_EDITOR, name, fallback), MAX_SIDE);
}

static int length_of(GtkPaned *paned)
{
    return gtk_widget_get_size(GTK_WIDGET(paned),
                               gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)));
}

/* Returns the size of a pane's end panel, which unlike the position suits a window of any size. */
static int end_size(GtkPaned *paned, const char *name, int fallback)
{
    return length_of(paned) > 0 ? length_of(paned) - gtk_paned_get_position(paned)
                                : size_named(name, fallback);
}

static gboolean place_end(GtkWidget *paned, GdkFrameClock *clock, gpointer size)
{
    if (length_of(GTK_PANED(paned)) == 0 && gtk_widget_get_mapped(paned))
        return G_SOURCE_CONTINUE;
    if (length_of(GTK_PANED(paned)) > 0)
        gtk_paned_set_position(GTK_PANED(paned),
                               length_of(GTK_PANED(paned)) - GPOINTER_TO_INT(size));
    return G_SOURCE_REMOVE;
}

static void on_first_map(GtkWidget *paned, gpointer size)
{
    g_signal_handlers_disconnect_by_func(paned, on_first_map, size);
    gtk_widget_add_tick_callback(paned, place_end, size, NULL);
}

static void store(GtkWindow *window, const QpPanes *panes)
{
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(window, &width, &height);
    qp_settings_set(QP_SETTINGS_EDITOR,
                    (QpSetting[]){
                        {"width", width},
                        {"height", height},
                        {"maximized", gtk_window_is_maximized(window)},
                        {"palette", gtk_paned_get_position(panes->palette)},
                        {"inspector", end_size(panes->inspector, "inspector", 0)},
                        {"dock", end_size(panes->dock, "dock", 0)},
                        {NULL},
                    });
}

void qp_window_layout_remember(GtkWindow *window, QpPanes panes)
{
    QpPanes *kept = g_memdup2(&panes, sizeof panes);

    gtk_window_set_default_size(window, size_named("width", 1280), size_named("height", 720));
    if (qp_settings_get(QP_SETTINGS_EDITOR, "maximized", FALSE))
        gtk_window_maximize(window);
    gtk_paned_set_position(panes.palette, size_named("palette", 0));
    g_signal_connect(panes.inspector, "map", G_CALLBACK(on_first_map),
                     GINT_TO_POINTER(size_named("inspector", 0)));
    g_signal_connect(panes.dock, "map", G_CALLBACK(on_first_map),
                     GINT_TO_POINTER(size_named("dock", 0)));
    g_object_set_data_full(G_OBJECT(window), "panes", kept, g_free);
    g_signal_connect(window, "unmap", G_CALLBACK(store), kept);
}
