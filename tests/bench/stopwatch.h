/* Linked into a program with a window, it does the task in QP_TASK, prints one figure and exits. */
#pragma once

#include <gtk/gtk.h>

#define NEAR_DISTANCE 36.0F /* from where 20×20 cells fill the view */

/* Each program has its own way to do the tasks that need more than watching. Returns milliseconds.
 */
double do_task(const char *task, GtkGLArea *area);

void run_for(guint milliseconds);

/* Returns how long the frame took, from its layout to its pixels. */
double await_frame(void);

/* The median of many frames, with `request_frame` called before each. */
double time_frames(void (*request_frame)(GtkGLArea *area), GtkGLArea *area);
