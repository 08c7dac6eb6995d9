#include "ui/forms/theme-colour.h"

void qp_cairo_set_theme_colour(cairo_t *cr, GtkWidget *widget, const char *name, double opacity)
{
    GdkRGBA colour = {0};

    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha * opacity);
}
