#include "model/shipped-models.h"

#include "base/text.h"

#include <string.h>

enum {
    FAIR = 0xf7c9a3,
    TAN = 0xd99e6e,
    DARK = 0x9c6644,
    PALLID = 0xe2dde6,

    BLACK = 0x35303c,
    BROWN = 0x74482c,
    GINGER = 0xe8742c,
    BLOND = 0xf0cc6a,
    GREY = 0xa9adb8,
    WHITE = 0xf6f4f0,

    APRICOT = 0xffc98a,
    BARK = 0x8a603c,
    CHARCOAL = 0x40404f,
    COPPER = 0xd98850,
    CREAM = 0xf7ecd2,
    GOLD = 0xffc93c,
    LEAF = 0x74c045,
    MINT = 0xc4f5d8,
    MOSS = 0x4f7d45,
    NAVY = 0x39447a,
    OCHRE = 0xdba050,
    PLUM = 0x6e4090,
    SLATE = 0x646e86,
    TEAL = 0x357078,
    UMBER = 0x7d5a40,
    WINE = 0xa03a3c,
};

/* What follows the parts is the size, and the colours of skin, hair, clothes and trim. */
#define DESIGN(body, head, hair, headgear, weapon, off_hand, back, ...)                         \
    QP_BODY_##body, QP_HEAD_##head, QP_HAIR_##hair, QP_HEADGEAR_##headgear, QP_WEAPON_##weapon, \
        QP_OFF_HAND_##off_hand, QP_BACK_##back, __VA_ARGS__

static const struct {
    const char *name;
    QpFigureDesign design;
} figures[] = {
    /* The starter library */
    {"soldier",
     {DESIGN(TUNIC, PLAIN, SHORT, HELMET, SWORD, ROUND_SHIELD, NONE, 100, FAIR, BROWN, UMBER,
             CREAM)}},
    {"spearman",
     {DESIGN(TUNIC, PLAIN, SHORT, HELMET, SPEAR, NONE, NONE, 100, TAN, BROWN, UMBER, COPPER)}},
    {"archer",
     {DESIGN(TUNIC, PLAIN, LONG, HOOD, BOW, NONE, QUIVER, 100, FAIR, BLOND, MOSS, CREAM)}},
    {"guard",
     {DESIGN(ARMOUR, STERN, SHORT, KETTLE_HAT, HAMMER, TOWER_SHIELD, NONE, 104, DARK, BLACK, SLATE,
             CREAM)}},
    {"captain",
     {DESIGN(ARMOUR, BEARD, SHORT, CROWN, SWORD, NONE, CAPE, 116, FAIR, BROWN, SLATE, GOLD)}},
    {"knight",
     {DESIGN(ARMOUR, PLAIN, NONE, GREAT_HELM, SWORD, KITE_SHIELD, CAPE, 108, FAIR, BROWN, SLATE,
             GOLD)}},
    {"berserker",
     {DESIGN(BRUTE, BEARD, LONG, HORNS, AXE, AXE, NONE, 108, FAIR, GINGER, UMBER, CREAM)}},
    {"rogue",
     {DESIGN(TUNIC, MASK, SHORT, HOOD, DAGGER, DAGGER, NONE, 94, TAN, BLACK, CHARCOAL, SLATE)}},
    {"mage",
     {DESIGN(ROBE, LONG_BEARD, LONG, POINTED_HAT, STAFF, NONE, NONE, 100, FAIR, WHITE, NAVY,
             GOLD)}},
    {"cleric",
     {DESIGN(ROBE, PLAIN, SHORT, MITRE, SUN_STAFF, BOOK, NONE, 100, DARK, BLACK, CREAM, GOLD)}},
    {"griffin",
     {DESIGN(GRIFFIN, PLAIN, NONE, NONE, NONE, NONE, NONE, 108, FAIR, WHITE, OCHRE, CREAM)}},
    {"mesmer",
     {DESIGN(ROBE, MOUSTACHE, NONE, TURBAN, NONE, ORB, CAPE, 100, TAN, BLACK, PLUM, GOLD)}},
    {"vampire",
     {DESIGN(TUNIC, FANGS, SHORT, NONE, NONE, NONE, BAT_WINGS, 108, PALLID, BLACK, CHARCOAL,
             CREAM)}},
    {"scout",
     {DESIGN(TUNIC, PLAIN, SHORT, FEATHERED_CAP, CROSSBOW, NONE, PACK, 92, TAN, GINGER, MOSS,
             CREAM)}},
    {"herald",
     {DESIGN(TUNIC, PLAIN, LONG, BERET, BANNER, NONE, NONE, 100, FAIR, BLOND, CREAM, GOLD)}},
    {"treant", {DESIGN(TREE, PLAIN, NONE, NONE, NONE, NONE, NONE, 120, FAIR, BROWN, BARK, LEAF)}},
    {"sprout", {DESIGN(SPROUT, PLAIN, NONE, NONE, NONE, NONE, NONE, 90, FAIR, BROWN, CREAM, LEAF)}},

    /* The duel library */
    {"squire",
     {DESIGN(TUNIC, PLAIN, SHORT, NONE, DAGGER, KITE_SHIELD, NONE, 94, FAIR, BLOND, UMBER, CREAM)}},
    {"lancer",
     {DESIGN(ARMOUR, PLAIN, NONE, GREAT_HELM, SPEAR, ROUND_SHIELD, CAPE, 108, FAIR, BROWN, NAVY,
             GOLD)}},
    {"reaver",
     {DESIGN(BRUTE, MASK, SPIKY, HEADBAND, AXE, ROUND_SHIELD, NONE, 104, TAN, BLACK, CHARCOAL,
             COPPER)}},
    {"priest",
     {DESIGN(ROBE, BEARD, NONE, NONE, SUN_STAFF, NONE, NONE, 100, FAIR, GREY, CREAM, GOLD)}},
    {"ember",
     {DESIGN(ROBE, STERN, SPIKY, NONE, TORCH, NONE, CAPE, 100, TAN, GINGER, CHARCOAL, GOLD)}},
    {"viper",
     {DESIGN(TUNIC, MASK, PLAIT, HEADBAND, DAGGER, DAGGER, NONE, 98, DARK, BLACK, MOSS, LEAF)}},
    {"leech",
     {DESIGN(ROBE, FANGS, LONG, HOOD, NONE, ORB, NONE, 102, PALLID, WHITE, CHARCOAL, WINE)}},

    /* The Lantern Road */
    {"lamplighter",
     {DESIGN(TUNIC, PLAIN, PLAIT, HOOD, LAMP_POLE, NONE, CAPE, 104, FAIR, GINGER, UMBER, GOLD)}},
    {"warden",
     {DESIGN(ARMOUR, BEARD, SHORT, NONE, SWORD, KITE_SHIELD, CAPE, 114, TAN, GREY, UMBER, GOLD)}},
    {"fowler",
     {DESIGN(TUNIC, PLAIN, SHORT, FEATHERED_CAP, BOW, NONE, QUIVER, 98, DARK, BLACK, MOSS, CREAM)}},
    {"lamp-keeper",
     {DESIGN(ROBE, LONG_BEARD, LONG, NONE, STAFF, LANTERN, CAPE, 114, FAIR, WHITE, CHARCOAL,
             GOLD)}},
    {"watchman",
     {DESIGN(TUNIC, MOUSTACHE, SHORT, KETTLE_HAT, HAMMER, ROUND_SHIELD, NONE, 100, FAIR, BROWN,
             SLATE, CREAM)}},
    {"slinger",
     {DESIGN(TUNIC, PLAIN, SPIKY, HEADBAND, SLING, NONE, NONE, 88, TAN, BLOND, UMBER, CREAM)}},
    {"drayman",
     {DESIGN(BRUTE, MOUSTACHE, SHORT, CAP, AXE, NONE, BARREL, 104, DARK, BLACK, UMBER, CREAM)}},
    {"eeler",
     {DESIGN(TUNIC, BEARD, SHORT, STRAW_HAT, TRIDENT, NONE, NONE, 100, TAN, GREY, TEAL, CREAM)}},
    {"bell-ringer",
     {DESIGN(ROBE, PLAIN, BUN, NONE, BELL, NONE, NONE, 98, DARK, BLACK, UMBER, CREAM)}},
    {"herder",
     {DESIGN(TUNIC, PLAIN, LONG, STRAW_HAT, CROOK, NONE, PACK, 100, FAIR, BROWN, CREAM, CREAM)}},
    {"sheepdog",
     {DESIGN(HOUND, PLAIN, NONE, NONE, NONE, NONE, NONE, 100, FAIR, BLACK, CHARCOAL, WHITE)}},
    {"snuffer",
     {DESIGN(TUNIC, MASK, SHORT, CONE, DAGGER, NONE, NONE, 98, FAIR, BLACK, CHARCOAL, SLATE)}},
    {"arbalest",
     {DESIGN(TUNIC, MASK, SHORT, HOOD, CROSSBOW, NONE, QUIVER, 98, TAN, BLACK, CHARCOAL, SLATE)}},
    {"ironhood",
     {DESIGN(ARMOUR, MASK, NONE, CONE, HAMMER, TOWER_SHIELD, NONE, 110, FAIR, BLACK, CHARCOAL,
             SLATE)}},
    {"douse",
     {DESIGN(ARMOUR, BEARD, SHORT, HORNS, AXE, NONE, CAPE, 138, FAIR, BLACK, CHARCOAL, GOLD)}},
    {"moth", {DESIGN(MOTH, PLAIN, NONE, NONE, NONE, NONE, NONE, 76, FAIR, WHITE, CREAM, WHITE)}},
    {"hawkmoth",
     {DESIGN(MOTH, PLAIN, NONE, NONE, NONE, NONE, NONE, 108, FAIR, WHITE, APRICOT, WINE)}},
    {"moth-mother",
     {DESIGN(MOTH, PLAIN, NONE, CROWN, NONE, NONE, NONE, 190, FAIR, WHITE, MINT, GOLD)}},

    /* Turncoats */
    {"recruit",
     {DESIGN(TUNIC, PLAIN, SHORT, CAP, SWORD, ROUND_SHIELD, NONE, 96, DARK, BLACK, UMBER, CREAM)}},
    {"pikeman",
     {DESIGN(ARMOUR, MOUSTACHE, SHORT, KETTLE_HAT, SPEAR, NONE, NONE, 100, TAN, BLACK, UMBER,
             CREAM)}},
    {"surgeon",
     {DESIGN(ROBE, GLASSES, SHORT, HEADBAND, DAGGER, BOOK, PACK, 98, FAIR, GREY, CREAM, WINE)}},
    {"sergeant",
     {DESIGN(ARMOUR, MOUSTACHE, SHORT, KETTLE_HAT, SWORD, NONE, CAPE, 112, FAIR, BROWN, WINE,
             GOLD)}},
    {"ferrywoman",
     {DESIGN(ROBE, PLAIN, PLAIT, STRAW_HAT, OAR, NONE, NONE, 106, TAN, WHITE, TEAL, CREAM)}},
    {"gardener",
     {DESIGN(ROBE, GLASSES, BUN, NONE, DAGGER, NONE, NONE, 106, FAIR, PLUM, MOSS, LEAF)}},
    {"gunner",
     {DESIGN(TUNIC, PLAIN, SPIKY, GOGGLES, TORCH, BOMB, BARREL, 104, FAIR, GINGER, UMBER, CREAM)}},
    {"envoy",
     {DESIGN(TUNIC, MONOCLE, SHORT, BERET, NONE, BOOK, CAPE, 108, DARK, BLACK, PLUM, GOLD)}},
    {"regent",
     {DESIGN(ROBE, LONG_BEARD, LONG, CROWN, SWORD, ORB, CAPE, 122, PALLID, WHITE, CHARCOAL, GOLD)}},

    /* Night Shift and Honey Works */
    {"porter", {DESIGN(TUNIC, PLAIN, SHORT, CAP, NONE, NONE, NONE, 100, FAIR, BROWN, NAVY, GOLD)}},
    {"foreman",
     {DESIGN(BRUTE, MOUSTACHE, SHORT, HARD_HAT, NONE, BOOK, NONE, 104, FAIR, GREY, NAVY, GOLD)}},
    {"bee", {DESIGN(BEE, PLAIN, NONE, NONE, NONE, NONE, NONE, 100, FAIR, BLACK, GOLD, CHARCOAL)}},
};

const char *const qp_shipped_prop_names[] = {
    "pines",           "snowy-pine", "oak",           "rock",        "mountain",  "house",
    "tower",           "battlement", "gate",          "gate-turned", "well",      "pillar",
    "barrels",         "candle",     "beacon",        "lamp",        "dark-lamp", "great-lamp",
    "dark-great-lamp", "bridge",     "bridge-turned", "stakes",      "saplings",  "ferns",
    "reeds",           "flowers",    "pebbles",       "drift",       NULL};

G_STATIC_ASSERT(G_N_ELEMENTS(qp_shipped_prop_names) == QP_N_SHIPPED_PROPS + 1);

const QpFigureDesign *qp_shipped_figure_design(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        if (g_ascii_strcasecmp(figures[i].name, name) == 0)
            return &figures[i].design;
    }
    return NULL;
}

bool qp_is_shipped_model(const char *name)
{
    return qp_shipped_figure_design(name) != NULL ||
           qp_text_find_keyword(qp_shipped_prop_names, name) >= 0;
}

const char **qp_shipped_model_names(void)
{
    const char **names = g_new(const char *, G_N_ELEMENTS(figures) + QP_N_SHIPPED_PROPS + 1);

    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
        names[i] = figures[i].name;
    memcpy(names + G_N_ELEMENTS(figures), qp_shipped_prop_names, sizeof qp_shipped_prop_names);
    return names;
}
