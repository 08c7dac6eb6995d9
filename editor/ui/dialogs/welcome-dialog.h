/* The dialog that offers recent files, templates and samples. */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

/* A choice closes the dialog and activates an action of `parent`. */
void qp_welcome_dialog_show(GtkWindow *parent, const QpCollection *samples);

/* Returns a name for a recent file that differs from the names of the others in `all_paths`. */
char *qp_recent_file_label(const char *path, char **all_paths);
