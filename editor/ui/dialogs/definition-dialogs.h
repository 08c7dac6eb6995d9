/* Renaming and deleting a definition. Both first show where it is used. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_rename_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition);

/* One that nothing uses goes at once. */
void qp_delete_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition);
