/* The play-test's log, which lists each action and the events that it caused. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

/* Returns a widget that logs what a controller plays. It keeps a reference to the controller. */
GtkWidget *qp_event_log_new(QpPlayController *controller);
