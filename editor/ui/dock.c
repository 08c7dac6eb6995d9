#include "ui/dock.h"

struct _QpDock {
    GtkBox parent;
    GtkWidget *tabs, *stack;
};

G_DEFINE_FINAL_TYPE(QpDock, qp_dock, GTK_TYPE_BOX)

static void on_toggled(GtkToggleButton *tab, GtkWidget *panel)
{
    GtkWidget *dock = gtk_widget_get_ancestor(panel, QP_TYPE_DOCK);
    int least = 0;
    if (!gtk_toggle_button_get_active(tab))
        return;

    /* A dock at its minimum height stays at the minimum, so a shorter panel frees room. */
    gtk_widget_measure(dock, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width(dock), &least, NULL,
                       NULL, NULL);
    if (gtk_widget_get_height(dock) <= least)
        gtk_paned_set_position(GTK_PANED(gtk_widget_get_parent(dock)), G_MAXINT);
    gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(panel)), panel);
}

static void qp_dock_class_init(QpDockClass *klass)
{
}

static void qp_dock_init(QpDock *self)
{
    self->tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "vhomogeneous", FALSE, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(self->tabs, "dock-tabs");
    gtk_box_append(GTK_BOX(self), self->tabs);
    gtk_box_append(GTK_BOX(self), self->stack);
}

void qp_dock_add(QpDock *self, GtkWidget *label, GtkWidget *panel)
{
    GtkWidget *first = gtk_widget_get_first_child(self->tabs);
    GtkWidget *tab =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", FALSE, "focus-on-click",
                     FALSE, "group", first, "active", first == NULL, NULL);

    gtk_box_append(GTK_BOX(self->tabs), tab);
    gtk_stack_add_child(GTK_STACK(self->stack), panel);
    g_object_set_data(G_OBJECT(panel), "tab", tab);
    g_signal_connect_object(tab, "toggled", G_CALLBACK(on_toggled), panel, G_CONNECT_DEFAULT);
}

void qp_dock_show(QpDock *self, GtkWidget *panel)
{
    gtk_toggle_button_set_active(g_object_get_data(G_OBJECT(panel), "tab"), TRUE);
}
