/* A simulation's result as pictures. */
#pragma once

#include "analysis/balance.h"

#include <gtk/gtk.h>

/* It keeps nothing of the balance. */
GtkWidget *qp_charts_new(const QpBalance *balance);
