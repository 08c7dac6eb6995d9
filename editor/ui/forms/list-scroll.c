#include "ui/forms/list-scroll.h"

#include <stdbool.h>

typedef struct {
    GtkSingleSelection *selection; /* the view's model, which lasts as long as the view */
    bool is_laid_out;
} Request;

/* A frame's tick comes before its layout, so the first tick only waits. */
static gboolean on_tick(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Request *request = data;
    if (!request->is_laid_out) {
        request->is_laid_out = true;
        return G_SOURCE_CONTINUE;
    }

    guint position = gtk_single_selection_get_selected(request->selection);
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(view, "list.scroll-to-item", "u", position);
    return G_SOURCE_REMOVE;
}

void qp_list_scroll_to_selected(GtkWidget *view, GtkSingleSelection *selection)
{
    gtk_widget_add_tick_callback(view, on_tick, g_memdup2(&(Request){selection}, sizeof(Request)),
                                 g_free);
}
