/* Terrains with weights: a GArray of QpShare. */
#pragma once

#include "model/level.h"
#include "rules/random.h"

typedef struct {
    char *terrain;
    guint weight;
} QpShare;

GArray *qp_mix_new(void);
guint qp_mix_weight(const GArray *mix, const char *terrain);
void qp_mix_set_weight(GArray *mix, const char *terrain, guint weight);
guint qp_mix_total(const GArray *mix);

/* Drops the terrains that a level lacks. */
void qp_mix_keep_to(GArray *mix, const QpLevel *level);

/* The position of a share, drawn by weight. The total must not be 0. */
guint qp_mix_draw(const GArray *mix, QpRandom *random);
