/* What floats over the board: whose turn it is and what for, or else how the game ended. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

#define QP_TYPE_BANNER (qp_banner_get_type())
G_DECLARE_FINAL_TYPE(QpBanner, qp_banner, QP, BANNER, GtkBox)

/* Its Next Level button shows while an ancestor has the action "level.next" enabled. */
void qp_banner_show(QpBanner *self, QpPlayController *controller);

/* Presses the button that leads on from a win, and returns whether there is one. */
bool qp_banner_go_on(QpBanner *self);

/* Marks the start of a turn, `progress` of the way from 0 to 1. Showing a state ends it. */
void qp_banner_announce(QpBanner *self, const QpState *state, float progress);
