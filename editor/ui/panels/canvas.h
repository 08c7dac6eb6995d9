/*
 * The canvas shows the board that is being edited, with the tool bar over it and a status line
 * below. It passes the pointer's strokes to the editor context.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_EDIT_CANVAS (qp_edit_canvas_get_type())
G_DECLARE_FINAL_TYPE(QpEditCanvas, qp_edit_canvas, QP, EDIT_CANVAS, GtkBox)

void qp_edit_canvas_follow(QpEditCanvas *self, QpEditorContext *context);

/* Shows a heat map, which is an array of QpMark, below all other marks. */
void qp_edit_canvas_show_heat(QpEditCanvas *self, GArray *marks);

/* Selects a cell and brings it into view. */
void qp_edit_canvas_reveal(QpEditCanvas *self, QpCell cell);

/* Gives the board the keyboard focus. That also commits any field that is being typed in. */
void qp_edit_canvas_focus(QpEditCanvas *self);
void qp_edit_canvas_take_focus_after(QpEditCanvas *self, GtkMenuButton *menu);
