/* Lets a caller cut long work short. The result is then incomplete, and only fit to be dropped. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* All zero never interrupts. */
typedef struct {
    bool (*is_due)(gconstpointer data);
    gconstpointer data;
} QpInterrupt;

static inline bool qp_interrupt_is_due(QpInterrupt self)
{
    return self.is_due != NULL && self.is_due(self.data);
}
