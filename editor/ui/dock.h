/* Shows one of the panels under the board at a time. Choosing one does not move the focus. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_DOCK (qp_dock_get_type())
G_DECLARE_FINAL_TYPE(QpDock, qp_dock, QP, DOCK, GtkBox)

void qp_dock_add(QpDock *self, GtkWidget *label, GtkWidget *panel);
void qp_dock_show(QpDock *self, GtkWidget *panel);
