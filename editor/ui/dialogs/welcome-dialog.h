/* What there is to begin with: recent files, templates and samples. */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

/* Each choice is an action of the parent. */
void qp_welcome_dialog_show(GtkWindow *parent, const QpCollection *samples);

/* What a list of recent files calls one, so that it differs from its neighbours. */
char *qp_recent_file_label(const char *path, char **all_paths);
