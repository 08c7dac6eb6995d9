/* Terrains with weights: a GArray of QpTerrainWeight. */
#pragma once

#include "model/level.h"
#include "rules/random.h"

typedef struct {
    char *terrain;
    guint weight;
} QpTerrainWeight;

GArray *qp_terrain_mix_new(void);
guint qp_terrain_mix_weight(const GArray *mix, const char *terrain);
void qp_terrain_mix_set_weight(GArray *mix, const char *terrain, guint weight);
guint qp_terrain_mix_total(const GArray *mix);

/* Drops the terrains that a level lacks. */
void qp_terrain_mix_drop_missing(GArray *mix, const QpLevel *level);

/* The position of a share, drawn by weight. The total must not be 0. */
guint qp_terrain_mix_pick(const GArray *mix, QpRandom *random);
