/*
 * The widget that shows a viewport, with buttons for its camera. It passes GTK's input on.
 * Whoever owns the viewport ticks it.
 */
#pragma once

#include "play/viewport.h"

#include <gtk/gtk.h>

/* Its signal "zoomed" gives the new zoom, in percent. */
#define QP_TYPE_BOARD_VIEW (qp_board_view_get_type())
G_DECLARE_FINAL_TYPE(QpBoardView, qp_board_view, QP, BOARD_VIEW, GtkWidget)

/* Shows a viewport, or nothing for NULL. Set NULL or another viewport before freeing it. */
void qp_board_view_set_viewport(QpBoardView *self, QpViewport *viewport);

/* Gives the board the focus whenever a menu closes, so that the board's keys go on working. */
void qp_board_view_take_focus_after(QpBoardView *self, GtkMenuButton *menu);

void qp_board_view_show_camera_buttons(QpBoardView *self, bool are_shown);

/* Moves the camera's buttons to the upper right, since a HUD uses the lower edge. */
void qp_board_view_make_room_for_hud(QpBoardView *self, GtkOrientation orientation);
