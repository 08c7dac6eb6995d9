/* Renaming and deleting a definition. Both first show where it is used. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_naming_rename(GtkWindow *parent, QpBench *bench, const QpRecord *definition);

/* One that nothing uses goes at once. */
void qp_naming_delete(GtkWindow *parent, QpBench *bench, const QpRecord *definition);
