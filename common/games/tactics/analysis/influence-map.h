/*
 * The influence map of the side to play: each cell's distance to the side's goal, and its danger.
 * Following those distances is the side's shared route, which is the same for all of its units.
 */
#pragma once

#include "games/tactics/rules/reach.h"

/* Barriers are costly but not closed, since ranged attacks, flight and pushes may get past them. */
enum {
    QP_COST_OF_BARRIER = 40, /* for impassable terrain, and for a cliff */
};

/* The cells that a unit is heading for. */
typedef struct {
    const GArray *cells;          /* QpCell, sorted */
    bool is_enemies;              /* The cells hold enemies to attack, and are not to be entered. */
    const QpDistances *distances; /* along the shared route; NULL if there is no cell */
} QpGoalArea;

typedef struct {
    QpCompiledObjective goal;
    QpCliffs cliffs;            /* those of the side's unit with the least jump */
    GHashTable *zone_distances; /* from a zone's cells to QpDistances, computed on demand */
    QpDistances *distances;     /* to `targets`; NULL if there is none */
    int *danger; /* for each cell, the damage that a unit there could take next turn */
    guint32 key; /* a hash of the cliffs, enemies, crates and events that it was computed for */

    GArray *targets; /* the QpCell that the shared route leads to, sorted */
    bool targets_are_enemies;
    GHashTable *route_caches;   /* for detour-choice.h, or NULL */
    GHashTable *road_distances; /* for roads.h, or NULL */
    QpInterrupt interrupt;      /* set by the owner */
} QpInfluenceMap;

/* Recomputes the map if it is out of date, and returns whether it was. A zeroed map is valid. */
bool qp_influence_map_update(QpInfluenceMap *self, const QpState *state);
void qp_influence_map_clear(QpInfluenceMap *self);

/*
 * Returns the goal area of a zone, or the whole side's for NULL. It is valid until the next call or
 * update.
 */
QpGoalArea qp_influence_map_goal_area(QpInfluenceMap *self, const QpState *state,
                                      const GArray *zone);

/*
 * Empties one of the map's caches if it is too large. `weight_of_each` is the size of an entry, by
 * a fixed estimate, so that the computer's work is the same on every machine.
 */
void qp_influence_map_trim_cache(GHashTable *table, gsize weight_of_each);

/* A GDestroyNotify for the caches. */
static inline void qp_destroy_distances(gpointer distances)
{
    qp_distances_free(distances);
}

/* The QpStepCost of the shared route. `data` is the state. */
int qp_influence_map_step_cost(QpCell cell, gconstpointer data);

/* Returns a cell's distance to the side's goal, or 0 if the side has nowhere to go. */
int qp_influence_map_distance(const QpInfluenceMap *self, QpCell cell);

static inline int qp_influence_map_danger(const QpInfluenceMap *self, const QpState *state,
                                          QpCell cell)
{
    return self->danger[qp_box_index(qp_grid_box(state->setup->grid), cell)];
}
