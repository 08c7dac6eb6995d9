/* Copying and pasting a whole board as Sokoban text. */
#pragma once

#include "tools/bench.h"

#include <gtk/gtk.h>

void qp_clipboard_copy(GtkWidget *widget, QpBench *bench);

/* Into the current level if it has the same rules, and otherwise into a new one. */
void qp_clipboard_paste(GtkWidget *widget, QpBench *bench);
