/* A dialog that shows what a command would make of the level, while its options are set. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Changes a level by the options. It may give a remark, which says why if it returns false. */
typedef bool (*QpRehearsed)(QpLevel *level, gpointer options, char **remark);

typedef struct QpRehearsal QpRehearsal;

/* `command` is translated text that outlives the bench. The dialog frees the options. */
QpRehearsal *qp_rehearsal_new(GtkWindow *parent, QpBench *bench, const char *command,
                              QpRehearsed edit, gpointer options, GDestroyNotify free_options);

/* The vertical box for the options' widgets. */
GtkWidget *qp_rehearsal_form(const QpRehearsal *self);

/* Call whenever the options change. The first call shows the dialog. */
void qp_rehearsal_refresh(QpRehearsal *self);
