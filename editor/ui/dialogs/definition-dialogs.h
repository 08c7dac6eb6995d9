/* The dialogs that rename and delete a definition. Both first show where it is used. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_rename_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition);

/* A definition that nothing uses is deleted at once, without a dialog. */
void qp_delete_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition);
