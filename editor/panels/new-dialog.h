/* Asks for a new level's title, grid and size. */
#pragma once

#include "tools/bench.h"

#include <gtk/gtk.h>

/* Adds the level to the bench, unless the designer cancels. */
void qp_new_dialog_run(GtkWindow *parent, QpBench *bench);
