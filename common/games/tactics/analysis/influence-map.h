/* What the side to play can see of the board: the way to its objective, and where it is unsafe. */
#pragma once

#include "games/tactics/rules/reach.h"

/* Where a unit is bound for. */
typedef struct {
    const GArray *cells;    /* QpCell, sorted */
    bool is_enemies;        /* They hold enemies to attack, and are not to be stood on. */
    const QpDistances *way; /* the plain one, the same for every unit; NULL if there is no cell */
} QpGoalArea;

typedef struct {
    QpCompiledObjective goal;
    GHashTable *ways; /* a zone's cells → QpDistances, as they are asked for */
    QpDistances *way; /* NULL if there is nowhere to go */
    int *danger;      /* for each cell, the damage that could fall on it in the next turn */
    guint32 key;      /* of the enemies, crates and events that it was made for */

    GArray *ends; /* the QpCell that the way leads to, sorted */
    bool targets_are_enemies;
    GHashTable *route_caches;   /* for own-way.h, or NULL */
    GHashTable *road_distances; /* for roads.h, or NULL */
    QpInterrupt interrupt;      /* set by the owner */
} QpInfluenceMap;

/* All zero is a valid start. Returns whether anything had changed. */
bool qp_influence_map_update(QpInfluenceMap *self, const QpState *state);
void qp_influence_map_clear(QpInfluenceMap *self);

/* A zone, or for NULL what the whole side makes for. It lasts until the next call or update. */
QpGoalArea qp_influence_map_goal_area(QpInfluenceMap *self, const QpState *state,
                                      const GArray *zone);

/* Empties one of the survey's tables if its entries, each of about that size, take much memory. */
void qp_influence_map_trim_cache(GHashTable *table, gsize bytes_each);

/* What a cell costs on the plain way, as a QpStepCost with the state for its data. */
int qp_influence_map_step_cost(QpCell cell, gconstpointer data);

/* The cost of the way from a cell. */
int qp_influence_map_distance(const QpInfluenceMap *self, QpCell cell);

static inline int qp_influence_map_danger(const QpInfluenceMap *self, const QpState *state,
                                          QpCell cell)
{
    return self->danger[qp_box_index(qp_grid_box(state->setup->grid), cell)];
}
