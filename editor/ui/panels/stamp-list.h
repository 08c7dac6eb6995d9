/* Lists the saved stamps that suit the current level. It is the last section of the palette. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_STAMP_LIST (qp_stamp_list_get_type())
G_DECLARE_FINAL_TYPE(QpStampList, qp_stamp_list, QP, STAMP_LIST, GtkBox)

/* Follows a context, and adds the action "save-stamp" to the window. */
void qp_stamp_list_follow(QpStampList *self, QpEditorContext *context);
