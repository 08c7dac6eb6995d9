/* Drives portable code that has a tick function from a widget's frame clock. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Lets time pass, and returns whether more ticks are needed. */
typedef bool (*QpTickFunc)(gpointer data, float seconds);

/* Its owner sets the first three members, and leaves the others zero. */
typedef struct {
    GtkWidget *widget;
    QpTickFunc tick;
    gpointer data;
    guint callback;
    gint64 last_tick;
} QpTicker;

/* Calls `tick` in each frame until it returns false. Does nothing if it is running already. */
void qp_ticker_start(QpTicker *self);
void qp_ticker_stop(QpTicker *self);
