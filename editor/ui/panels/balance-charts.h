/* A simulation's result as pictures. */
#pragma once

#include "analysis/balance.h"

#include <gtk/gtk.h>

/* It keeps nothing of either. The level says what win rate is expected now. */
GtkWidget *qp_balance_charts_new(const QpBalance *balance, const QpLevel *level);
