/* The panels under the board, one at a time. Choosing one leaves the keys with the board. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_DOCK (qp_dock_get_type())
G_DECLARE_FINAL_TYPE(QpDock, qp_dock, QP, DOCK, GtkBox)

void qp_dock_add(QpDock *self, GtkWidget *label, GtkWidget *panel);
void qp_dock_show(QpDock *self, GtkWidget *panel);
