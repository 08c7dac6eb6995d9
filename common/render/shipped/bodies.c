/* The bodies of people and of creatures. A creature's includes its head. */
#include "render/shipped/parts.h"

#define BOOT(colour)                                                   \
    LATHE(colour, 4, {6, 0, 2}, {5.5, 6, 2}, {4, 9, 0}, {5.5, 16, 0}), \
        .at = {9, 0, 0}, .scale = {100, 100, 130}, ON(LEFT_LEG), MIRRORED
#define LEG(colour) TUBE(colour, 4, {9, 14, 0, 4}, {8, 30, 0, 6}), ON(LEFT_LEG), MIRRORED, OPEN
#define HAND(colour) BEAD(colour, 29, 37, 10, 7, 7, 7), ON(LEFT_ARM), MIRRORED

static const QpSolid tunic[] = {
    {BOOT(LEATHER)},
    {LEG(DARK_CLOTH)},
    {LATHE(TINT, 8, {19, 23}, {15, 35, .paint = LEATHER}, {15, 40, .paint = TINT}, {18, 54},
           {10, 61}),
     .scale = {100, 100, 80}},
    {PANEL(BRASS, 0, 37.5, 12.5, 3.5, 3)},
    {LATHE(TRIM, 6, {9, 53, 5}, {14, 59, 1}, {10, 63}), OPEN},
    {TUBE(TINT, 5, {14, 56, 0, 6}, {25, 47, 1, 6, CLOTH}, {28, 39, 8, 4}), ON(LEFT_ARM), MIRRORED,
     OPEN},
    {HAND(SKIN)},
    {0},
};

static const QpSolid armour[] = {
    {BOOT(DARK_STEEL)},
    {LEG(DARK_CLOTH)},
    {LATHE(TINT, 8, {21, 21}, {16, 35, .paint = LEATHER}, {16, 39, .paint = TINT},
           {20, 51, 2, .paint = STEEL}, {11, 62}),
     .scale = {100, 100, 80}},
    {PANEL(TRIM, 0, 37, 13.5, 4, 3)},
    {LATHE(TRIM, 6, {11, 0, .paint = TRIM}, {10.5, 2.5, .paint = STEEL}, {8, 8}, {0, 11}),
     .roll = -32, .at = {20, 53, 0}, ON(LEFT_ARM), MIRRORED, OPEN},
    {TUBE(CLOTH, 4, {19, 55, 0, 5}, {28, 40, 7, 4.5}), ON(LEFT_ARM), MIRRORED, OPEN},
    {HAND(DARK_STEEL)},
    {0},
};

static const QpSolid robe[] = {
    {BOX(LEATHER, 8, 3, 11, 5, 3, 9), ON(LEFT_LEG), MIRRORED},
    {LATHE(TRIM, 8, {23, 4, -2}, {21.5, 9, -2, .paint = CLOTH}, {14, 38}, {15, 50}),
     .scale = {100, 100, 86}},
    {LATHE(TINT, 8, {22, 45}, {19, 55}, {9, 63}), .scale = {100, 100, 82}, OPEN},
    {DECAL(TINT, {-8, 9, 17.5}, {8, 9, 17.5}, {5, 46, 13.5}, {-5, 46, 13.5})},
    {TUBE(TINT, 5, {15, 55, 0, 5}, {26, 41, 5, 7.5, TRIM}, {27, 39, 6, 8}), ON(LEFT_ARM), MIRRORED},
    {HAND(SKIN)},
    {0},
};

static const QpSolid brute[] = {
    {BOOT(LEATHER)},
    {LEG(DARK_CLOTH)},
    {LATHE(CLOTH, 8, {20, 21}, {19, 30, .paint = LEATHER}, {20, 36, 1, .paint = TINT}, {25, 53, 1},
           {14, 64}),
     .scale = {100, 100, 78}},
    {SPOT(TRIM, 0, 33, 17, 6, 5)},
    {BEAD(TINT, 25, 57, 0, 12, 10, 12), .roll = -30, ON(LEFT_ARM), MIRRORED},
    {TUBE(SKIN, 5, {26, 54, 0, 7}, {33, 44, 2, 7, LEATHER}, {35, 37, 9, 6}), ON(LEFT_ARM), MIRRORED,
     OPEN},
    {BEAD(SKIN, 35, 34, 12, 8.5, 8, 8.5), ON(LEFT_ARM), MIRRORED},
    {0},
};

static const QpSolid hound[] = {
    {TUBE(CLOTH, 6, {0, 30, -28, 7}, {0, 30, -20, 12}, {0, 32, 8, 14, TRIM}, {0, 36, 21, 9})},
    {TUBE(TINT, 6, {0, 31, -14, 14}, {0, 32, 5, 15.5})},
    {TUBE(CLOTH, 4, {9, 28, 11, 5}, {9, 12, 12, 3.5, TRIM}, {9, 0, 14, 4.5}), ON(LEFT_ARM),
     MIRRORED},
    {TUBE(CLOTH, 4, {9, 30, -19, 6}, {10, 13, -24, 3.5, TRIM}, {10, 0, -21, 4.5}), ON(LEFT_LEG),
     MIRRORED},
    {TUBE(CLOTH, 5, {0, 34, -26, 3}, {0, 44, -36, 6, TRIM}, {0, 60, -36, 0}), ON(TAIL)},
    {LATHE(TINT, 6, {8, -7, 6}, {15, 1}, {11, 5}), .pitch = 25, .at = {0, 42, 17}, OPEN},
    {BALL(CLOTH, ROUNDED_SQUARE, 0, 56, 21, 15, 13, 13), ON(HEAD)},
    {TUBE(TRIM, 4, {0, 53, 29, 7}, {0, 53, 44, 4}), ON(HEAD)},
    {BOX(TRIM, 0, 61, 28, 2, 7, 6), ON(HEAD)},
    {BOX(JET, 0, 56, 44, 3, 2.5, 2), ON(HEAD)},
    {BOX(0xf07c8c, 0, 47, 40, 2.5, 1, 4), .pitch = 40, ON(HEAD)},
    {SPOT(IVORY, 7, 60.5, 33.5, 3.5, 3.5), .pitch = -15, ON(HEAD), MIRRORED},
    {SPOT(JET, 6.5, 60.5, 34, 2, 2.5), .pitch = -15, ON(HEAD), MIRRORED},
    {PLATE(CLOTH, 7, {3, 66}, {15, 60}, {16, 80}), .at = {0, 0, 19}, ON(HEAD), MIRRORED},
    {0},
};

static const QpSolid griffin[] = {
    {TUBE(CLOTH, 6, {0, 32, -30, 7}, {0, 32, -21, 13}, {0, 36, 4, 15, TRIM}, {0, 46, 17, 14},
          {0, 64, 20, 9})},
    {TUBE(TINT, 6, {0, 33, -16, 15}, {0, 36, 1, 16.5})},
    {TUBE(TRIM, 4, {10, 34, 13, 6}, {11, 17, 14, 4, BRASS}, {11, 5, 16, 3}, {11, 0, 19, 6}),
     ON(LEFT_ARM), MIRRORED},
    {TUBE(CLOTH, 4, {10, 32, -19, 7}, {12, 14, -26, 4}, {12, 0, -21, 5.5}), ON(LEFT_LEG), MIRRORED},
    {TUBE(CLOTH, 4, {0, 34, -28, 2}, {0, 38, -41, 2}, {0, 50, -44, 2, LEATHER}, {0, 55, -44, 5},
          {0, 66, -42, 0}),
     ON(TAIL)},
    {BALL(TRIM, ROUNDED_SQUARE, 0, 73, 22, 13, 12, 14), ON(HEAD)},
    {TUBE(BRASS, 4, {0, 71, 33, 6}, {0, 71, 44, 4}, {0, 61, 49, 0}), ON(HEAD)},
    {SPOT(JET, 10.5, 76, 32, 2.5, 3), .yaw = 45, ON(HEAD), MIRRORED},
    {PLATE(TRIM, 5, {4, 81, 22}, {12, 76, 20}, {17, 93, 8}), ON(HEAD), MIRRORED},
    {PLATE(TINT, 4, {8, 46}, {24, 84}, {58, 98}, {50, 81}, {60, 77}, {46, 66}, {51, 58}, {35, 53},
           {33, 44}),
     .pitch = -38, .at = {0, 10, 30}, ON(LEFT_WING), MIRRORED},
    {PLATE(TRIM, 11, {7, 46}, {22, 86}, {44, 92}, {35, 72}, {24, 52}), .pitch = -38,
     .at = {0, 10, 30}, ON(LEFT_WING), MIRRORED},
    {0},
};

/* Wings are drawn upright, and then laid back so that the camera sees their upper side. */
#define LAID_BACK(height) .pitch = -52, .at = {0, height, 0}, ON(LEFT_WING), MIRRORED

static const QpSolid moth[] = {
    {TUBE(DARK_TINT, 6, {0, 20, 16, 0}, {0, 27, 14, 6, CLOTH}, {0, 33, 11, 8, DARK_TINT},
          {0, 39, 8, 9}, {0, 46, 4, 8})},
    {BALL(TRIM, 6, 0, 52, 2, 13, 11, 12), .roughness = 8},
    {BALL(CLOTH, 6, 0, 66, 2, 11, 10, 10), ON(HEAD)},
    {BEAD(JET, 7, 68, 8, 5, 5.5, 5), ON(HEAD), MIRRORED},
    {PLATE(TRIM, 3, {3, 73, 2}, {7, 88, -3}, {21, 97, -6}, {16, 84, -2}), ON(HEAD), MIRRORED},
    {PLATE(TINT, 0, {4, -2}, {6, 10}, {30, 33}, {55, 39}, {57, 20}, {43, -2}), LAID_BACK(52)},
    {PLATE(CLOTH, 2, {4, 0, 1}, {6, 10, 1}, {29, 30, 1}, {46, 33, 1}, {48, 19, 1}, {37, 2, 1}),
     LAID_BACK(52)},
    {PLATE(TINT, 0, {4, 0}, {36, -3}, {42, -19}, {30, -39}, {14, -27}), LAID_BACK(50)},
    {PLATE(DARK_CLOTH, 2, {4, 0, 1}, {30, -4, 1}, {34, -17, 1}, {26, -28, 1}, {13, -20, 1}),
     LAID_BACK(50)},
    {PLATE(DARK_TINT, 1, {33, 9, 2.5}, {41, 14, 2.5}, {41, 22, 2.5}, {33, 27, 2.5}, {25, 22, 2.5},
           {25, 14, 2.5}),
     LAID_BACK(52)},
    {PLATE(TRIM, 1, {33, 13, 3.5}, {38, 18, 3.5}, {33, 23, 3.5}, {28, 18, 3.5}), LAID_BACK(52)},
    {0},
};

static const QpSolid bee[] = {
    {TUBE(TRIM, 8, {0, 30, -40, 0}, {0, 34, -29, 4, CLOTH}, {0, 37, -23, 14, TRIM},
          {0, 40, -14, 18, CLOTH}, {0, 43, -5, 19, TINT}, {0, 46, 3, 17, CLOTH}, {0, 49, 11, 11})},
    {BALL(CLOTH, ROUNDED_SQUARE, 0, 58, 19, 16, 15, 14), ON(HEAD)},
    {SPOT(JET, 6, 60, 32.5, 2.5, 4), ON(HEAD), MIRRORED},
    {DECAL(JET, {-4, 54.5}, {0, 52.5}, {4, 54.5}), .at = {0, 0, 32.5F}, ON(HEAD)},
    {TUBE(TRIM, 3, {5, 70, 20, 1}, {9, 82, 22, 1}, {14, 86, 27, 2.5}), ON(HEAD), MIRRORED},
    {TUBE(TRIM, 3, {9, 34, 6, 1.5}, {13, 22, 9, 2}), MIRRORED},
    {PLATE(0xe2f4ff, 2, {3, 0}, {12, 22}, {30, 35}, {42, 28}, {38, 12}, {20, 1}), LAID_BACK(60)},
    {0},
};

static const QpSolid tree[] = {
    {TUBE(DARK_CLOTH, 5, {12, 0, 3, 9}, {10, 10, 0, 6}, {8, 26, 0, 7}), ON(LEFT_LEG), MIRRORED},
    {LATHE(CLOTH, 6, {17, 18}, {15, 34, .paint = TINT}, {16, 42, .paint = CLOTH}, {18, 70, -2})},
    {TUBE(CLOTH, 5, {14, 58, 0, 6}, {30, 50, 2, 5}, {35, 32, 9, 7}, {35, 22, 13, 0}), ON(LEFT_ARM),
     MIRRORED},
    {TUBE(TINT, 5, {31, 46, 3, 7}, {34, 37, 7, 8}), ON(LEFT_ARM), MIRRORED},
    {PANEL(JET, 0, 56, 16.5, 9.5, 5)},
    {SPOT(LAMPLIGHT, 5, 56, 17, 3, 3.5), MIRRORED},
    {TUBE(DARK_CLOTH, 4, {0, 55, 15, 2.5}, {0, 48, 24, 1.5})},
    {BALL(TRIM, 6, 0, 86, -9, 23, 17, 20), .roughness = 9, ON(HEAD)},
    {BEAD(DARK_TRIM, 21, 74, -7, 17, 14, 17), .roughness = 10, ON(HEAD), MIRRORED},
    {BEAD(TINT, 12, 96, 3, 6, 6, 6), ON(HEAD)},
    {BEAD(TINT, -23, 84, 3, 6, 6, 6), ON(HEAD)},
    {BEAD(TINT, -6, 97, -22, 6, 6, 6), ON(HEAD)},
    {0},
};

static const QpSolid sprout[] = {
    {BEAD(LEATHER, 9, 5, 4, 7, 5, 9), ON(LEFT_LEG), MIRRORED},
    {LATHE(TINT, ROUNDED_SQUARE, {10, 6}, {18, 14}, {18, 20, .paint = CLOTH}, {17, 36}, {9, 45},
           {0, 49})},
    {SPOT(JET, 6, 30, 18, 2.5, 4), MIRRORED},
    {DECAL(JET, {-3, 24}, {0, 21.5}, {3, 24}), .at = {0, 0, 18.5F}},
    {TUBE(DARK_TRIM, 4, {16, 24, 0, 3}, {27, 18, 5, 2}), ON(LEFT_ARM), MIRRORED},
    {TUBE(DARK_TRIM, 4, {0, 46, 0, 2.5}, {0, 58, -2, 2}), ON(HEAD)},
    {PLATE(TRIM, 4, {0, 0}, {8, 15}, {30, 19}, {22, 2}), .pitch = -40, .at = {0, 56, -2}, ON(HEAD),
     MIRRORED},
    {BEAD(TINT, 0, 64, -2, 7, 9, 7), ON(HEAD)},
    {0},
};

#define AT(joint, ...) [QP_JOINT_##joint] = {__VA_ARGS__}
#define PERSON                                                                            \
    AT(BODY, 0, 28, 0), AT(HEAD, 0, 60, 0), AT(TAIL, 0, 59, -10), AT(LEFT_LEG, 8, 28, 0), \
        AT(LEFT_WING, 4, 52, -13), AT(LEFT_ARM, 18, 55, 0)

const QpBodyPart qp_body_parts[QP_N_BODIES] = {
    [QP_BODY_TUNIC] = {tunic, QP_GAIT_TWO_LEGS, {PERSON, AT(LEFT_HAND, 29, 37, 10)}, 92},
    [QP_BODY_ARMOUR] = {armour, QP_GAIT_TWO_LEGS, {PERSON, AT(LEFT_HAND, 29, 37, 10)}, 90},
    [QP_BODY_ROBE] = {robe, QP_GAIT_TWO_LEGS, {PERSON, AT(LEFT_HAND, 29, 37, 10)}, 92},
    [QP_BODY_BRUTE] = {brute,
                       QP_GAIT_TWO_LEGS,
                       {AT(BODY, 0, 28, 0), AT(HEAD, 0, 61, 4), AT(TAIL, 0, 61, -14),
                        AT(LEFT_LEG, 8, 28, 0), AT(LEFT_WING, 4, 54, -17), AT(LEFT_ARM, 24, 57, 0),
                        AT(LEFT_HAND, 35, 34, 12)},
                       86},
    [QP_BODY_HOUND] = {hound,
                       QP_GAIT_FOUR_LEGS,
                       {AT(BODY, 0, 30, -18), AT(HEAD, 0, 43, 22), AT(TAIL, 0, 34, -26),
                        AT(LEFT_ARM, 9, 28, 11), AT(LEFT_LEG, 9, 30, -19)},
                       78},
    [QP_BODY_GRIFFIN] = {griffin,
                         QP_GAIT_FOUR_LEGS,
                         {AT(BODY, 0, 32, -18), AT(HEAD, 0, 62, 23), AT(TAIL, 0, 34, -28),
                          AT(LEFT_ARM, 10, 34, 13), AT(LEFT_LEG, 10, 32, -19),
                          AT(LEFT_WING, 8, 46, 2)},
                         72},
    [QP_BODY_MOTH] = {moth,
                      QP_GAIT_FLYING,
                      {AT(BODY, 0, 50, 0), AT(HEAD, 0, 58, 4), AT(LEFT_WING, 4, 52, 0)},
                      52},
    [QP_BODY_BEE] = {bee,
                     QP_GAIT_FLYING,
                     {AT(BODY, 0, 44, 0), AT(HEAD, 0, 45, 21), AT(LEFT_WING, 3, 60, 0)},
                     84},
    [QP_BODY_TREE] = {tree,
                      QP_GAIT_TWO_LEGS,
                      {AT(BODY, 0, 24, 0), AT(HEAD, 0, 70, -4), AT(LEFT_ARM, 15, 58, 0),
                       AT(LEFT_LEG, 8, 24, 0)},
                      112},
    [QP_BODY_SPROUT] = {sprout,
                        QP_GAIT_TWO_LEGS,
                        {AT(BODY, 0, 10, 0), AT(HEAD, 0, 18, 2), AT(LEFT_ARM, 16, 24, 0),
                         AT(LEFT_LEG, 9, 12, 0)},
                        96},
};
