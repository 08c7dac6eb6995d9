/* The <figure> of a card, which composes a 3D figure from parts. */
#pragma once

#include "model/record.h"

typedef enum {
    QP_BODY_TUNIC,
    QP_BODY_ARMOUR,
    QP_BODY_ROBE,
    QP_BODY_BRUTE,
    QP_BODY_HOUND,
    QP_BODY_GRIFFIN,
    QP_BODY_MOTH,
    QP_BODY_BEE,
    QP_BODY_TREE,
    QP_BODY_SPROUT,
    QP_N_BODIES,
} QpBody;

typedef enum {
    QP_HEAD_PLAIN,
    QP_HEAD_STERN,
    QP_HEAD_MOUSTACHE,
    QP_HEAD_BEARD,
    QP_HEAD_LONG_BEARD,
    QP_HEAD_GLASSES,
    QP_HEAD_MONOCLE,
    QP_HEAD_MASK,
    QP_HEAD_FANGS,
    QP_N_HEADS,
} QpHead;

typedef enum {
    QP_HAIR_SHORT,
    QP_HAIR_LONG,
    QP_HAIR_BUN,
    QP_HAIR_PLAIT,
    QP_HAIR_SPIKY,
    QP_HAIR_NONE,
    QP_N_HAIRS,
} QpHair;

typedef enum {
    QP_HEADGEAR_NONE,
    QP_HEADGEAR_HELMET,
    QP_HEADGEAR_KETTLE_HAT,
    QP_HEADGEAR_GREAT_HELM,
    QP_HEADGEAR_HORNS,
    QP_HEADGEAR_CONE,
    QP_HEADGEAR_HOOD,
    QP_HEADGEAR_POINTED_HAT,
    QP_HEADGEAR_FEATHERED_CAP,
    QP_HEADGEAR_CROWN,
    QP_HEADGEAR_MITRE,
    QP_HEADGEAR_TURBAN,
    QP_HEADGEAR_BERET,
    QP_HEADGEAR_STRAW_HAT,
    QP_HEADGEAR_HEADBAND,
    QP_HEADGEAR_GOGGLES,
    QP_HEADGEAR_CAP,
    QP_HEADGEAR_HARD_HAT,
    QP_N_HEADGEARS,
} QpHeadgear;

typedef enum {
    QP_WEAPON_NONE,
    QP_WEAPON_SWORD,
    QP_WEAPON_DAGGER,
    QP_WEAPON_AXE,
    QP_WEAPON_HAMMER,
    QP_WEAPON_SPEAR,
    QP_WEAPON_TRIDENT,
    QP_WEAPON_BOW,
    QP_WEAPON_CROSSBOW,
    QP_WEAPON_SLING,
    QP_WEAPON_STAFF,
    QP_WEAPON_SUN_STAFF,
    QP_WEAPON_CROOK,
    QP_WEAPON_LAMP_POLE,
    QP_WEAPON_TORCH,
    QP_WEAPON_BANNER,
    QP_WEAPON_BELL,
    QP_WEAPON_OAR,
    QP_N_WEAPONS,
} QpWeapon;

typedef enum {
    QP_OFF_HAND_NONE,
    QP_OFF_HAND_ROUND_SHIELD,
    QP_OFF_HAND_KITE_SHIELD,
    QP_OFF_HAND_TOWER_SHIELD,
    QP_OFF_HAND_DAGGER,
    QP_OFF_HAND_AXE,
    QP_OFF_HAND_BOOK,
    QP_OFF_HAND_ORB,
    QP_OFF_HAND_LANTERN,
    QP_OFF_HAND_BOMB,
    QP_N_OFF_HANDS,
} QpOffHand;

typedef enum {
    QP_BACK_NONE,
    QP_BACK_CAPE,
    QP_BACK_QUIVER,
    QP_BACK_PACK,
    QP_BACK_BARREL,
    QP_BACK_WINGS,
    QP_BACK_BAT_WINGS,
    QP_N_BACKS,
} QpBack;

/* All that a figure is built from. Designs are compared by their bytes, so every member is an int.
 */
typedef struct {
    int body;     /* QpBody */
    int head;     /* QpHead */
    int hair;     /* QpHair */
    int headgear; /* QpHeadgear */
    int weapon;   /* QpWeapon */
    int off_hand; /* QpOffHand */
    int back;     /* QpBack */
    int size;     /* a percentage */

    /* Each is 0xrrggbb, or QP_UNSET for the body's usual one. */
    int skin_colour, hair_colour, colour, trim_colour;
} QpFigureDesign;

enum {
    QP_MIN_FIGURE_SIZE = 40,
    QP_MAX_FIGURE_SIZE = 250,
};

typedef struct {
    QpRecord record;
    QpFigureDesign design;
} QpFigureParts;

QP_DECLARE_RECORD(QpFigureParts, figure_parts)

/* Any other body is a creature's, which has only headgear, a size, a colour and a trim colour. */
static inline bool qp_body_is_person(QpBody body)
{
    return body <= QP_BODY_BRUTE;
}

/* Returns a design with its body's usual colours in place of those that are unset. */
QpFigureDesign qp_figure_design_coloured(QpFigureDesign design);
