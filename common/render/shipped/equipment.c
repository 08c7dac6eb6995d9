/* What a person holds, and carries on the back. It is oversized, so that it reads from afar. */
#include "render/shipped/parts.h"

enum {
    WARM_LIGHT = 0xffc06a,
};

#define SHAFT(colour, bottom, top) TUBE(colour, 4, {0, bottom, 0, 2}, {0, top, 0, 2})
#define LANTERN(x, y, z)                                                                       \
    {                                                                                          \
        LATHE(IRON, 4, {6, -14}, {7, -11, .paint = LAMPLIGHT}, {9, -4}, {6, 6, .paint = IRON}, \
              {0, 12}),                                                                        \
            .at = {                                                                            \
                x,                                                                             \
                y,                                                                             \
                z                                                                              \
            }                                                                                  \
    }

static const QpSolid dagger[] = {
    {PLATE(STEEL, 5, {-4, 8}, {5, 8}, {8, 22}, {4, 38}, {-3, 24})},
    {BOX(BRASS, 0, 7, 0, 8, 1.5, 2.5)},
    {0},
};

static const QpSolid axe[] = {
    {SHAFT(DARK_WOOD, -14, 52)},
    {PLATE(STEEL, 7, {3, 35}, {15, 22}, {24, 32}, {25, 47}, {17, 59}, {3, 47}), .yaw = -20},
    {BOX(IRON, -1, 41, 0, 6, 6, 3.5), .yaw = -20},
    {0},
};

const QpHeldPart qp_weapon_parts[QP_N_WEAPONS] = {
    [QP_WEAPON_NONE] = {NULL, QP_ATTACK_SWING},
    [QP_WEAPON_SWORD] = {SOLIDS({PLATE(STEEL, 6, {-5, 9}, {5, 9}, {7, 52}, {0, 66}, {-7, 52})},
                                {BOX(BRASS, 0, 8, 0, 11, 2, 3)}, {SHAFT(BRASS, -11, 0)}),
                         QP_ATTACK_SWING},
    [QP_WEAPON_DAGGER] = {dagger, QP_ATTACK_THRUST},
    [QP_WEAPON_AXE] = {axe, QP_ATTACK_SWING},
    [QP_WEAPON_HAMMER] = {SOLIDS({SHAFT(DARK_WOOD, -12, 36)},
                                 {TUBE(DARK_STEEL, 6, {-11, 40, 0, 8}, {-5, 40, 0, 7, IRON},
                                       {5, 40, 0, 7, DARK_STEEL}, {11, 40, 0, 8})}),
                          QP_ATTACK_SWING},
    [QP_WEAPON_SPEAR] = {SOLIDS({SHAFT(WOOD, -34, 62)},
                                {PLATE(STEEL, 6, {0, 58}, {8, 68}, {0, 92}, {-8, 68})},
                                {PLATE(TINT, 3, {1, 58}, {23, 49}, {1, 42})}),
                         QP_ATTACK_THRUST},
    [QP_WEAPON_TRIDENT] = {SOLIDS({SHAFT(WOOD, -34, 58)},
                                  {PLATE(STEEL, 5, {0, 54}, {4, 70}, {0, 88}, {-4, 70})},
                                  {TUBE(STEEL, 4, {0, 56, 0, 2}, {11, 61, 0, 2.5}, {12, 82, 0, 0}),
                                   MIRRORED}),
                           QP_ATTACK_THRUST},
    [QP_WEAPON_BOW] = {SOLIDS(
                           {TUBE(WOOD, 4, {-3, -26, 0, 1}, {11, -15, 0, 2.5}, {17, 3, 0, 3, IVORY},
                                 {17, 17, 0, 3, WOOD}, {11, 36, 0, 2.5}, {-3, 50, 0, 1}),
                            .yaw = -10},
                           {TUBE(IVORY, 3, {-2, -26, 0, 0.5}, {-2, 50, 0, 0.5}), OPEN}),
                       QP_ATTACK_SHOOT},
    [QP_WEAPON_CROSSBOW] =
        {SOLIDS({BOX(WOOD, 0, 6, 9, 3, 3, 21)},
                {TUBE(DARK_STEEL, 4, {0, 7, 27, 2.5}, {12, 7, 24, 2.5}, {22, 7, 14, 1}), MIRRORED},
                {TUBE(IVORY, 3, {0, 9, 4, 0.5}, {22, 7, 14, 0.5}), MIRRORED, OPEN},
                {TUBE(STEEL, 3, {0, 10, 22, 2}, {0, 10, 40, 0})}),
         QP_ATTACK_SHOOT},
    [QP_WEAPON_SLING] = {SOLIDS({SHAFT(WOOD, -8, 14)},
                                {TUBE(WOOD, 4, {0, 12, 0, 2}, {9, 22, 0, 2}, {10, 36, 0, 2}),
                                 MIRRORED},
                                {TUBE(IVORY, 3, {10, 33, 0, 1}, {0, 29, -6, 1}), MIRRORED, OPEN},
                                {BEAD(DARK_STEEL, 0, 30, -5, 5, 5, 5)}),
                         QP_ATTACK_SHOOT},
    [QP_WEAPON_STAFF] = {SOLIDS(
                             {TUBE(DARK_WOOD, 4, {0, -34, 0, 1.5}, {0, 46, 0, 2.5}, {0, 54, 0, 5})},
                             {LATHE(MAGIC, 5, {0, 53}, {8, 65}, {0, 82})}),
                         QP_ATTACK_CAST},
    [QP_WEAPON_SUN_STAFF] = {SOLIDS({SHAFT(IVORY, -34, 54)},
                                    {PLATE(BRASS, 6, {0, 46}, {5, 59}, {17, 64}, {5, 69}, {0, 82},
                                           {-5, 69}, {-17, 64}, {-5, 59})},
                                    {BEAD(LAMPLIGHT, 0, 64, 0, 7, 7, 6)}),
                             QP_ATTACK_CAST},
    [QP_WEAPON_CROOK] = {SOLIDS({TUBE(WOOD, 4, {0, -34, 0, 2}, {0, 62, 0, 2}, {5, 73, 0, 2.5},
                                      {15, 74, 0, 2.5}, {20, 65, 0, 2.5}, {16, 54, 0, 2})}),
                         QP_ATTACK_SWING},
    [QP_WEAPON_LAMP_POLE] = {SOLIDS({TUBE(DARK_WOOD, 4, {0, -34, 0, 2}, {0, 68, 0, 2},
                                          {6, 78, 0, 2}, {14, 77, 0, 1.5}, {15, 68, 0, 1})},
                                    LANTERN(15, 57, 0)),
                             QP_ATTACK_THRUST, WARM_LIGHT},
    [QP_WEAPON_TORCH] =
        {SOLIDS({TUBE(DARK_WOOD, 4, {0, -10, 0, 2}, {0, 24, 0, 3, IRON}, {0, 31, 0, 6})},
                {LATHE(LAMPLIGHT, 5, {4, 31}, {8, 39, .paint = FLAME}, {4, 50, -2}, {0, 61, 1})}),
         QP_ATTACK_CAST, WARM_LIGHT},
    [QP_WEAPON_BANNER] = {SOLIDS({SHAFT(DARK_WOOD, -34, 88)}, {BEAD(BRASS, 0, 92, 0, 5, 6, 5)},
                                 {PLATE(TINT, 3, {1, 86}, {18, 88, -5}, {37, 84, 1}, {28, 69, -2},
                                        {37, 54, 1}, {18, 56, -5}, {1, 52})},
                                 {PLATE(TRIM, 9, {14, 80}, {21, 70}, {14, 60}, {7, 70}),
                                  .at = {0, 0, -1.5}}),
                          QP_ATTACK_CAST},
    [QP_WEAPON_BELL] = {SOLIDS({SHAFT(DARK_WOOD, -8, 16)},
                               {LATHE(BRASS, 6, {4, 14}, {9, 19}, {10, 32},
                                      {15, 40, .paint = LEATHER}, {0, 32})},
                               {BEAD(IRON, 0, 41, 0, 4, 4, 4)}),
                        QP_ATTACK_CAST},
    [QP_WEAPON_OAR] = {SOLIDS({SHAFT(WOOD, -34, 50)},
                              {PLATE(WOOD, 5, {0, 42}, {9, 54}, {9, 86}, {-9, 86}, {-9, 54})},
                              {BOX(TINT, 0, 74, 0, 9.5, 4, 2.5)}),
                       QP_ATTACK_SWING},
};

/* A shield leans back and turns outward, so that the camera sees its face. */
#define STRAPPED(lean) .pitch = (lean), .yaw = 24, .at = {-1, 3, 8}

const QpHeldPart qp_off_hand_parts[QP_N_OFF_HANDS] = {
    [QP_OFF_HAND_ROUND_SHIELD] = {SOLIDS(
        {LATHE(DARK_WOOD, 8, {18, -2, .paint = TRIM}, {18, 1, .paint = TRIM},
               {14.5, 2, .paint = TINT}, {5, 4, .paint = STEEL}, {0, 8}),
         STRAPPED(68)})},
    [QP_OFF_HAND_KITE_SHIELD] = {SOLIDS(
        {PLATE(TRIM, 5, {-16, 18}, {0, 22}, {16, 18}, {15, -5}, {0, -26}, {-15, -5}),
         STRAPPED(-20)},
        {PLATE(TINT, 8, {-12.5, 15, 1}, {0, 18.5, 1}, {12.5, 15, 1}, {12, -4, 1}, {0, -20, 1},
               {-12, -4, 1}),
         STRAPPED(-20)})},
    [QP_OFF_HAND_TOWER_SHIELD] = {SOLIDS(
        {LATHE(DARK_STEEL, ROUNDED_SQUARE, {17, -2}, {17, 2}, {14, 3, .paint = TINT}),
         .scale = {100, 100, 160}, STRAPPED(74)},
        {PLATE(TRIM, 5, {0, 14, 3.5}, {8, 0, 3.5}, {0, -14, 3.5}, {-8, 0, 3.5}), STRAPPED(-16)})},
    [QP_OFF_HAND_DAGGER] = {dagger},
    [QP_OFF_HAND_AXE] = {axe},
    [QP_OFF_HAND_BOOK] = {SOLIDS(
        {BOX(0x9c3440, 0, 6, 4, 14, 1, 10), .pitch = 20},
        {BOX(IVORY, 6, 9, 4.5, 6, 1.5, 8.5), .roll = 10, .pitch = 20, MIRRORED})},
    [QP_OFF_HAND_ORB] = {SOLIDS({BALL(QP_PAINT_GLOWING | 0xf09cff, 6, 2, 18, 3, 10, 10, 10)})},
    [QP_OFF_HAND_LANTERN] = {SOLIDS(LANTERN(3, -15, 3)), .lamp_colour = WARM_LIGHT},
    [QP_OFF_HAND_BOMB] = {SOLIDS({BALL(IRON, 6, 1, 13, 3, 11, 11, 11)},
                                 {BEAD(FLAME, 3, 28, 3, 3.5, 5, 3.5)})},
};

const QpSolid *const qp_back_parts[QP_N_BACKS] = {
    [QP_BACK_CAPE] = SOLIDS(
        {PLATE(TINT, 7, {-15, 1, 3}, {15, 1, 3}, {23, -20, -4}, {28, -48, -10}, {13, -51, -19},
               {0, -49, -15}, {-13, -51, -19}, {-28, -48, -10}, {-23, -20, -4}),
         ON(TAIL)}),
    [QP_BACK_QUIVER] = SOLIDS(
        {TUBE(LEATHER, 5, {-9, -32, -8, 5}, {12, 0, -11, 6, TRIM}, {14, 3, -11, 6.5})},
        {PLATE(IVORY, 8, {11, 4}, {14, 21}, {20, 15}, {27, 16}, {18, 1}), .at = {0, 0, -11}}),
    [QP_BACK_PACK] = SOLIDS({BALL(WOOD, 4, 0, -16, -10, 15, 15, 10)},
                            {TUBE(TINT, 6, {-19, 1, -15, 6}, {19, 1, -15, 6})}),
    [QP_BACK_BARREL] = SOLIDS({LATHE(WOOD, 6, {11, -32}, {15, -18, .paint = IRON},
                                     {15, -12, .paint = WOOD}, {12, 5, .paint = DARK_WOOD}),
                               .at = {0, 0, -18}}),
    [QP_BACK_WINGS] = SOLIDS({PLATE(IVORY, 5, {3, -8}, {18, 20}, {50, 36}, {44, 18}, {51, 12},
                                    {39, 2}, {41, -8}, {27, -11}, {20, -21}),
                              .pitch = -25, .at = {0, 0, -7}, ON(LEFT_WING), MIRRORED}),
    [QP_BACK_BAT_WINGS] = SOLIDS(
        {PLATE(TINT, 3, {3, -8}, {30, 27}, {56, 6}, {43, 2}, {41, -17}, {29, -10}, {17, -27}),
         .pitch = -30, .at = {0, 0, -7}, ON(LEFT_WING), MIRRORED},
        {TUBE(CLOTH, 3, {3, -8, 0, 2}, {30, 27, 0, 2}, {57, 6, 0, 0}), .pitch = -30,
         .at = {0, 0, -7}, ON(LEFT_WING), MIRRORED}),
};
