/* Faces, hair and headgear. The face is the plane z = 17, from y = 7 to y = 25. */
#include "render/shipped/parts.h"

const QpSolid qp_bare_head[] = {
    {LATHE(SKIN, ROUNDED_SQUARE, {11, 0, 2}, {17, 6}, {17, 25}, {11, 33})},
    {SPOT(JET, 6, 16.5, 17.25, 2.25, 3.75), MIRRORED},
    {PANEL(IVORY, 6.75, 18, 17.5, 0.75, 0.75)},
    {PANEL(IVORY, -5.25, 18, 17.5, 0.75, 0.75)},
    {TUBE(DARK_SKIN, 3, {0, 12.5, 16, 1.5}, {0, 12, 20.5, 0}), OPEN},
    {0},
};

#define SMILE DECAL(0x8c3838, {-3.5, 9}, {-1.5, 6.5}, {1.5, 6.5}, {3.5, 9}), .at = {0, 0, 17.25}
#define BROWS(tilt) PANEL(HAIR, 6, 21.5, 17.75, 3.75, 1.25), .roll = (tilt), MIRRORED
#define MOUSTACHE \
    PLATE(HAIR, 5, {0, 11}, {6, 11.5}, {14, 8}, {7, 5.5}, {0, 8}), .at = {0, 0, 18.5}, MIRRORED
#define LENS(x, rim)                                                            \
    {SPOT(rim, x, 16.5, 18, 6, 6)}, {SPOT(0xd8f0fa, x, 16.5, 18.25, 4.5, 4.5)}, \
    {                                                                           \
        SPOT(JET, x, 16.5, 18.5, 1.75, 2.75)                                    \
    }

const QpSolid *const qp_head_parts[QP_N_HEADS] = {
    [QP_HEAD_PLAIN] = SOLIDS({SMILE}),
    [QP_HEAD_STERN] = SOLIDS({BROWS(18)}, {PANEL(0x8c3838, 0, 8, 17.25, 3, 0.75)}),
    [QP_HEAD_MOUSTACHE] = SOLIDS({BROWS(-6)}, {MOUSTACHE}),
    [QP_HEAD_BEARD] = SOLIDS(
        {BROWS(12)}, {LATHE(HAIR, 6, {5, -7, 14}, {14, 2, 7}, {15, 10.5, 4}), .scale = {112}},
        {PANEL(JET, 0, 7, 20.5, 3, 0.75)}),
    [QP_HEAD_LONG_BEARD] =
        SOLIDS({BROWS(8)}, {MOUSTACHE},
               {LATHE(HAIR, 6, {0, -22, 22}, {10, -6, 13}, {14, 8, 5}), .scale = {112}, OPEN}),
    [QP_HEAD_GLASSES] = SOLIDS({SMILE}, LENS(6, JET), LENS(-6, JET)),
    [QP_HEAD_MONOCLE] =
        SOLIDS({SMILE}, LENS(6, BRASS), {PLATE(HAIR, 4, {-3, 5, 17}, {3, 5, 17}, {0, -6, 17})}),
    [QP_HEAD_MASK] =
        SOLIDS({BROWS(20)},
               {LATHE(CLOTH, ROUNDED_SQUARE, {10, -4, 5}, {18.5, 5, 1}, {18.5, 12.5, 1.5}), OPEN}),
    [QP_HEAD_FANGS] =
        SOLIDS({BROWS(24)}, {SPOT(QP_PAINT_GLOWING | RUBY, 6, 16.5, 17.75, 2.25, 3), MIRRORED},
               {PANEL(JET, 0, 8.5, 17.25, 5, 1)},
               {DECAL(IVORY, {2, 9}, {5, 9}, {3.5, 3.5}), .at = {0, 0, 17.75}, MIRRORED},
               {PLATE(SKIN, 4, {16, 11}, {28, 26}, {16, 21}), MIRRORED}),
};

/* The top of the hair is tipped back, so that it is high on the brow and low on the neck. */
#define HAIR_TOP \
    LATHE(HAIR, ROUNDED_SQUARE, {19, 0}, {19, 9}, {12, 17}), .pitch = -17, .at = {0, 20.5, 1}
#define FRINGE \
    PLATE(HAIR, 5, {-15, 30}, {-13, 22}, {-4, 26}, {3, 23}, {15, 27}, {8, 33, -3}), .at = {0, 0, 18}
#define NAPE LATHE(HAIR, ROUNDED_SQUARE, {14, 5, -4}, {18.5, 13, -3}, {18.5, 25, -2}), OPEN

const QpHairPart qp_hair_parts[QP_N_HAIRS] = {
    [QP_HAIR_SHORT] = {SOLIDS({HAIR_TOP}, {FRINGE}), SOLIDS({NAPE})},
    [QP_HAIR_LONG] = {SOLIDS({HAIR_TOP}), SOLIDS({LATHE(HAIR, ROUNDED_SQUARE, {19, -3, -7},
                                                        {21, 6, -6}, {18.5, 25, -2}),
                                                  OPEN})},
    [QP_HAIR_BUN] = {SOLIDS(
                         {HAIR_TOP}, {BEAD(HAIR, 0, 42, -8, 11, 10, 11)},
                         {PLATE(TRIM, 3, {6, 38}, {13, 49}, {27, 50}, {20, 39}), .at = {0, 0, -5}}),
                     SOLIDS({NAPE})},
    [QP_HAIR_PLAIT] = {SOLIDS({HAIR_TOP}, {FRINGE}),
                       SOLIDS({NAPE}, {TUBE(HAIR, 4, {15, 14, 9, 4}, {17, 2, 16, 4.5},
                                            {15, -9, 20, 2.5}, {15, -13, 21, 4}, {14, -21, 22, 0}),
                                       OPEN})},
    [QP_HAIR_SPIKY] = {SOLIDS({HAIR_TOP}, {TUBE(HAIR, 3, {0, 34, -3, 6}, {0, 53, -5, 0}), OPEN},
                              {TUBE(HAIR, 3, {0, 30, 9, 5}, {0, 45, 23, 0}), .n_around = 7, OPEN}),
                       SOLIDS({NAPE})},
};

/* A hat is made around the origin, and then set back on the head so that the face shows. */
#define WORN .pitch = -14, .at = {0, 24, 0}
#define FEATHER(colour) PLATE(colour, 4, {12, 6}, {13, 22, -5}, {28, 36, -14}, {25, 17, -6}), WORN

const QpHeadgearPart qp_headgear_parts[QP_N_HEADGEARS] = {
    [QP_HEADGEAR_HELMET] = {SOLIDS({LATHE(DARK_STEEL, 8, {21, -2}, {21, 3, .paint = STEEL},
                                          {17, 12}, {8, 18}, {0, 20}),
                                    WORN},
                                   {BOX(DARK_STEEL, 0, 22, 19.5, 1.5, 6, 1)},
                                   {TUBE(TINT, 4, {0, 13, 15, 2}, {0, 23, 6, 4.5}, {0, 23, -10, 5},
                                         {0, 8, -27, 1}),
                                    WORN}),
                            QP_COVERS_CROWN},
    [QP_HEADGEAR_KETTLE_HAT] = {SOLIDS({LATHE(STEEL, 8, {27, -1}, {18, 5, .paint = TINT},
                                              {17, 11, .paint = STEEL}, {11, 18}, {0, 21}),
                                        WORN}),
                                QP_COVERS_CROWN},
    [QP_HEADGEAR_GREAT_HELM] = {SOLIDS({LATHE(STEEL, ROUNDED_SQUARE, {17, 0, 1},
                                              {19, 14, 1, .paint = JET}, {19, 20, 1, .paint = TRIM},
                                              {19.5, 24, 1, .paint = STEEL}, {17, 32}, {9, 37})},
                                       {BOX(TRIM, 0, 13, 20, 2, 11, 1.5)},
                                       {BOX(STEEL, 0, 17, -8, 19.5, 4, 11)},
                                       {TUBE(TINT, 5, {0, 35, 3, 3}, {0, 47, 0, 7}, {0, 49, -13, 8},
                                             {0, 38, -25, 6}, {0, 22, -28, 0})}),
                                QP_COVERS_HEAD},
    [QP_HEADGEAR_HORNS] =
        {SOLIDS({LATHE(IRON, 8, {21, -1}, {21, 4, .paint = TINT}, {15, 14}, {0, 19}), WORN},
                {TUBE(IVORY, 4, {15, 7, 0, 5}, {29, 12, 0, 4.5}, {34, 24, 0, 3}, {30, 36, 0, 0}),
                 WORN, MIRRORED, OPEN}),
         QP_COVERS_CROWN},
    [QP_HEADGEAR_CONE] = {SOLIDS({LATHE(DARK_STEEL, 8, {23, -2}, {20, 4, .paint = TINT},
                                        {9, 25, .paint = DARK_STEEL}, {2, 39}),
                                  WORN},
                                 {BEAD(BRASS, 0, 64, -10, 5, 5, 5)}),
                          QP_COVERS_CROWN},
    [QP_HEADGEAR_HOOD] = {SOLIDS({LATHE(TINT, ROUNDED_SQUARE, {20, -3, -5}, {22, 10, -7},
                                        {20.5, 24, -4}, {19, 29, 1}, {12, 38, -3}, {0, 45, -17})},
                                 {TUBE(DARK_TINT, 3, {12, -1, 14, 1.5}, {18, 11, 14, 2},
                                       {15, 25, 18, 2}, {0, 31, 21, 2}),
                                  MIRRORED, OPEN},
                                 {PLATE(HAIR, 3, {-13, 28}, {-12, 20}, {0, 25}, {12, 22}, {13, 28}),
                                  .at = {0, 0, 17.5}}),
                          QP_COVERS_HAIR},
    [QP_HEADGEAR_POINTED_HAT] = {SOLIDS({LATHE(TINT, 8, {29, 1}, {17, 6, .paint = TRIM},
                                               {15, 11, .paint = TINT}, {9, 27, -1}, {5, 38, -6},
                                               {0, 41, -20}),
                                         WORN}),
                                 QP_COVERS_CROWN},
    [QP_HEADGEAR_FEATHERED_CAP] = {SOLIDS({LATHE(DARK_TINT, 6, {19, 0}, {21, 6, .paint = TINT},
                                                 {16, 7}, {9, 18, -3}, {0, 23, -9}),
                                           .yaw = 30, .scale = {105, 100, 105}, .at = {0, 25, -1}},
                                          {FEATHER(TRIM)}),
                                   QP_COVERS_CROWN},
    [QP_HEADGEAR_CROWN] =
        {SOLIDS(
             {LATHE(BRASS, 8, {19, 3}, {21, 11}, {17, 11, .paint = TINT}, {12, 18}, {0, 20}), WORN},
             {PLATE(BRASS, 5, {-8, 33, 19}, {8, 33, 19}, {0, 50, 23}), .n_around = 6},
             {BEAD(RUBY, 0, 35, 20, 3.5, 4, 3)}),
         QP_COVERS_CROWN},
    [QP_HEADGEAR_MITRE] = {SOLIDS({LATHE(TRIM, ROUNDED_SQUARE, {18.5, 0}, {19, 5, .paint = IVORY},
                                         {20, 17, .paint = TINT}, {0, 40}),
                                   WORN},
                                  {BOX(TINT, 0, 39, 16, 2.5, 7, 1.5), .pitch = -10}),
                           QP_COVERS_CROWN},
    [QP_HEADGEAR_TURBAN] = {SOLIDS({LATHE(TINT, 8, {19, -1}, {25, 7, .paint = IVORY},
                                          {24, 12, .paint = TINT}, {17, 21}, {0, 26}),
                                    WORN},
                                   {BEAD(MAGIC, 0, 35, 23, 5, 6, 4)},
                                   {PLATE(TRIM, 4, {0, 38, 21}, {6, 52, 15}, {0, 64, 7},
                                          {-6, 52, 15})}),
                            QP_COVERS_CROWN},
    [QP_HEADGEAR_BERET] = {SOLIDS({LATHE(TRIM, 8, {20, 0}, {20, 4, .paint = TINT}, {26, 9},
                                         {18, 16}, {0, 18}),
                                   .roll = 10, WORN},
                                  {FEATHER(IVORY)}),
                           QP_COVERS_CROWN},
    [QP_HEADGEAR_STRAW_HAT] = {SOLIDS({LATHE(STRAW, 8, {30, 1}, {19, 9, .paint = TINT},
                                             {13, 14, .paint = STRAW}, {0, 23}),
                                       WORN}),
                               QP_COVERS_CROWN},
    [QP_HEADGEAR_HEADBAND] = {SOLIDS(
        {LATHE(TINT, ROUNDED_SQUARE, {20.5, -2}, {20.5, 5}, {17, 6}), WORN, OPEN},
        {PLATE(TINT, 3, {0, 22, -20}, {17, 20, -31}, {10, 8, -28}), MIRRORED})},
    [QP_HEADGEAR_GOGGLES] = {SOLIDS(
        {LATHE(LEATHER, ROUNDED_SQUARE, {20, -1}, {20, 4}), WORN, OPEN},
        {TUBE(BRASS, 6, {8, 29, 16, 6}, {8, 32, 23, 6}, {8, 32.25, 23.5, 4, 0xaee6fa}), MIRRORED})},
    [QP_HEADGEAR_CAP] =
        {SOLIDS({LATHE(TRIM, ROUNDED_SQUARE, {19, 0}, {19, 7}, {13, 14}, {0, 16}), WORN},
                {LATHE(DARK_TRIM, 6, {13, 1, 17}, {12, 3, 17}), .scale = {115}, WORN},
                {BEAD(TINT, 0, 40, -4, 4, 3, 4)}),
         QP_COVERS_CROWN},
    [QP_HEADGEAR_HARD_HAT] =
        {SOLIDS({LATHE(TRIM, 8, {24, 0, 2}, {20, 3}, {18, 12}, {10, 19}, {0, 20}), WORN},
                {TUBE(IRON, 6, {0, 34, 14, 5}, {0, 36, 21, 5.5, LAMPLIGHT})}),
         QP_COVERS_CROWN},
};
