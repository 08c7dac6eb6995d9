/* A row of buttons for skills or cards. Emits "chosen" with an offer's `ref`. */
#pragma once

#include "play/controls.h"

#include <gtk/gtk.h>

#define QP_TYPE_TRAY (qp_tray_get_type())
G_DECLARE_FINAL_TYPE(QpTray, qp_tray, QP, TRAY, GtkBox)

/* `offers` holds QpOffer. Cards are drawn in a side's colour. */
void qp_tray_show(QpTray *self, const GArray *offers, const QpIndex *index, int side);
