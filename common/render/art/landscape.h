/* Draws the view behind the map of a game: a theme's sky over hills, clouds or rooftops. */
#pragma once

#include "model/theme-style.h"

#include <cairo.h>

void qp_landscape_draw(const QpThemeStyle *theme, cairo_t *cr, double width, double height);
