/*
 * The random generator of the rules, SplitMix64. Recordings replay through it, so its sequence is
 * part of the file format and must not change.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A probability of 1. Probabilities are integers, so that every machine gets the same. */
#define QP_CERTAIN G_GINT64_CONSTANT(1000000000000)

/* Dictates the results of chance rolls, so that rules/outcomes.h can try each combination. */
typedef struct {
    GByteArray *results; /* of the rolls in order, 1 for a success; NULL until there is one */
    guint n_rolled;
    bool default_result;          /* for a roll beyond `results`, which is then appended */
    gint64 probability;           /* of the results so far */
    int viewer;                   /* the side whose hand is known */
    bool has_drawn;               /* A card has been drawn. */
    bool depends_on_hidden_cards; /* set by a game when another deal could change the outcome */
} QpRollScript;

typedef struct {
    guint64 state;
    QpRollScript *script; /* NULL, except while outcomes are being listed */
} QpRandom;

/* Returns the next scripted result for a roll with a chance of `percent`. */
bool qp_roll_script_next(QpRollScript *self, int percent);

static inline guint64 qp_random_next(QpRandom *self)
{
    self->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    guint64 mixed = self->state;
    mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* Returns a number from 0 to `bound` - 1. */
static inline int qp_random_below(QpRandom *self, int bound)
{
    return (int)(qp_random_next(self) % (guint64)bound);
}

/* Returns true with a chance of `percent`. A chance of 0 or 100 does not advance the generator. */
static inline bool qp_random_chance(QpRandom *self, int percent)
{
    if (percent <= 0 || percent >= 100)
        return percent > 0;
    return self->script != NULL ? qp_roll_script_next(self->script, percent)
                                : qp_random_below(self, 100) < percent;
}
