/* The levels of a collection with their pictures. Emits "chosen" with a position (guint). */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

#include <gtk/gtk.h>

#define QP_TYPE_LEVEL_LIST (qp_level_list_get_type())
G_DECLARE_FINAL_TYPE(QpLevelList, qp_level_list, QP, LEVEL_LIST, GtkBox)

/* Both must last until another collection is shown. */
void qp_level_list_show(QpLevelList *self, const QpCollection *collection, QpProgress *progress);

/* Selects a level, scrolls to it and takes the focus. */
void qp_level_list_go_to(QpLevelList *self, guint index);
