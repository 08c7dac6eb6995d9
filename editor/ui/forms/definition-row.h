/* A definition in a list: its name, and its picture if it has one. */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

#define QP_TYPE_CATALOGUE_ROW (qp_catalogue_row_get_type())
G_DECLARE_FINAL_TYPE(QpCatalogueRow, qp_catalogue_row, QP, CATALOGUE_ROW, GtkBox)

void qp_catalogue_row_show(QpCatalogueRow *self, const QpIndex *index, QpGridKind kind,
                           const QpRecord *record);
