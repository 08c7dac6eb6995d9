/*
 * Benchmarks a program with a window when it is linked into it. It does the task that QP_TASK
 * names, prints one figure and exits.
 */
#pragma once

#include <gtk/gtk.h>

#define NEAR_DISTANCE 36.0F /* the camera distance at which 20×20 cells fill the view */

/* Does a task other than "start" or "idle", and returns milliseconds. Each program defines it. */
double do_task(const char *task, GtkGLArea *area);

void run_for(guint milliseconds);

/* Returns how long the frame took, from its layout to its pixels. */
double await_frame(void);

/* Returns the median time of many frames, and calls `request_frame` before each. */
double time_frames(void (*request_frame)(GtkGLArea *area), GtkGLArea *area);
