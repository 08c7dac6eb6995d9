/* All of a level's cards in a table that sorts by any column, with their stats to type over. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_CARD_TABLE (qp_card_table_get_type())
G_DECLARE_FINAL_TYPE(QpCardTable, qp_card_table, QP, CARD_TABLE, GtkBox)

void qp_card_table_follow(QpCardTable *self, QpEditorContext *context);
