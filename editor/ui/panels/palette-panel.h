/* The terrain, sides and pieces that the current level offers. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_PALETTE (qp_palette_get_type())
G_DECLARE_FINAL_TYPE(QpPalette, qp_palette, QP, PALETTE, GtkBox)

void qp_palette_follow(QpPalette *self, QpBench *bench);
