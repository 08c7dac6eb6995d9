/* The keys that step, laid out as they point on screen. They can be clicked, too. */
#pragma once

#include "grid/grid.h"

#include <gtk/gtk.h>

/* Fills a grid with buttons for the action "play.steer". */
void qp_direction_pad_fill(GtkGrid *grid, QpGridKind kind);

/* The direction on screen that a qp_key_position() means, clockwise from the right; or -1. */
int qp_direction_pad_direction(QpGridKind kind, guint position);
