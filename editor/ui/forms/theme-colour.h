/* Gives drawings the colours of the style in use, whether that is light or dark. */
#pragma once

#include <gtk/gtk.h>

/* Sets Cairo's source to one of libadwaita's named colours, such as "accent_bg_color". */
void qp_cairo_set_theme_colour(cairo_t *cr, GtkWidget *widget, const char *name, double opacity);
