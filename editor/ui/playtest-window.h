/* The windows in which a level or a campaign is play-tested. They play a copy of the document. */
#pragma once

#include "formats/collection.h"
#include "play/controller.h"

#include <gtk/gtk.h>

/* Plays a campaign in a new window, and keeps no progress. Takes the collection. */
void qp_playtest_run_campaign(GtkWindow *editor, QpCollection *campaign, const char *path);

/*
 * Plays a level in `*window`, or shows why it cannot be played and returns false. The window is
 * made if `*window` is NULL, and `*window` becomes NULL again when it is closed.
 */
bool qp_playtest_run(GtkWindow *editor, GtkWindow **window, const QpLevel *level);

/* The rest is for a window that qp_playtest_run() has made. */

QpPlayController *qp_playtest_controller(GtkWindow *window);

/* Shows a button that keeps a win as a solution, until the next run. A NULL `keep` hides it. */
typedef void (*QpKeepSolutionFunc)(QpMatch *match, gpointer data);
void qp_playtest_offer_keeping(GtkWindow *window, QpKeepSolutionFunc keep, gpointer data);

/* Selects the first piece that can act, if the game type lets pieces be selected in turn. */
void qp_playtest_select_first(GtkWindow *window);
