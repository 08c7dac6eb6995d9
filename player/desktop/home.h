/* The first page: recent and installed games. Its tiles activate player.open-path and samples. */
#pragma once

#include "formats/progress.h"

#include <gtk/gtk.h>

/* Looks afresh at what there is. */
GtkWidget *qp_home_new(QpProgress *progress);
