/* The play-test window. It plays a copy, so nothing that happens in it can reach the document. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

/* An empty window of the right size, which Ctrl+W closes. */
GtkWindow *qp_playtest_window_new(GtkWindow *editor);

/* Plays in `*window`, which is made if it is NULL and becomes NULL when closed; or says why not. */
bool qp_playtest_run(GtkWindow *editor, GtkWindow **window, const QpLevel *level);

QpPlayController *qp_playtest_controller(GtkWindow *window);

/* Until the next run, a win can be kept as a solution. `keep` is NULL to end that. */
typedef void (*QpKeepSolutionFunc)(QpMatch *match, gpointer data);
void qp_playtest_offer_keeping(GtkWindow *window, QpKeepSolutionFunc keep, gpointer data);

/* Selects the first piece that can act, in a game that has such a thing. */
void qp_playtest_select_first(GtkWindow *window);
