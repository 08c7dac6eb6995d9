/* Finds one unit's own route to its goal area, over as many turns as that takes. */
#pragma once

#include "games/tactics/analysis/unit-map.h"

typedef struct QpDetour QpDetour;

/*
 * Finds routes that the unit is sure to survive, on which each turn ends on a cell that it can stay
 * on and leave again. Damage costs as much as some turns of walking, or more than any walk if
 * `is_cautious`.
 */
QpDetour *qp_detour_new(QpUnitMap *map, bool is_cautious, QpInterrupt interrupt);
void qp_detour_free(QpDetour *self);

/* Returns the remaining cost for a unit that ends its turn on a cell, or QP_UNREACHED. */
int qp_detour_cost(const QpDetour *self, QpCell cell);

/*
 * Whether the route from a cell ends at a goal, and not merely beside a target that cannot be hurt.
 */
bool qp_detour_reaches_goal(const QpDetour *self, QpCell cell);

typedef enum {
    QP_PATH_IS_SOUND,    /* It does no damage, or saves more distance than the damage costs. */
    QP_PATH_IS_WASTEFUL, /* Its damage costs more than the distance that it saves. */
    QP_PATH_IS_DEADLY,   /* Together with the rest of the route, it could kill the unit. */
} QpPathRating;

QpPathRating qp_detour_rate(const QpDetour *self, const GArray *path);
