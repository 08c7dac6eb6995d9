/* The play-test's account of each action: who did what, and where every number came from. */
#pragma once

#include "widgets/play-view.h"

/* A widget that follows the view for as long as both live. */
GtkWidget *qp_event_log_new(QpPlayController *controller);
