/* One value of a theme in a form: its control, where it comes from, and a button that resets it. */
#pragma once

#include "tools/editor-context.h"

#include <adwaita.h>

#define QP_TYPE_THEME_ROW (qp_theme_row_get_type())
G_DECLARE_FINAL_TYPE(QpThemeRow, qp_theme_row, QP, THEME_ROW, AdwActionRow)

/* The row edits a field of qp_theme_type in the current document, and follows changes to it. */
GtkWidget *qp_theme_row_new(QpEditorContext *context, const QpField *field);
