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
