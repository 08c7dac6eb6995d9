/*
 * The colours, patterns and emblems of terrains, sides, cards and shapes, with defaults for those
 * that a level leaves out.
 */
#pragma once

#include "render/image.h"

typedef guint32 QpRgb; /* 0xrrggbb */

/* Identifies a 3D model, which may not have been built yet. 0 is none. See model-choice.h. */
typedef int QpModelId;

typedef enum {
    QP_PROP_NONE,
    QP_PROP_WALL,
    QP_PROP_BOULDER,
    QP_PROP_TREE,
} QpProp;

typedef struct {
    QpPattern pattern;
    QpRgb colour;
    QpProp prop; /* what stands on each cell */
    QpImage art; /* drawn over the pattern, once on each cell */

    /*
     * A scene numbers its terrains' art as tiles, and packs `per_side` squared of them into each
     * texture layer.
     */
    int tile, per_side;
} QpTerrainLook;

typedef struct {
    QpEmblem emblem;
    QpFrame frame;
    QpRgb colour;
    QpImage art;     /* in place of the model and the emblem */
    QpModelId model; /* in place of the emblem */
} QpCardLook;

/*
 * A NULL terrain, side or card stands for a dangling reference, and is shown in a glaring colour.
 */
QpTerrainLook qp_terrain_look(const QpIndex *index, const QpTerrain *terrain);
QpRgb qp_terrain_look_mean(QpTerrainLook look);
QpRgb qp_side_colour(const QpSide *side, int position);
QpCardLook qp_card_look(const QpIndex *index, const QpCard *card, QpRgb side_colour);
QpRgb qp_shape_colour(const QpShape *shape);

/* Returns a card's own emblem, or else one that suits its stats. */
QpEmblem qp_card_emblem(const QpCard *card);

/* These two take positions in an index, any of which may be -1. */
QpRgb qp_side_colour_in(const QpIndex *index, int side);
QpCardLook qp_card_look_in(const QpIndex *index, int card, int side);

QpRgb qp_rgb_mix(QpRgb from, QpRgb to, float amount);
QpRgb qp_rgb_scale(QpRgb colour, float brightness);

static inline guint8 qp_rgb_channel(QpRgb colour, int channel)
{
    return (guint8)(colour >> (16 - 8 * channel));
}
