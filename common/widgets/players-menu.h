/* The menu items that say which sides the computer plays, and how well. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

/* Fills `menu` for the seat's game, and gives `widget` the "players" actions that it needs. */
void qp_players_menu_fill(GMenu *menu, GtkWidget *widget, QpPlayController *controller);

/* A section for an action whose state is a QpStrength. */
void qp_players_menu_add_strengths(GMenu *menu, const char *action);
