/*
 * A table of all the level's cards. It sorts by any column, and its stats can be edited in place.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_CARD_TABLE (qp_card_table_get_type())
G_DECLARE_FINAL_TYPE(QpCardTable, qp_card_table, QP, CARD_TABLE, GtkBox)

void qp_card_table_follow(QpCardTable *self, QpEditorContext *context);
