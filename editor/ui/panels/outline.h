/*
 * Lists a level's sides, objectives, zones, events, awards and options, as rows that expand into
 * forms.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_OUTLINE (qp_outline_get_type())
G_DECLARE_FINAL_TYPE(QpOutline, qp_outline, QP, OUTLINE, GtkBox)

void qp_outline_follow(QpOutline *self, QpEditorContext *context);

/* Expands a record's row, collapses any other, and scrolls to it. */
void qp_outline_open(QpOutline *self, const QpRecordPath *path);
