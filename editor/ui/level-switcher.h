/* The button that lists the levels of the current document's campaign or Sokoban file. */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_LEVEL_SWITCHER (qp_level_switcher_get_type())
G_DECLARE_FINAL_TYPE(QpLevelSwitcher, qp_level_switcher, QP, LEVEL_SWITCHER, GtkBox)

void qp_level_switcher_follow(QpLevelSwitcher *self, QpEditorContext *context);

/* Takes a Sokoban collection, and opens its first level. */
void qp_level_switcher_open_collection(QpLevelSwitcher *self, QpCollection *collection,
                                       const char *path);
void qp_level_switcher_pop_up(QpLevelSwitcher *self);
GtkMenuButton *qp_level_switcher_button(QpLevelSwitcher *self);

/* The first returns that collection, or NULL. The second opens one of its levels, or fails. */
const QpCollection *qp_level_switcher_collection(QpLevelSwitcher *self);
bool qp_level_switcher_open_from_collection(QpLevelSwitcher *self, guint index);
