/*
 * Shows the screens of a play session (play/session.h), and passes it the pointer, keys, commands
 * and the time. The player's window and the editor's play-tests all show a session through this.
 */
#pragma once

#include "play/session.h"

#include <gtk/gtk.h>

#define QP_TYPE_SCREEN_VIEW (qp_screen_view_get_type())
G_DECLARE_FINAL_TYPE(QpScreenView, qp_screen_view, QP, SCREEN_VIEW, GtkWidget)

/*
 * Takes the session. The view must be put somewhere in `window`, whose title it sets if the screen
 * has one.
 */
QpScreenView *qp_screen_view_new(QpSession *session, GtkWindow *window);

QpSession *qp_screen_view_session(QpScreenView *self);
