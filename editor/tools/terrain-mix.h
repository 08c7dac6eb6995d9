/*
 * A terrain mix is a GArray of QpTerrainWeight. The scatter tool and the generator pick terrains
 * from one.
 */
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

/* Removes the terrains that a level does not define. */
void qp_terrain_mix_drop_missing(GArray *mix, const QpLevel *level);

/* Returns the position of an entry, picked at random by weight. The total weight must not be 0. */
guint qp_terrain_mix_pick(const GArray *mix, QpRandom *random);
