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

/* These use a viewport of the widget's own, which reports through signals. */
QpScene *qp_board_view_scene(QpBoardView *self);
void qp_board_view_redraw(QpBoardView *self);
void qp_board_view_redraw_in_motion(QpBoardView *self);
void qp_board_view_show_level(QpBoardView *self, const QpLevel *level);
QpPick qp_board_view_pick(QpBoardView *self);
GdkModifierType qp_board_view_modifiers(QpBoardView *self);
void qp_board_view_reserve_shift(QpBoardView *self, bool is_reserved);
void qp_board_view_hover(QpBoardView *self, double x, double y);
void qp_board_view_keep_in_view(QpBoardView *self, QpCell cell);
void qp_board_view_point_at(QpBoardView *self, QpCell cell);
void qp_board_view_look_at(QpBoardView *self, QpCell cell);
void qp_board_view_reset_zoom(QpBoardView *self);
void qp_board_view_set_insets(QpBoardView *self, QpInsets insets);
QpViewpoint qp_board_view_get_viewpoint(QpBoardView *self);
void qp_board_view_set_viewpoint(QpBoardView *self, QpViewpoint viewpoint);
void qp_board_view_reset_camera(QpBoardView *self, float pitch, QpCell home);
