/* What there is to begin with: recent files, templates and samples. */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

/* Each choice is an action of the parent. */
void qp_welcome_show(GtkWindow *parent, const QpCollection *samples);

/* What a list of recent files calls one, so that it differs from its neighbours. */
char *qp_welcome_name_file(const char *path, char **neighbours);
