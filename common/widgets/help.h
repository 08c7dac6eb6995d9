/* The text of How to Play, which names keys as the user's keyboard layout has them. */
#pragma once

#include "play/controls.h"

#include <gtk/gtk.h>

/* Shows it in a label within the play view, and keeps it up to date when the layout changes. */
void qp_help_show(GtkLabel *label, const QpControls *controls);
