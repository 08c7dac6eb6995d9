/*
 * The board as a widget, with its camera. It turns the pointer and the arrow keys into cells:
 *
 *   "pressed", "dragged", "released"  the primary button, or Enter
 *   "pointed"                         another cell is under the pointer or the key cursor
 *
 * Handlers ask qp_board_view_pick() where that was. "zoomed" gives the new zoom, in percent.
 */
#pragma once

#include "render/pick.h"

#include <gtk/gtk.h>

#define QP_TYPE_BOARD_VIEW (qp_board_view_get_type())
G_DECLARE_FINAL_TYPE(QpBoardView, qp_board_view, QP, BOARD_VIEW, GtkWidget)

/* Where the camera is, for putting it back later. */
typedef struct {
    QpCamera camera;
    bool fitted;
} QpViewpoint;

/* After changing the scene, ask for a redraw: in motion, if more frames will follow at once. */
QpScene *qp_board_view_scene(QpBoardView *self);
void qp_board_view_redraw(QpBoardView *self);
void qp_board_view_redraw_in_motion(QpBoardView *self);

void qp_board_view_show_level(QpBoardView *self, const QpLevel *level);

/* Both cells are QP_NO_CELL while nothing is pointed at. */
QpPick qp_board_view_pick(QpBoardView *self);

/* The keys that were held for the latest press. While Shift is lent, it does not fly the camera. */
GdkModifierType qp_board_view_modifiers(QpBoardView *self);
void qp_board_view_reserve_shift(QpBoardView *self, bool is_reserved);

/* Points as the pointer would, for a drag that began in another widget. */
void qp_board_view_hover(QpBoardView *self, double x, double y);

/* Moves the camera if the cell is out of sight or tiny. */
void qp_board_view_keep_in_view(QpBoardView *self, QpCell cell);

/* The same, and moves the key cursor there. */
void qp_board_view_point_at(QpBoardView *self, QpCell cell);

void qp_board_view_look_at(QpBoardView *self, QpCell cell);
void qp_board_view_reset_zoom(QpBoardView *self);
void qp_board_view_set_insets(QpBoardView *self, QpInsets insets);
QpViewpoint qp_board_view_get_viewpoint(QpBoardView *self);
void qp_board_view_set_viewpoint(QpBoardView *self, QpViewpoint viewpoint);

/* Shows the whole board; or, if that would be too small to read and `home` is set, that cell. */
void qp_board_view_reset_camera(QpBoardView *self, float pitch, QpCell home);

/* Otherwise the board's keys would be dead after each use of the menu. */
void qp_board_view_take_focus_after(QpBoardView *self, GtkMenuButton *menu);
