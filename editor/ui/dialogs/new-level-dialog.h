/* The dialog that asks for a new level's template, title, grid and size. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

/* `made` takes the level. It is not called if the designer cancels. */
void qp_new_level_dialog_run(GtkWindow *parent, const char *title,
                             void (*made)(QpLevel *level, gpointer data), gpointer data);
