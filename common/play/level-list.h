/* The levels of a collection as a plain list. Emits "chosen" with a position (guint). */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

#define QP_TYPE_LEVEL_LIST (qp_level_list_get_type())
G_DECLARE_FINAL_TYPE(QpLevelList, qp_level_list, QP, LEVEL_LIST, GtkBox)

/* Returns a few words to show beside a level, or NULL, and says whether it has been won. */
typedef char *(*QpLevelNote)(guint index, bool *is_done, gpointer data);

/* The collection must last until another is shown. `note` may be NULL. */
void qp_level_list_show(QpLevelList *self, const QpCollection *collection, QpLevelNote note,
                        gpointer data);

/* Selects a level, scrolls to it and takes the focus. */
void qp_level_list_go_to(QpLevelList *self, guint index);
