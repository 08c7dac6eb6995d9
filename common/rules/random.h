/* SplitMix64. Recordings replay through it, so its sequence is part of the file format. */
#pragma once

#include <glib.h>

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
