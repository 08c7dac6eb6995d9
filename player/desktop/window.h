/* The player's window: a title bar around the view of a session. */
#pragma once

#include "play/session.h"

#include <gtk/gtk.h>

/* Opens the window, which takes the session. */
void qp_player_window_present(GtkApplication *application, QpSession *session);
