/* A faultless level compiled for play: all that no action changes, shared by every state. */
#pragma once

#include "rules/ruleset.h"
#include "rules/skills/compiler.h"

struct QpSetup {
    const QpGameType *game_type;
    QpLevel *level;
    QpIndex *index;
    QpGrid grid;
    QpCompiledSkills *skills;
    int n_sides;
    int *teams;       /* for each side, the first side of its team */
    GPtrArray *zones; /* for each, a GArray of QpCell, row by row */
    GArray *goals;    /* the same */

    /* As the game starts; ground.h has it as it is in a state. */
    guint16 *step_costs; /* for each cell; QP_BLOCKED where nothing can stand */
    guint16 *terrains;   /* for each cell that there is, a position in the index */
    const QpTerrain **terrain_records;
    GArray *mutable_cells; /* the QpCell that events may change */
    guint32
        *mutable_slots; /* for each cell, its place among those plus one; NULL if there are none */
    bool has_sight_blockers; /* some cell may block sight */

    gpointer game;      /* the ruleset's own */
    bool is_endless;    /* It cannot be won, and is played for a score. */
    int piece_capacity; /* the most pieces that a game can ever have */
    gsize data_size;    /* the bytes that the game keeps in each state; they hold no pointers */
    /* The work that a search counts for trying one action on a copy of a state. It follows from the
     * level and never from sizeof, so results are the same on every machine. It may be 0. */
    gint64 node_weight;
    gsize terrain_offset, level_events_offset; /* in those */
};

/* Adds the level's faults to `problems`, and returns NULL if one of them is an error. */
QpSetup *qp_setup_new(const QpLevel *level, QpProblems *problems);

/* For a look at the first position, not for play: it may lack pieces, enemies or a way to win. */
QpSetup *qp_setup_new_unfinished(const QpLevel *level);

QpSetup *qp_setup_ref(const QpSetup *self);
void qp_setup_unref(QpSetup *self);

/* While it is being compiled: adds to each state's data, and returns the offset. */
gsize qp_setup_reserve(QpSetup *self, gsize size);

static inline bool qp_setup_allied(const QpSetup *self, int side, int other)
{
    return self->teams[side] == self->teams[other];
}

/* NULL for -1, and for NULL. */
static inline const GArray *qp_setup_zone(const QpSetup *self, int zone)
{
    return zone >= 0 ? self->zones->pdata[zone] : NULL;
}

static inline const GArray *qp_setup_zone_named(const QpSetup *self, const char *id)
{
    return qp_setup_zone(self, qp_index_find(self->index, &qp_zone_type, id));
}

static inline int qp_terrain_step_cost(const QpTerrain *terrain)
{
    return terrain->passable ? terrain->cost : 0;
}

/* Any cell may be asked for. */
static inline int qp_setup_step_cost(const QpSetup *self, QpCell cell)
{
    QpBox box = qp_grid_box(self->grid);
    return qp_box_contains(box, cell) ? self->step_costs[qp_box_index(box, cell)] : 0;
}

static inline bool qp_setup_is_open(const QpSetup *self, QpCell cell)
{
    return qp_setup_step_cost(self, cell) > 0;
}

int qp_setup_count_open(const QpSetup *self);

static inline int qp_setup_terrain(const QpSetup *self, QpCell cell)
{
    return self->terrains[qp_box_index(qp_grid_box(self->grid), cell)];
}

static inline bool qp_setup_has_cell(const QpSetup *self, QpCell cell)
{
    return qp_board_get(qp_level_board(self->level), cell) != QP_NO_TERRAIN;
}

static inline const QpCard *qp_setup_card(const QpSetup *self, int card)
{
    return (const QpCard *)qp_index_get(self->index, &qp_card_type, card);
}

/* The skill of an action card, or -1. */
static inline int qp_setup_card_skill(const QpSetup *self, int card)
{
    return qp_index_find(self->index, &qp_skill_type, qp_setup_card(self, card)->casts);
}

static inline const QpSide *qp_setup_side(const QpSetup *self, int side)
{
    return (const QpSide *)qp_index_get(self->index, &qp_side_type, side);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSetup, qp_setup_unref)
