/* Follows the current document's file: reloads it when another program writes it, or asks. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_OUTSIDE_BAR (qp_outside_bar_get_type())
G_DECLARE_FINAL_TYPE(QpOutsideBar, qp_outside_bar, QP, OUTSIDE_BAR, GtkBox)

void qp_outside_bar_follow(QpOutsideBar *self, QpBench *bench);
