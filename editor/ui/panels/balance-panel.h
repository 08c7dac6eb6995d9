/*
 * The panel that simulates the current level and charts the result. It emits "heat" with a GArray
 * of QpMark for the canvas to show.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_BALANCE_PANEL (qp_balance_panel_get_type())
G_DECLARE_FINAL_TYPE(QpBalancePanel, qp_balance_panel, QP, BALANCE_PANEL, GtkBox)

QpBalancePanel *qp_balance_panel_new(QpEditorContext *context);
void qp_balance_panel_simulate(QpBalancePanel *self);
