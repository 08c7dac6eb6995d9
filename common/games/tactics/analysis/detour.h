/* The way that a unit can really take to its destination, over as many turns as that needs. */
#pragma once

#include "games/tactics/analysis/unit-map.h"

typedef struct QpDetour QpDetour;

/*
 * It leads only where the unit is sure to survive, with each turn ending on a cell that it can stay
 * on and leave again. Damage counts as some turns' walk, or above all else if `is_cautious`.
 */
QpDetour *qp_detour_new(QpUnitMap *map, bool is_cautious, QpInterrupt interrupt);
void qp_detour_free(QpDetour *self);

/* The cost of the rest of the way for a unit that ends its turn on a cell, or QP_UNREACHED. */
int qp_detour_cost(const QpDetour *self, QpCell cell);

/* Whether the way from a cell ends at a goal, and not only beside prey that cannot be hurt. */
bool qp_detour_reaches_goal(const QpDetour *self, QpCell cell);

typedef enum {
    QP_PATH_IS_SOUND,    /* It does no damage, or saves more of the way than the damage is worth. */
    QP_PATH_IS_WASTEFUL, /* Its damage does not pay off. */
    QP_PATH_IS_DEADLY,   /* With the rest of the way, it could kill the unit. */
} QpPathRating;

QpPathRating qp_detour_rate(const QpDetour *self, const GArray *path);
