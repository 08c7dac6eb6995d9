/* A dialog that shows what a command would make of the level, while its options are set. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Applies the command to a level. It may set a remark, which must say why if it returns false. */
typedef bool (*QpPreviewEditFunc)(QpLevel *level, gpointer options, char **remark);

typedef struct QpPreviewDialog QpPreviewDialog;

/* `command` is translated text that outlives the editor context. The dialog frees the options. */
QpPreviewDialog *qp_preview_dialog_new(GtkWindow *parent, QpEditorContext *context,
                                       const char *command, QpPreviewEditFunc edit,
                                       gpointer options, GDestroyNotify free_options);

/* Returns the vertical box for the options' widgets. */
GtkWidget *qp_preview_dialog_form(const QpPreviewDialog *self);

/* Call whenever the options change. The first call shows the dialog. */
void qp_preview_dialog_refresh(QpPreviewDialog *self);
