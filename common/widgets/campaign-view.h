/* A whole game as a player goes through it: its levels, briefings, decks, play and ending. */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

#include <gtk/gtk.h>

#define QP_TYPE_GAME_VIEW (qp_game_view_get_type())
G_DECLARE_FINAL_TYPE(QpGameView, qp_game_view, QP, GAME_VIEW, GtkBox)

/* For a window, in whose header bar it puts a button. Takes the progress. */
QpGameView *qp_game_view_new(GtkWindow *window, GtkHeaderBar *header, QpProgress *progress);

/* Takes the collection. `path` is NULL if it has no file. Without the list, enter a level next. */
void qp_game_view_show(QpGameView *self, QpCollection *collection, const char *path,
                       bool shows_list);

/* Leads to a level, where it was left or by way of its briefing and its deck; or says why it cannot
 * be played. */
void qp_game_view_enter(QpGameView *self, guint index);

/* Enters the level that was last left in the middle, if there is one. */
void qp_game_view_go_on(QpGameView *self);

void qp_game_view_focus(QpGameView *self);
QpProgress *qp_game_view_progress(QpGameView *self);

/* Says once what is wrong with the saved results. `error` may be NULL. */
void qp_game_view_complain(QpGameView *self, const GError *error);

/* Of the collection, or NULL. */
const char *qp_game_view_path(QpGameView *self);
