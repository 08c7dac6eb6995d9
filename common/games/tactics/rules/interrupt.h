/* Lets a caller stop a long computation. The result is then incomplete, and must be discarded. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A test that the computation calls now and then. If it is all zero, it never interrupts. */
typedef struct {
    bool (*is_due)(gconstpointer data);
    gconstpointer data;
} QpInterrupt;

static inline bool qp_interrupt_is_due(QpInterrupt self)
{
    return self.is_due != NULL && self.is_due(self.data);
}
