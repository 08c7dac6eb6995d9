/* A framebuffer whose picture is wanted in memory. Every call needs its context to be current. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* All zero until it is first bound. */
typedef struct {
    guint framebuffer, colour;
    int width, height;
} QpReadback;

bool qp_readback_bind(QpReadback *self, int width, int height, GError **error);

/* Rows from the top, of RGBA or else of BGRA, which only Mesa is sure to offer. */
GBytes *qp_readback_take(const QpReadback *self, bool is_blue_first);

void qp_readback_clear(QpReadback *self);
