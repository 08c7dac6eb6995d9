/* The start-up code that the editor and the player share. */
#pragma once

#include "base/options.h"

#include <gtk/gtk.h>

/*
 * Runs a GtkApplication of some type until its last window closes, or says that there is no
 * display. `id` also names the program's icon and desktop entry. Returns the exit status.
 */
int qp_application_run_as(GType type, const char *id, GCallback activate, gpointer data);

/* Loads a style sheet by its resource path. */
void qp_application_add_style(const char *path);
