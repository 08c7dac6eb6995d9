/*
 * A form that edits any record and its children. It is built from the record type's table of
 * fields.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_RECORD_FORM (qp_record_form_get_type())
G_DECLARE_FINAL_TYPE(QpRecordForm, qp_record_form, QP, RECORD_FORM, GtkBox)

/*
 * Shows the record at a path of the current level, or nothing if `path` is NULL. The form then
 * follows that record by itself. `context` must be the same in every call.
 */
void qp_record_form_show(QpRecordForm *self, QpEditorContext *context, const QpRecordPath *path);
