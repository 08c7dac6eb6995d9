/*
 * The parts of the level format that only some game types have. A game type lists the features that
 * it has. An element, an attribute or a keyword lists those that it needs, and most need none.
 */
#pragma once

#include <glib.h>

typedef enum {
    QP_FEATURE_SIDES = 1 << 0,     /* Levels list their sides. Without it, one side is implied. */
    QP_FEATURE_OPPONENTS = 1 << 1, /* Several sides take turns, played by people or the computer. */
    QP_FEATURE_TEAMS = 1 << 2,     /* Sides may be allies, and have objectives of their own. */
    QP_FEATURE_LOSING = 1 << 3,    /* A match can end in a loss. */
    QP_FEATURE_CHANCE = 1 << 4,    /* Play depends on a seed, so a level has a win rate. */
    QP_FEATURE_ROUND_LIMIT = 1 << 5,    /* A level may end after a number of rounds. */
    QP_FEATURE_DECKS = 1 << 6,          /* A side draws its hand from a deck. */
    QP_FEATURE_CARDS = 1 << 7,          /* Cards with skills, which players can win and choose. */
    QP_FEATURE_ENERGY = 1 << 8,         /* Cards cost energy, and are deployed in a zone. */
    QP_FEATURE_UNITS = 1 << 9,          /* Pieces with their own HP, which move, attack and die. */
    QP_FEATURE_TERRAIN_STATS = 1 << 10, /* Terrain has cost and defence, and may block sight. */
    QP_FEATURE_SIDE_HP = 1 << 11,       /* HP belongs to a side, and its pieces share it. */
    QP_FEATURE_FLIPPING = 1 << 12,      /* Pieces are captured by flipping, and make combos. */
    QP_FEATURE_SHAPES = 1 << 13,        /* Decks hold shapes of several cells. */
    QP_FEATURE_LINE_SCORING = 1 << 14,  /* Full lines are cleared for points. */
    QP_FEATURE_GOALS = 1 << 15,         /* Goal cells are to be filled. */
    QP_FEATURE_OBJECTIVES = 1 << 16,    /* Levels say how they are won. */
    QP_FEATURE_OBJECTIVE_ROLES = 1 << 17, /* Objectives may have a role or parts. */
    QP_FEATURE_EVENT_EFFECTS = 1 << 18,   /* Level events may have effects besides <say>. */
    QP_FEATURE_CLIFFS = 1 << 19, /* Height limits movement. Without it, height is only a look. */
} QpFeature;

/* A set of QpFeature. */
typedef guint32 QpFeatures;
