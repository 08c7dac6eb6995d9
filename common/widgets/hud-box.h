/* A GtkBox that can leave the pointer to what is behind it, wherever it has no child. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define QP_TYPE_HUD_BOX (qp_hud_box_get_type())
G_DECLARE_FINAL_TYPE(QpHudBox, qp_hud_box, QP, HUD_BOX, GtkBox)

void qp_hud_box_set_passes_pointer(QpHudBox *self, bool passes);
