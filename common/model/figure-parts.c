#include "model/figure-parts.h"

#include "model/fields.h"

#define PART(attribute, member, ...) \
    FIELD_AS(attribute, QpFigureParts, design.member, KEYWORD), .keywords = KEYWORDS(__VA_ARGS__)
#define COLOUR_OF(attribute, member) \
    FIELD_AS(attribute, QpFigureParts, design.member, COLOUR), .default_value = QP_UNSET

static const QpField fields[] = {
    {PART("body", body, "tunic", "armour", "robe", "brute", "hound", "griffin", "moth", "bee",
          "tree", "sprout")},
    {PART("head", head, "plain", "stern", "moustache", "beard", "long-beard", "glasses", "monocle",
          "mask", "fangs")},
    {PART("hair", hair, "short", "long", "bun", "plait", "spiky", "none")},
    {PART("headgear", headgear, "none", "helmet", "kettle-hat", "great-helm", "horns", "cone",
          "hood", "pointed-hat", "feathered-cap", "crown", "mitre", "turban", "beret", "straw-hat",
          "headband", "goggles", "cap", "hard-hat")},
    {PART("weapon", weapon, "none", "sword", "dagger", "axe", "hammer", "spear", "trident", "bow",
          "crossbow", "sling", "staff", "sun-staff", "crook", "lamp-pole", "torch", "banner",
          "bell", "oar")},
    {PART("off-hand", off_hand, "none", "round-shield", "kite-shield", "tower-shield", "dagger",
          "axe", "book", "orb", "lantern", "bomb")},
    {PART("back", back, "none", "cape", "quiver", "pack", "barrel", "wings", "bat-wings")},
    {FIELD_AS("size", QpFigureParts, design.size, INTEGER), .default_value = 100,
     .min = QP_MIN_FIGURE_SIZE, .max = QP_MAX_FIGURE_SIZE},
    {COLOUR_OF("colour", colour)},
    {COLOUR_OF("trim-colour", trim_colour)},
    {COLOUR_OF("skin-colour", skin_colour)},
    {COLOUR_OF("hair-colour", hair_colour)},
    {NULL},
};
const QpRecordType qp_figure_parts_type = {"figure", sizeof(QpFigureParts), fields,
                                           .is_only_look = true};

static void set_if_unset(int *colour, int usual)
{
    if (*colour == QP_UNSET)
        *colour = usual;
}

QpFigureDesign qp_figure_design_coloured(QpFigureDesign design)
{
    static const struct {
        int colour, trim_colour;
    } usual[QP_N_BODIES] = {
        [QP_BODY_TUNIC] = {0x7d5a40, 0xf7ecd2}, [QP_BODY_ARMOUR] = {0x646e86, 0xffc93c},
        [QP_BODY_ROBE] = {0xf7ecd2, 0xffc93c},  [QP_BODY_BRUTE] = {0x7d5a40, 0xf7ecd2},
        [QP_BODY_HOUND] = {0xb07c48, 0xfbf5e6}, [QP_BODY_GRIFFIN] = {0xdba050, 0xfbf5e6},
        [QP_BODY_MOTH] = {0xf7ecd2, 0xfbf5e6},  [QP_BODY_BEE] = {0xffc93c, 0x40404f},
        [QP_BODY_TREE] = {0x8a603c, 0x74c045},  [QP_BODY_SPROUT] = {0xf7ecd2, 0x74c045},
    };

    set_if_unset(&design.skin_colour, 0xf7c9a3);
    set_if_unset(&design.hair_colour, 0x74482c);
    set_if_unset(&design.colour, usual[design.body].colour);
    set_if_unset(&design.trim_colour, usual[design.body].trim_colour);
    return design;
}
