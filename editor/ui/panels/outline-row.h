/* One record in the inspector's outline: a row that expands into the record's form. */
#pragma once

#include "tools/editor-context.h"
#include "tools/record-list.h"

#include <adwaita.h>

#define QP_TYPE_OUTLINE_ROW (qp_outline_row_get_type())
G_DECLARE_FINAL_TYPE(QpOutlineRow, qp_outline_row, QP, OUTLINE_ROW, AdwExpanderRow)

/* `item` is from a record list. The row follows it as it changes. */
QpOutlineRow *qp_outline_row_new(QpEditorContext *context, QpListItem *item);

const QpRecordPath *qp_outline_row_path(QpOutlineRow *self);
