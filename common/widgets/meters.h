/* A column of named numbers, some with a bar. A bar that keeps its name drains to its new value. */
#pragma once

#include "play/controls.h"

#include <gtk/gtk.h>

#define QP_TYPE_METERS (qp_meters_get_type())
G_DECLARE_FINAL_TYPE(QpMeters, qp_meters, QP, METERS, GtkBox)

/* `meters` holds QpMeter. */
void qp_meters_show(QpMeters *self, const GArray *meters);
