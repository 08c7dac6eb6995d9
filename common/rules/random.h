/* SplitMix64. Recordings replay through it, so its sequence is part of the file format. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    guint64 state;
} QpRandom;

static inline guint64 qp_random_next(QpRandom *self)
{
    self->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    guint64 mixed = self->state;
    mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

static inline int qp_random_below(QpRandom *self, int bound)
{
    return (int)(qp_random_next(self) % (guint64)bound);
}

/* What is certain takes no roll. */
static inline bool qp_random_chance(QpRandom *self, int percent)
{
    return percent >= 100 || (percent > 0 && qp_random_below(self, 100) < percent);
}
