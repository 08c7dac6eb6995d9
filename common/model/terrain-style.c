#include "model/terrain-style.h"

#include "base/text.h"

static const guint32 pattern_colours[QP_N_PATTERNS] = {
    [QP_PATTERN_PLAIN] = 0xcfc6b0,  [QP_PATTERN_GRASS] = 0x86b659, [QP_PATTERN_DIRT] = 0xc09a6b,
    [QP_PATTERN_SNOW] = 0xe9f0f6,   [QP_PATTERN_SAND] = 0xe6d098,  [QP_PATTERN_FLOOR] = 0xcbc6ba,
    [QP_PATTERN_PLANKS] = 0xa9794c, [QP_PATTERN_WATER] = 0x3aa5b8, [QP_PATTERN_ROCK] = 0x96989f,
    [QP_PATTERN_WALL] = 0x9b8577,   [QP_PATTERN_TREES] = 0x589a50, [QP_PATTERN_SPIKES] = 0x8f7468,
};

static const guint32 spare_terrain_colours[] = {0xcfc6b0, 0xa9c2a0, 0xd2a98c, 0x9fb6c9,
                                                0xc4a7c4, 0xd6c581, 0x8fbdb2, 0xb9a58a};

/* Returns the pattern that a terrain gives, or else the one that its id spells, or -1. */
static int named_pattern(const QpTerrain *terrain)
{
    return terrain->pattern != QP_UNSET
               ? terrain->pattern
               : qp_text_find_keyword(qp_pattern_keywords, terrain->named.id);
}

QpPattern qp_terrain_pattern(const QpTerrain *terrain)
{
    if (named_pattern(terrain) >= 0)
        return (QpPattern)named_pattern(terrain);
    return terrain->passable ? QP_PATTERN_PLAIN : QP_PATTERN_WALL;
}

guint32 qp_terrain_colour(const QpTerrain *terrain)
{
    if (terrain->colour != QP_UNSET)
        return (guint32)terrain->colour;
    if (named_pattern(terrain) >= 0)
        return pattern_colours[named_pattern(terrain)];
    return spare_terrain_colours[g_str_hash(terrain->named.id) %
                                 G_N_ELEMENTS(spare_terrain_colours)];
}
