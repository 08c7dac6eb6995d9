#include "widgets/ticker.h"

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer ticker)
{
    QpTicker *self = ticker;
    gint64 now = g_get_monotonic_time();
    float seconds = (float)(now - self->last_tick) / G_USEC_PER_SEC;

    self->last_tick = now;
    if (!self->tick(self->data, seconds))
        qp_ticker_stop(self);
    return G_SOURCE_CONTINUE;
}

void qp_ticker_start(QpTicker *self)
{
    if (self->callback == 0) {
        self->last_tick = g_get_monotonic_time();
        self->callback = gtk_widget_add_tick_callback(self->widget, on_frame, self, NULL);
    }
}

void qp_ticker_stop(QpTicker *self)
{
    if (self->callback != 0)
        gtk_widget_remove_tick_callback(self->widget, self->callback);
    self->callback = 0;
}
