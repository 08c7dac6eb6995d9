/* The dialogs that the editor and the player share. None of them blocks. */
#pragma once

#include "model/problem.h"

#include <gtk/gtk.h>

/* `path` is NULL if the user cancelled. */
typedef void (*QpPathChosen)(const char *path, gpointer data);

typedef void (*QpShowMessageFunc)(GtkWindow *parent, const char *heading, const char *body);

/* Makes all messages use another kind of dialog. It is given plain text of a limited length. */
void qp_dialog_set_message_func(QpShowMessageFunc show);

/* Shows a modal message with a Close button. The texts are not markup. */
void qp_dialog_show_message(GtkWindow *parent, const char *heading, const char *body);
void qp_dialog_show_error(GtkWindow *parent, const char *heading, const GError *error);

/* Shows why a file cannot be opened, and also prints that on standard error. */
void qp_dialog_show_open_failure(GtkWindow *parent, const char *path, const QpProblems *problems);
void qp_dialog_show_problems(GtkWindow *parent, const char *heading, const char *path,
                             const QpProblems *problems);

/* Each opens a file chooser. It starts in the folder of `near_path`, unless that is NULL. */
void qp_dialog_choose_file(GtkWindow *parent, const char *title, const char *near_path,
                           QpPathChosen chosen, gpointer data);
void qp_dialog_choose_matching(GtkWindow *parent, const char *title, const char *filter_name,
                               const char *const *endings, QpPathChosen chosen, gpointer data);
void qp_dialog_choose_destination(GtkWindow *parent, const char *title, const char *near_path,
                                  const char *name, QpPathChosen chosen, gpointer data);
