/* The button that lists the other levels of the current one's game, or of an opened collection. */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_LEVEL_SWITCHER (qp_level_switcher_get_type())
G_DECLARE_FINAL_TYPE(QpLevelSwitcher, qp_level_switcher, QP, LEVEL_SWITCHER, GtkBox)

void qp_level_switcher_follow(QpLevelSwitcher *self, QpEditorContext *context);

/* Takes a collection of another program, and opens its first level. */
void qp_level_switcher_open_collection(QpLevelSwitcher *self, QpCollection *collection,
                                       const char *path);
void qp_level_switcher_pop_up(QpLevelSwitcher *self);

/* That collection, or NULL; and a way to one of its levels, which says whether it opened. */
const QpCollection *qp_level_switcher_collection(QpLevelSwitcher *self);
bool qp_level_switcher_open_from_collection(QpLevelSwitcher *self, guint index);
