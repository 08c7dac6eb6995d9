/*
 * Styles one screen view with screen.css. GTK's style sheets have no variables, and their named
 * colours are shared by all windows, so each view gets its own copy with its colours and its scale.
 */
#pragma once

#include "play/screen.h"

#include <gtk/gtk.h>

typedef struct QpScreenTheme QpScreenTheme;

/* The theme must not outlive the view. */
QpScreenTheme *qp_screen_theme_new(GtkWidget *view);
void qp_screen_theme_free(QpScreenTheme *self);

/* Restyles the view if the screen's colours or metrics differ from the last ones. */
void qp_screen_theme_follow(QpScreenTheme *self, const QpScreen *screen);
