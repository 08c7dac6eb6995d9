/* A layout that puts children in a row, and goes on to further lines where they do not fit. */
#pragma once

#include <gtk/gtk.h>

/* Each line is centred. The layout adds no gaps, so give the children margins. */
GtkLayoutManager *qp_wrap_layout_new(void);
