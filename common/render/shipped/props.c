/*
 * The models that stand on terrain. A cell reaches 50 from its centre. Those that can be walked on
 * leave the middle free, and keep what is tall at the back.
 */
#include "render/shipped/builder.h"
#include "render/shipped/models.h"

enum {
    /* These take the terrain's colour, and are darker or cooler so as to stand out from it. */
    DEEP_GREEN = QP_PAINT_TINTED | 0x7cb0b4,
    MID_GREEN = QP_PAINT_TINTED | 0xa4d4c0,
    PALE_GREEN = QP_PAINT_TINTED | 0xe0fcd0,

    STONE = 0xb9b6b4,
    DARK_STONE = 0x85838e,
    SNOW = 0xf8fbff,
    PLASTER = 0xf5e8cc,
    TILES = 0xc9573a,
    DARK_TILES = 0x9c3f30,
    FRESH_GREEN = 0x7fb84a,
    MOSS_GREEN = 0x5a9c48,
    NEEDLES = 0x35705a,
    WARM_LIGHT = 0xffc06a,
};

#define PINE(x, z, size)                                                                        \
    {LATHE(DARK_WOOD, 4, {5, 0}, {4, 20}), .at = {x, 0, z}, .scale = {size, size, size}, OPEN}, \
    {                                                                                           \
        LATHE(DEEP_GREEN, 6, {30, 16}, {13, 46, .paint = MID_GREEN}, {23, 43},                  \
              {8, 72, .paint = PALE_GREEN}, {15, 69}, {0, 104}),                                \
            .at = {x, 0, z}, .scale = {size, size, size}, .roughness = 2                        \
    }
#define SAPLING(x, z, size)                                                                 \
    LATHE(DARK_WOOD, 5, {5, 0}, {4, 18, .paint = MID_GREEN}, {28, 16, .paint = PALE_GREEN}, \
          {0, 96}),                                                                         \
        .at = {x, 0, z}, .scale = {size, size, size}
#define BOULDER(colour, x, z, ...)                           \
    LATHE(colour, 5, {86, 0}, {92, 45}, {56, 88}, {0, 100}), \
        .at = {x, 0, z}, .scale = {__VA_ARGS__}, .roughness = 14
#define MOUND(colour, x, z, ...)                                                             \
    LATHE(colour, 5, {100, 0}, {60, 75}, {0, 100}), .at = {x, 0, z}, .scale = {__VA_ARGS__}, \
                                                    .roughness = 12
#define FROND(colour, turn, x, z, size)                                    \
    {                                                                      \
        DECAL(colour, {0, 0, 0}, {6, 14, -9}, {0, 21, -22}, {-6, 14, -9}), \
            .yaw = (turn), .at = {x, 0, z}, .scale = {                     \
                size,                                                      \
                size,                                                      \
                size                                                       \
            }                                                              \
    }
#define FERN(...)                                                                  \
    FROND(FRESH_GREEN, 0, __VA_ARGS__), FROND(MOSS_GREEN, 60, __VA_ARGS__),        \
        FROND(FRESH_GREEN, 120, __VA_ARGS__), FROND(MOSS_GREEN, 180, __VA_ARGS__), \
        FROND(FRESH_GREEN, 240, __VA_ARGS__), FROND(MOSS_GREEN, 300, __VA_ARGS__)
#define BARREL(x, z)                                                          \
    LATHE(WOOD, 7, {15, 0}, {19, 18, .paint = IRON}, {19, 24, .paint = WOOD}, \
          {15, 42, .paint = DARK_WOOD}),                                      \
        .at = {x, 0, z}

/* A lamp on a post in the north-east corner. */
#define STREET_LAMP(glass)                                                                        \
    SOLIDS(                                                                                       \
        {LATHE(DARK_STONE, 4, {9, 0}, {7, 12, .paint = IRON}, {3, 16}, {2, 78},                   \
               {7, 84, .paint = (glass)}, {12, 94}, {8, 112, .paint = IRON}, {2, 119}, {0, 128}), \
         .at = {31, 0, -28}},                                                                     \
        {BOX(IRON, 31, 68, -28, 11, 1.5, 1.5)},                                                   \
        {LATHE(STONE, 8, {41, 0}, {39, 2}, {34, 2}, {33, 0}), OPEN})

/* A large lantern on an arch, under which a piece can stand. */
#define GREAT_LAMP(glass)                                                                      \
    SOLIDS({LATHE(DARK_STONE, 4, {10, 0}, {9, 14, .paint = STONE}, {6, 18},                    \
                  {5, 112, .paint = BRASS}, {8, 116}, {7, 122}),                               \
            .at = {42, 0, -16}, MIRRORED},                                                     \
           {TUBE(IRON, 4, {42, 120, -16, 4}, {34, 140, -16, 4}, {14, 150, -16, 4}), MIRRORED}, \
           {LATHE(IRON, 6, {0, 136}, {22, 150, .paint = BRASS}, {25, 154, .paint = (glass)},   \
                  {31, 176}, {24, 202, .paint = BRASS}, {36, 204, .paint = DARK_TILES},        \
                  {12, 224, .paint = BRASS}, {0, 238}),                                        \
            .at = {0, 0, -16}},                                                                \
           {LATHE(STONE, 8, {46, 0}, {44, 2}, {41, 2}, {40, 0}), OPEN})

static const QpSolid gate[] = {
    {LATHE(STONE, 4, {11, 0}, {10, 72, .paint = DARK_STONE}, {12, 74}, {12, 82}, {0, 92}),
     .at = {39, 0, 0}, .scale = {100, 100, 190}, MIRRORED},
    {BOX(WOOD, 14.5, 30, 0, 14, 30, 7), MIRRORED},
    {BOX(IRON, 0, 16, 0, 29, 3, 8)},
    {BOX(IRON, 0, 44, 0, 29, 3, 8)},
    {BOX(DARK_WOOD, 0, 65, 0, 30, 5, 12)},
    {TUBE(IRON, 3, {0, 70, 0, 3}, {0, 84, 0, 0})},
    {TUBE(IRON, 3, {17, 70, 0, 3}, {17, 84, 0, 0}), MIRRORED},
    {0},
};

static const QpSolid bridge[] = {
    {BOX(DARK_WOOD, 30, 12, 44, 3.5, 12, 3.5), MIRRORED, .n_around = 2},
    {BOX(WOOD, 0, 18, 44, 50, 2, 2), .n_around = 2},
    {BOX(DARK_WOOD, 0, 2, 45, 50, 2, 4), .n_around = 2},
    {0},
};

static const struct {
    const QpSolid *solids;
    float yaw;
    guint32 lamp_colour;
} props[QP_N_SHIPPED_PROPS] = {
    [QP_SHIPPED_PROP_PINES] = {SOLIDS(PINE(-7, -6, 112), {SAPLING(27, 19, 62)},
                                      {SAPLING(-22, 30, 42)})},
    [QP_SHIPPED_PROP_SNOWY_PINE] = {SOLIDS(
        {LATHE(DARK_WOOD, 4, {6, 0}, {5, 20}), OPEN},
        {LATHE(NEEDLES, 6, {36, 16}, {28, 30, .paint = SNOW}, {15, 52, .paint = NEEDLES}, {27, 48},
               {20, 62, .paint = SNOW}, {9, 82, .paint = NEEDLES}, {17, 78},
               {13, 88, .paint = SNOW}, {0, 118}),
         .roughness = 2})},
    [QP_SHIPPED_PROP_OAK] = {SOLIDS({LATHE(DARK_WOOD, 5, {11, 0}, {6, 12}, {6, 44}), OPEN},
                                    {BALL(PALE_GREEN, 6, 0, 70, -3, 31, 27, 31), .roughness = 10},
                                    {BEAD(MID_GREEN, 22, 50, 12, 23, 20, 23), .roughness = 12},
                                    {BEAD(MID_GREEN, -22, 52, 8, 22, 20, 22), .roughness = 12})},
    [QP_SHIPPED_PROP_ROCK] = {SOLIDS({BOULDER(TINT, -7, -5, 33, 52, 31)},
                                     {BOULDER(TINT, 25, 20, 16, 24, 15), .yaw = 30},
                                     {MOUND(DARK_TINT, -20, 33, 10, 10, 9)})},
    [QP_SHIPPED_PROP_MOUNTAIN] = {SOLIDS(
        {LATHE(TINT, 6, {42, 0}, {31, 34}, {17, 68, .paint = SNOW}, {0, 106}), .at = {-3, 0, -4},
         .roughness = 6},
        {LATHE(TINT, 5, {20, 0}, {12, 30}, {0, 54}), .at = {24, 0, 21}, .roughness = 4},
        {MOUND(DARK_TINT, -27, 31, 13, 15, 12)})},
    [QP_SHIPPED_PROP_HOUSE] = {SOLIDS(
        {LATHE(DARK_STONE, 4, {35, 0}, {35, 9, .paint = PLASTER}, {34, 9}, {34, 50}), OPEN},
        {DECAL(PLASTER, {-34, 50, 34}, {34, 50, 34}, {0, 84, 34}), .n_around = 2},
        {BOX(TILES, 14, 75, 0, 20, 2.5, 39), .roll = -45, MIRRORED},
        {BOX(DARK_TILES, 32, 55, 0, 11, 2.5, 40), .roll = -42, MIRRORED},
        {BOX(DARK_WOOD, 0, 89, 0, 3, 3, 41)},
        {LATHE(STONE, 4, {6, 60}, {6, 94, .paint = DARK_STONE}, {7.5, 94}, {7.5, 99, .paint = JET}),
         .at = {19, 0, -16}},
        {PANEL(DARK_WOOD, 32, 29, 34.5, 2.5, 21), MIRRORED, .n_around = 4},
        {PANEL(DARK_WOOD, 0, 48, 34.5, 34, 2), .n_around = 4},
        {PANEL(DARK_WOOD, -13, 18, 35.5, 9, 18)},
        {PANEL(DARK_WOOD, 14, 28, 34.5, 10, 10), .n_around = 4},
        {PANEL(LAMPLIGHT, 10, 28, 35, 3.25, 7.5), .n_around = 4},
        {PANEL(LAMPLIGHT, 18, 28, 35, 3.25, 7.5), .n_around = 4},
        {SPOT(LAMPLIGHT, 0, 62, 34.5, 5.5, 6), .n_around = 2})},
    [QP_SHIPPED_PROP_TOWER] = {SOLIDS(
        {LATHE(DARK_STONE, 8, {38, 0}, {33, 16, .paint = STONE}, {29, 78, .paint = DARK_WOOD},
               {35, 86, .paint = DARK_TILES}, {39, 86}, {22, 106, .paint = TILES}, {0, 146})},
        {PANEL(DARK_WOOD, 0, 16, 37, 9, 16), .pitch = -6},
        {PANEL(LAMPLIGHT, 0, 56, 31.5, 4, 8), .n_around = 4})},
    [QP_SHIPPED_PROP_BATTLEMENT] = {SOLIDS(
        {LATHE(DARK_TINT, 4, {49, 0}, {46, 12, .paint = TINT}, {45, 44}, {49, 48}, {49, 56},
               {38, 56, .paint = DARK_TINT}, {38, 52})},
        {BOX(TINT, 38, 63, 38, 11, 7, 11), .n_around = 4})},
    [QP_SHIPPED_PROP_GATE] = {gate},
    [QP_SHIPPED_PROP_GATE_TURNED] = {gate, 90},
    [QP_SHIPPED_PROP_WELL] = {SOLIDS(
        {LATHE(DARK_STONE, 8, {33, 0}, {31, 20, .paint = STONE}, {34, 21}, {33, 28},
               {23, 28, .paint = DARK_STONE}, {23, 16, .paint = 0x3a86b8})},
        {BOX(DARK_WOOD, 28, 48, -6, 3, 22, 3), MIRRORED}, {BOX(WOOD, 0, 54, -6, 28, 2.5, 2.5)},
        {BOX(TILES, 0, 74, 3, 36, 2, 13), .pitch = 38},
        {BOX(DARK_TILES, 0, 74, -15, 36, 2, 13), .pitch = -38})},
    [QP_SHIPPED_PROP_PILLAR] = {SOLIDS(
        {LATHE(DARK_STONE, 4, {36, 0}, {36, 8, .paint = STONE}, {30, 12})},
        {LATHE(0xe6e0d6, 8, {26, 12}, {21, 18}, {19, 54, .paint = BRASS},
               {22, 56, .paint = 0xe6e0d6}, {26, 63}),
         OPEN},
        {LATHE(STONE, 8, {27, 63}, {27, 68}, {19, 70, .paint = 0xe6e0d6}, {12, 78}, {0, 81})})},
    [QP_SHIPPED_PROP_BARRELS] = {SOLIDS({BARREL(-19, -15)}, {BARREL(21, -11)},
                                        {BARREL(-2, 22), .scale = {90, 80, 90}})},
    [QP_SHIPPED_PROP_CANDLE] = {SOLIDS(
        {LATHE(TINT, 6, {38, 0}, {36, 6}, {27, 10}, {26, 40}, {21, 43}, {0, 38}), .yaw = 30},
        {BEAD(TINT, 13, 30, 23, 6, 13, 6)}, {BEAD(TINT, -23, 33, 13, 5, 10, 5)},
        {LATHE(JET, 5, {1, 38}, {1, 47, .paint = FLAME}, {7, 54, .paint = LAMPLIGHT}, {0, 74})})},
    [QP_SHIPPED_PROP_BEACON] =
        {SOLIDS({LATHE(DARK_STONE, 6, {32, 0}, {30, 9, .paint = STONE}, {21, 10},
                       {17, 26, .paint = TINT}, {12, 28}, {10, 50, .paint = IRON},
                       {19, 58, .paint = LAMPLIGHT}, {25, 72}, {17, 100, .paint = TINT},
                       {6, 114, .paint = BRASS}, {0, 130})},
                {TUBE(IRON, 3, {11, 58, 19, 1}, {14.5, 72, 25, 1}, {10, 100, 17, 1}), .n_around = 6,
                 OPEN}),
         .lamp_colour = WARM_LIGHT},
    [QP_SHIPPED_PROP_LAMP] = {STREET_LAMP(LAMPLIGHT), .lamp_colour = WARM_LIGHT},
    [QP_SHIPPED_PROP_DARK_LAMP] = {STREET_LAMP(0x8fa2c8)},
    [QP_SHIPPED_PROP_GREAT_LAMP] = {GREAT_LAMP(LAMPLIGHT), .lamp_colour = WARM_LIGHT},
    [QP_SHIPPED_PROP_DARK_GREAT_LAMP] = {GREAT_LAMP(0xb4c4e8)},
    [QP_SHIPPED_PROP_BRIDGE] = {bridge},
    [QP_SHIPPED_PROP_BRIDGE_TURNED] = {bridge, 90},
    [QP_SHIPPED_PROP_STAKES] = {SOLIDS(
        {TUBE(DARK_WOOD, 4, {0, 0, 27, 4}, {0, 17, 36, 3.5, STRAW}, {0, 32, 44, 0}), .n_around = 7,
         OPEN},
        {TUBE(DARK_WOOD, 3, {9, 0, 12, 2.5}, {10, 6, 13, 2, STRAW}, {11, 15, 14, 0}), .n_around = 3,
         OPEN})},
    [QP_SHIPPED_PROP_SAPLINGS] = {SOLIDS({SAPLING(-29, -27, 66)}, {SAPLING(28, -29, 78)},
                                         {SAPLING(34, 24, 40)}, {SAPLING(-34, 26, 34)})},
    [QP_SHIPPED_PROP_FERNS] = {SOLIDS(FERN(-27, -26, 115), FERN(31, -13, 90), FERN(-8, 35, 75))},
    [QP_SHIPPED_PROP_REEDS] = {SOLIDS(
        {TUBE(0x9cae58, 3, {22, 0, 27, 1.5}, {23, 26, 29, 0.5, DARK_WOOD}, {23, 28, 29, 2},
              {24, 40, 30, 1}),
         .n_around = 3, OPEN},
        {TUBE(FRESH_GREEN, 3, {26, 0, 24, 2}, {36, 28, 24, 0}), .n_around = 3, OPEN},
        {TUBE(0x9cae58, 3, {18, 0, 30, 2}, {10, 24, 38, 0}), .n_around = 3, OPEN},
        {TUBE(FRESH_GREEN, 3, {24, 0, 32, 2}, {28, 18, 42, 0}), .n_around = 3, OPEN})},
    [QP_SHIPPED_PROP_FLOWERS] = {SOLIDS(
        {LATHE(FRESH_GREEN, 5, {0, 0}, {1, 9, .paint = IVORY}, {6, 12}, {2, 12, .paint = BRASS}),
         .at = {12, 0, 35}, .n_around = 3},
        {LATHE(FRESH_GREEN, 4, {0, 0}, {1, 7, .paint = 0xf080a8}, {4, 11}), .at = {31, 0, 20},
         .n_around = 4})},
    [QP_SHIPPED_PROP_PEBBLES] = {SOLIDS(
        {MOUND(TINT, 30, -27, 14, 16, 12)}, {MOUND(TINT, -33, 20, 11, 10, 12)},
        {MOUND(DARK_TINT, 22, 34, 8, 7, 7)}, {MOUND(DARK_TINT, -22, -35, 8, 8, 8)})},
    [QP_SHIPPED_PROP_DRIFT] = {SOLIDS({MOUND(SNOW, -14, -31, 28, 19, 14)},
                                      {MOUND(SNOW, 33, -6, 12, 13, 24)},
                                      {MOUND(SNOW, -24, 32, 19, 11, 11)})},
};

QpModel3d *qp_shipped_prop_new(QpShippedProp prop)
{
    QpModel3d *model = qp_model_3d_new();

    qp_solids_add_joint(model, -1, glms_vec3_zero());
    qp_solids_build(props[prop].solids,
                    glms_rotate_y(glms_mat4_identity(), glm_rad(props[prop].yaw)), QP_JOINT_ROOT,
                    NULL, model);
    model->lamp_colour = props[prop].lamp_colour;
    return model;
}
