#include "ui/pending-input.h"

static const char applied_key[] = "qipan-applied-text";

void qp_pending_input_mark_applied(GtkEntry *entry)
{
    g_object_set_data_full(G_OBJECT(entry), applied_key,
                           g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))), g_free);
}

bool qp_pending_input_exists(GtkRoot *window)
{
    GtkWidget *focus = gtk_root_get_focus(window);
    GtkWidget *field = GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : NULL;
    if (field == NULL)
        return false;

    g_autofree char *applied =
        GTK_IS_SPIN_BUTTON(field)
            ? g_strdup_printf("%.0f", gtk_spin_button_get_value(GTK_SPIN_BUTTON(field)))
            : g_strdup(g_object_get_data(G_OBJECT(field), applied_key));
    return applied != NULL && !g_str_equal(applied, gtk_editable_get_text(GTK_EDITABLE(focus)));
}

/* Applies what is typed in the field that has the focus, if any. The field keeps the focus. */
static void apply(GtkRoot *window)
{
    GtkWidget *focus = gtk_root_get_focus(window);

    /* A popover's fields edit no level, and a popover may close when it loses the focus. */
    if (!GTK_IS_TEXT(focus) || gtk_widget_get_native(focus) != GTK_NATIVE(window))
        return;

    /* The edit may replace the field, so it needs a reference of its own. */
    g_autoptr(GtkWidget) text = g_object_ref(focus);
    gtk_root_set_focus(window, NULL);
    if (gtk_widget_get_mapped(text))
        gtk_root_set_focus(window, text);
}

static void on_pressed(GtkWidget *window, int n_presses, double x, double y)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    GtkWidget *clicked = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
    GtkWidget *field = focus != NULL ? gtk_widget_get_parent(focus) : NULL;

    if (field != NULL && clicked != NULL && clicked != field &&
        !gtk_widget_is_ancestor(clicked, field))
        apply(GTK_ROOT(window));
}

void qp_pending_input_apply_on_clicks(GtkWindow *window)
{
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), window);
    gtk_widget_add_controller(GTK_WIDGET(window), click);
}
