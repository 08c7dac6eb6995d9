/* The text functions of base/platform.h, drawn with Pango. */
#pragma once

#include "base/platform.h"

#include <cairo.h>

void qp_pango_draw_outlined_text(cairo_t *cr, const char *text, QpTextBox box, guint32 colour,
                                 guint32 outline);
void qp_pango_draw_wrapped_text(cairo_t *cr, const char *text, QpTextBox box, double size,
                                bool is_bold);
