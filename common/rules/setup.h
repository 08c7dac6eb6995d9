/*
 * A setup is a level compiled for play: everything that no action can change. All states of a match
 * share it, and it may be read from any thread.
 *
 * Sides, cards, zones and other records are numbered by their positions in `index`. -1 is none.
 */
#pragma once

#include "grid/cliffs.h"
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
    GPtrArray *zones; /* for each zone, a GArray of QpCell, row by row */
    GArray *goals;    /* QpCell, row by row */

    /* The terrain at the start of a match. See terrain.h for the terrain of a state. */
    guint16 *step_costs;               /* for each cell; QP_BLOCKED if it is impassable */
    guint16 *terrains;                 /* for each cell of the board */
    const QpTerrain **terrain_records; /* for each terrain */
    GArray *mutable_cells;             /* QpCell: those whose terrain a level event may change */
    guint32 *mutable_slots;  /* for each cell, 1 + its position in those, or 0; NULL if none */
    bool has_sight_blockers; /* Some cell blocks sight, or may come to. */

    guint8 *heights;   /* for each cell; NULL if all are 0, or if height is only a look */
    int steepest_step; /* the greatest difference in `heights` between two neighbours */

    gpointer game;      /* the game's own part, made by its ruleset's `prepare` */
    bool is_endless;    /* The level cannot be won, and is played for a score. */
    int piece_capacity; /* the most pieces that a state can hold */
    gsize data_size;    /* the size of a state's data, which must hold no pointers */

    /*
     * The work that a search counts for trying one action on a copy of a state, or 0. It follows
     * from the level's contents and not from their size in memory, so results are the same on every
     * machine.
     */
    gint64 node_weight;

    /* Where a state's data keeps the mutable terrain and the progress of level events. */
    gsize terrain_offset, level_events_offset;
};

/* Checks and compiles a level. Adds its problems to `problems`, and returns NULL on an error. */
QpSetup *qp_setup_new(const QpLevel *level, QpProblems *problems);

/*
 * Compiles a level that is still being edited, and may lack pieces, enemies or a way to win. The
 * result is only for looking at the starting position. Returns NULL if the level has other errors.
 */
QpSetup *qp_setup_new_unfinished(const QpLevel *level);

QpSetup *qp_setup_ref(const QpSetup *self);
void qp_setup_unref(QpSetup *self);

/*
 * Adds `size` bytes to each state's data, and returns their offset. Only for use while compiling.
 */
gsize qp_setup_reserve(QpSetup *self, gsize size);

/* Returns whether two sides are on one team. A side is allied with itself. */
static inline bool qp_setup_allied(const QpSetup *self, int side, int other)
{
    return self->teams[side] == self->teams[other];
}

/* Returns a zone's cells, row by row, or NULL for -1. */
static inline const GArray *qp_setup_zone(const QpSetup *self, int zone)
{
    return zone >= 0 ? self->zones->pdata[zone] : NULL;
}

/* Returns the cells of the zone with an id, or NULL if there is none. `id` may be NULL. */
static inline const GArray *qp_setup_zone_named(const QpSetup *self, const char *id)
{
    return qp_setup_zone(self, qp_index_find(self->index, &qp_zone_type, id));
}

/* Returns the cost of entering a terrain, or 0 if it is impassable. */
static inline int qp_terrain_step_cost(const QpTerrain *terrain)
{
    return terrain->passable ? terrain->cost : 0;
}

/* Returns the cost of entering a cell at the start, or 0 if it is impassable or off the board. */
static inline int qp_setup_step_cost(const QpSetup *self, QpCell cell)
{
    QpBox box = qp_grid_box(self->grid);
    return qp_box_contains(box, cell) ? self->step_costs[qp_box_index(box, cell)] : 0;
}

/* Returns whether a cell is passable at the start, whatever stands on it. */
static inline bool qp_setup_is_open(const QpSetup *self, QpCell cell)
{
    return qp_setup_step_cost(self, cell) > 0;
}

int qp_setup_count_open(const QpSetup *self);

/* Returns the terrain that a cell of the board has at the start. */
static inline int qp_setup_terrain(const QpSetup *self, QpCell cell)
{
    return self->terrains[qp_box_index(qp_grid_box(self->grid), cell)];
}

/* Returns the height that the rules see on a cell. It is 0 off the grid. */
static inline int qp_setup_height(const QpSetup *self, QpCell cell)
{
    return self->heights != NULL && qp_grid_contains(self->grid, cell)
               ? self->heights[qp_grid_index(self->grid, cell)]
               : 0;
}

/* Returns the cliffs for a piece that can step up or down by at most `jump`. */
static inline QpCliffs qp_setup_cliffs(const QpSetup *self, int jump)
{
    return (QpCliffs){jump < self->steepest_step ? self->heights : NULL, self->grid, jump};
}

/* Returns whether a cell is part of the board, and so is neither a hole nor outside. */
static inline bool qp_setup_has_cell(const QpSetup *self, QpCell cell)
{
    return qp_board_get(qp_level_board(self->level), cell) != QP_NO_TERRAIN;
}

static inline const QpCard *qp_setup_card(const QpSetup *self, int card)
{
    return (const QpCard *)qp_index_get(self->index, &qp_card_type, card);
}

/* Returns the skill that an action card casts, or -1 for any other card. */
static inline int qp_setup_card_skill(const QpSetup *self, int card)
{
    return qp_index_find(self->index, &qp_skill_type, qp_setup_card(self, card)->casts);
}

static inline const QpSide *qp_setup_side(const QpSetup *self, int side)
{
    return (const QpSide *)qp_index_get(self->index, &qp_side_type, side);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSetup, qp_setup_unref)
