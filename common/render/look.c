#include "render/look.h"

#include "base/text.h"
#include "model/terrain-style.h"
#include "render/model-choice.h"

static const QpRgb missing_colour = 0xe040c8;

static const struct {
    const char *id;
    QpRgb colour;
} side_colours[] = {
    {"blue", 0x3577dc},   {"red", 0xd8453e},    {"green", 0x2f9e5b},
    {"yellow", 0xdba617}, {"purple", 0x8e55cf}, {"orange", 0xe47a22},
};

static QpProp prop_for(QpPattern pattern)
{
    switch (pattern) {
    case QP_PATTERN_WATER:
        return QP_PROP_NONE;
    case QP_PATTERN_ROCK:
        return QP_PROP_BOULDER;
    case QP_PATTERN_TREES:
        return QP_PROP_TREE;
    default:
        return QP_PROP_WALL;
    }
}

QpTerrainLook qp_terrain_look(const QpIndex *index, const QpTerrain *terrain)
{
    if (terrain == NULL)
        return (QpTerrainLook){QP_PATTERN_PLAIN, missing_colour, QP_PROP_NONE};

    QpTerrainLook look = {qp_terrain_pattern(terrain), qp_terrain_colour(terrain)};
    look.prop = terrain->passable ? QP_PROP_NONE : prop_for(look.pattern);
    look.art = qp_image_of(index, &terrain->named.record);
    if (look.art != 0 && look.prop != QP_PROP_NONE)
        look.prop = QP_PROP_WALL;
    return look;
}

QpRgb qp_terrain_look_mean(QpTerrainLook look)
{
    return look.art != 0 ? qp_image_mean_over(look.art, look.colour) : look.colour;
}

QpRgb qp_side_colour(const QpSide *side, int position)
{
    if (side == NULL)
        return missing_colour;
    if (side->colour != QP_UNSET)
        return (QpRgb)side->colour;

    for (gsize i = 0; i < G_N_ELEMENTS(side_colours); i++) {
        if (g_ascii_strcasecmp(side->named.id, side_colours[i].id) == 0)
            return side_colours[i].colour;
    }
    return side_colours[(gsize)position % G_N_ELEMENTS(side_colours)].colour;
}

QpEmblem qp_card_emblem(const QpCard *card)
{
    if (card->emblem != QP_UNSET)
        return (QpEmblem)card->emblem;
    if (card->attack == 0)
        return QP_EMBLEM_SHIELD;
    if (card->range > 2)
        return QP_EMBLEM_BOW;
    return card->range == 2 ? QP_EMBLEM_SPEAR : QP_EMBLEM_SWORD;
}

QpCardLook qp_card_look(const QpIndex *index, const QpCard *card, QpRgb side_colour)
{
    if (card == NULL)
        return (QpCardLook){QP_EMBLEM_STAR, QP_FRAME_COPPER, missing_colour};

    int frame = card->frame;
    if (frame == QP_UNSET)
        frame = qp_text_find_keyword(qp_frame_keywords, card->named.id);
    return (QpCardLook){qp_card_emblem(card), frame >= 0 ? (QpFrame)frame : QP_FRAME_COPPER,
                        side_colour, qp_image_of(index, &card->named.record),
                        qp_model_id_for_card(index, card)};
}

QpRgb qp_shape_colour(const QpShape *shape)
{
    static const QpRgb defaults[] = {0x898cff, 0x71e096, 0xffdc89, 0xff89b5, 0xf5a26f, 0x6fd3f5};

    if (shape->colour != QP_UNSET)
        return (QpRgb)shape->colour;
    return defaults[g_str_hash(shape->named.id) % G_N_ELEMENTS(defaults)];
}

QpRgb qp_side_colour_in(const QpIndex *index, int side)
{
    return qp_side_colour(
        side >= 0 ? (const QpSide *)qp_index_get(index, &qp_side_type, side) : NULL, side);
}

QpCardLook qp_card_look_in(const QpIndex *index, int card, int side)
{
    return qp_card_look(index,
                        card >= 0 ? (const QpCard *)qp_index_get(index, &qp_card_type, card) : NULL,
                        qp_side_colour_in(index, side));
}

QpRgb qp_rgb_mix(QpRgb from, QpRgb to, float amount)
{
    QpRgb mixed = 0;
    for (int channel = 0; channel < 3; channel++) {
        float start = qp_rgb_channel(from, channel);
        float value = start + ((float)qp_rgb_channel(to, channel) - start) * amount;
        mixed = mixed << 8 | (QpRgb)CLAMP(value, 0, 255);
    }
    return mixed;
}

QpRgb qp_rgb_scale(QpRgb colour, float brightness)
{
    return qp_rgb_mix(0, colour, brightness);
}
