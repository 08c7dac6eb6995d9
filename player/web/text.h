/* Has the browser draw text into Cairo's pictures, so that the page needs no font. */
#pragma once

#include "base/platform.h"

#include <cairo.h>

/* QpPlatform describes these. */
void qp_web_draw_outlined_text(cairo_t *cr, const char *text, QpTextBox box, guint32 colour,
                               guint32 outline);
void qp_web_draw_wrapped_text(cairo_t *cr, const char *text, QpTextBox box, double size,
                              bool is_bold);
