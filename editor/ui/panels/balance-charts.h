/* Draws the charts of a simulation's result. */
#pragma once

#include "analysis/balance.h"

#include <gtk/gtk.h>

/*
 * Returns the charts, which keep no reference to either argument. The level gives the expected win
 * rate.
 */
GtkWidget *qp_balance_charts_new(const QpBalance *balance, const QpLevel *level);
