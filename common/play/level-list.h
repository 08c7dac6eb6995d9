/* The levels of a collection with their pictures. Emits "chosen" with a position (guint). */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

#define QP_TYPE_LEVEL_LIST (qp_level_list_get_type())
G_DECLARE_FINAL_TYPE(QpLevelList, qp_level_list, QP, LEVEL_LIST, GtkBox)

typedef struct {
    char *words; /* to show beside it, or NULL. The list frees them. */
    bool is_done, is_locked;
} QpLevelStanding;

/* `level` is NULL for one that cannot be opened. */
typedef QpLevelStanding (*QpLevelNote)(guint index, const QpLevel *level, gpointer data);

/* The collection must last until another is shown. */
void qp_level_list_show(QpLevelList *self, const QpCollection *collection, QpLevelNote note,
                        gpointer data);

/* Selects a level, scrolls to it and takes the focus. */
void qp_level_list_go_to(QpLevelList *self, guint index);
