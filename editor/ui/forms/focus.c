#include "ui/forms/focus.h"

/* Returns NULL for a widget that does not scroll. */
static GtkViewport *viewport_of(GtkWidget *widget)
{
    return GTK_VIEWPORT(gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT));
}

static gboolean scroll_when_placed(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GtkViewport *viewport = viewport_of(widget);
    graphene_rect_t bounds;

    if (gtk_widget_get_width(widget) == 0)
        return G_SOURCE_CONTINUE;
    if (viewport != NULL &&
        gtk_widget_compute_bounds(widget, gtk_viewport_get_child(viewport), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
    return G_SOURCE_REMOVE;
}

void qp_focus_new_field(GtkWidget *widget)
{
    GtkViewport *viewport = viewport_of(widget);
    gboolean scrolls = viewport != NULL && gtk_viewport_get_scroll_to_focus(viewport);

    /* The widget has no position yet, so the viewport would scroll to the wrong place. */
    if (scrolls)
        gtk_viewport_set_scroll_to_focus(viewport, FALSE);
    gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
    if (scrolls)
        gtk_viewport_set_scroll_to_focus(viewport, TRUE);
    gtk_widget_add_tick_callback(widget, scroll_when_placed, NULL, NULL);
}

void qp_focus_selected_row(GtkListView *list)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(list)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) {
            gtk_widget_grab_focus(row);
            return;
        }
    }
}
