/* The panel beside the board: one piece with its skills, or else how the game stands. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

#define QP_TYPE_SHEET (qp_sheet_get_type())
G_DECLARE_FINAL_TYPE(QpSheet, qp_sheet, QP, SHEET, GtkBox)

/* `piece` may be -1. The seat must outlive the sheet. */
void qp_sheet_show(QpSheet *self, QpPlayController *controller, int piece);
