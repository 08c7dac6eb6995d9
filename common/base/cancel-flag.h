/* A flag with which one thread asks work on another thread to stop early. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A zeroed flag is not set. */
typedef struct {
    int is_set; /* accessed atomically */
} QpCancelFlag;

static inline void qp_cancel_flag_set(QpCancelFlag *self)
{
    g_atomic_int_set(&self->is_set, true);
}

/* `self` may be NULL, for work that cannot be cancelled. */
static inline bool qp_cancel_flag_is_set(const QpCancelFlag *self)
{
    return self != NULL && g_atomic_int_get(&self->is_set);
}
