/*
 * A game being played. The editor's play-test and the player both show exactly this.
 *
 *   "played"   after each action, with the QpState, the QpAction and its GArray of QpEvent
 *   "rewound"  after a start, an undo or a restart, with the QpState
 */
#pragma once

#include "rules/state.h"

#include <gtk/gtk.h>

#define QP_TYPE_PLAY_VIEW (qp_play_view_get_type())
G_DECLARE_FINAL_TYPE(QpPlayView, qp_play_view, QP, PLAY_VIEW, GtkBox)

/* Starts a game in place of any other, and takes the focus. Call it before the view is shown. */
void qp_play_view_start(QpPlayView *self, const QpSetup *setup, guint32 seed);

/* Starts the same level again, unless it has that seed already. */
void qp_play_view_reseed(QpPlayView *self, guint32 seed);
