/* A definition's row in a list. It shows the name, and a picture if the definition has one. */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

#define QP_TYPE_DEFINITION_ROW (qp_definition_row_get_type())
G_DECLARE_FINAL_TYPE(QpDefinitionRow, qp_definition_row, QP, DEFINITION_ROW, GtkBox)

void qp_definition_row_show(QpDefinitionRow *self, const QpIndex *index, QpGridKind kind,
                            const QpRecord *record);
