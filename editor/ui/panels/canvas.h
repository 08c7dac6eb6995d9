/* The board being edited and the status line under it. It feeds the pointer to the bench. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_EDIT_CANVAS (qp_edit_canvas_get_type())
G_DECLARE_FINAL_TYPE(QpEditCanvas, qp_edit_canvas, QP, EDIT_CANVAS, GtkBox)

void qp_edit_canvas_follow(QpEditCanvas *self, QpEditorContext *context);

/* Shows some QpMark under all others. */
void qp_edit_canvas_show_heat(QpEditCanvas *self, GArray *marks);

/* Selects a cell and brings it into view. */
void qp_edit_canvas_reveal(QpEditCanvas *self, QpCell cell);

/* Gives the board the keys, which also makes a half-typed field take effect. */
void qp_edit_canvas_focus(QpEditCanvas *self);
void qp_edit_canvas_take_focus_after(QpEditCanvas *self, GtkMenuButton *menu);
