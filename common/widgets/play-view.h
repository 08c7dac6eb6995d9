/* A game being played. The editor's play-test and the player both show exactly this. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

#define QP_TYPE_PLAY_VIEW (qp_play_view_get_type())
G_DECLARE_FINAL_TYPE(QpPlayView, qp_play_view, QP, PLAY_VIEW, GtkBox)

/* Start a game on the seat before the view is shown. The view then takes the focus. */
QpPlayController *qp_play_view_controller(QpPlayView *self);
