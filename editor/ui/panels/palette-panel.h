/* The panel where the user chooses a terrain, a side, a piece or a stamp to put on the board. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_PALETTE_PANEL (qp_palette_panel_get_type())
G_DECLARE_FINAL_TYPE(QpPalettePanel, qp_palette_panel, QP, PALETTE_PANEL, GtkBox)

void qp_palette_panel_follow(QpPalettePanel *self, QpEditorContext *context);
