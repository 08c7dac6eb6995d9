/*
 * The shipped models are tables of solids, and this is their notation. Lengths are in hundredths of
 * a cell, and angles in degrees. y is up and a figure faces +z, so +x is its left.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Every figure has these joints. A four-legged one's front legs are its arms. */
typedef enum {
    QP_JOINT_ROOT,
    QP_JOINT_BODY,
    QP_JOINT_HEAD,
    QP_JOINT_TAIL, /* or cape */

    /* Each left joint is followed by its mirror image. */
    QP_JOINT_LEFT_ARM,
    QP_JOINT_RIGHT_ARM,
    QP_JOINT_LEFT_HAND,
    QP_JOINT_RIGHT_HAND,
    QP_JOINT_LEFT_LEG,
    QP_JOINT_RIGHT_LEG,
    QP_JOINT_LEFT_WING,
    QP_JOINT_RIGHT_WING,
    QP_N_JOINTS,
} QpJoint;

/* A colour as 0xrrggbb, and at most one of the flags below. */
typedef guint32 QpPaint;

enum {
    /* These multiply the colour by one of the design's. */
    QP_PAINT_SKIN = 1 << 24,
    QP_PAINT_HAIR = 2 << 24,
    QP_PAINT_CLOTH = 3 << 24,
    QP_PAINT_TRIM = 4 << 24,

    QP_PAINT_TINTED = 5 << 24, /* by the side or the terrain, when it is drawn */
    QP_PAINT_GLOWING = 6 << 24,
};

/* The palette that all the models share. */
enum {
    SKIN = QP_PAINT_SKIN | 0xffffff,
    DARK_SKIN = QP_PAINT_SKIN | 0xf0ccc0,
    HAIR = QP_PAINT_HAIR | 0xffffff,
    CLOTH = QP_PAINT_CLOTH | 0xffffff,
    DARK_CLOTH = QP_PAINT_CLOTH | 0xc0bcc4,
    TRIM = QP_PAINT_TRIM | 0xffffff,
    DARK_TRIM = QP_PAINT_TRIM | 0xb8c4bc,
    TINT = QP_PAINT_TINTED | 0xffffff,
    DARK_TINT = QP_PAINT_TINTED | 0xb4b4c0,

    FLAME = QP_PAINT_GLOWING | 0xff9a2e,
    LAMPLIGHT = QP_PAINT_GLOWING | 0xffe28a,
    MAGIC = QP_PAINT_GLOWING | 0x8ef2ff,

    STEEL = 0xcbd6e4,
    DARK_STEEL = 0x9ca8ba,
    IRON = 0x474c5e,
    BRASS = 0xffc93c,
    WOOD = 0xb07c48,
    DARK_WOOD = 0x73492e,
    LEATHER = 0x5e3e2c,
    STRAW = 0xeed283,
    IVORY = 0xfbf5e6,
    JET = 0x241f2c,
    RUBY = 0xe0384c,
};

typedef enum {
    QP_SOLID_LATHE, /* rings around the y axis, from the bottom up */
    QP_SOLID_TUBE,  /* rings along a path */
    QP_SOLID_PLATE, /* an outline that swells to its middle on both sides, as a blade does */
    QP_SOLID_DECAL, /* an outline that is seen only from +z */
} QpSolidKind;

enum {
    ROUNDED_SQUARE = -1, /* in place of a number of sides: a square with its corners cut off */
};

/* A lathe's `x` is the radius of a ring, and its `z` moves the ring forward. */
typedef struct {
    float x, y, z;
    float radius;  /* of a tube */
    QpPaint paint; /* from this ring on; 0 for no change */
} QpSolidPoint;

/* A solid is scaled, then turned, then moved. A table of them ends with a zeroed one. */
typedef struct {
    QpSolidKind kind;
    QpPaint paint;
    int n_sides;     /* of each ring. A ring's radius is measured to the middle of a side. */
    float thickness; /* of a plate */
    const QpSolidPoint *points;
    int n_points;

    float scale[3];         /* percentages; 0 means 100 */
    float roll, pitch, yaw; /* about z, x and y, in that order */
    float at[3];

    QpJoint joint;    /* The root means the joint that the whole table is attached to. */
    int n_around;     /* There are this many, evenly spaced around the y axis. */
    float roughness;  /* how far each corner is moved at random */
    bool is_mirrored; /* There is a second one at -x, on the mirrored joint. */
    bool is_open;     /* Its ends are hidden, and so are left out. */
} QpSolid;

#define POINTS(...)                                \
    .points = (const QpSolidPoint[]){__VA_ARGS__}, \
    .n_points = sizeof((QpSolidPoint[]){__VA_ARGS__}) / sizeof(QpSolidPoint)

#define LATHE(colour, sides, ...) QP_SOLID_LATHE, colour, sides, POINTS(__VA_ARGS__)
#define TUBE(colour, sides, ...) QP_SOLID_TUBE, colour, sides, POINTS(__VA_ARGS__)
#define PLATE(colour, depth, ...) QP_SOLID_PLATE, colour, .thickness = depth, POINTS(__VA_ARGS__)
#define DECAL(colour, ...) QP_SOLID_DECAL, colour, POINTS(__VA_ARGS__)

/* These take a centre, and half the width, height and depth. A bead is a ball with fewer faces. */
#define BOX(colour, x, y, z, ...) \
    LATHE(colour, 4, {100, -100}, {100, 100}), .at = {x, y, z}, .scale = {__VA_ARGS__}
#define BALL(colour, sides, x, y, z, ...)                                            \
    LATHE(colour, sides, {52, -92}, {94, -36}, {94, 36}, {52, 92}), .at = {x, y, z}, \
                                                                    .scale = {__VA_ARGS__}
#define BEAD(colour, x, y, z, ...)                                               \
    LATHE(colour, 5, {0, -100}, {82, -45}, {82, 45}, {0, 100}), .at = {x, y, z}, \
                                                                .scale = {__VA_ARGS__}

/* These decals take a centre, and half the width and height. */
#define PANEL(colour, x, y, z, ...)                                                     \
    DECAL(colour, {-100, -100}, {100, -100}, {100, 100}, {-100, 100}), .at = {x, y, z}, \
                                                                       .scale = {__VA_ARGS__}
#define SPOT(colour, x, y, z, ...)                                                  \
    DECAL(colour, {0, -100}, {95, -55}, {95, 55}, {0, 100}, {-95, 55}, {-95, -55}), \
        .at = {x, y, z}, .scale = {__VA_ARGS__}

#define MIRRORED .is_mirrored = true
#define OPEN .is_open = true
#define ON(name) .joint = QP_JOINT_##name

/* A table, for use inside another. */
#define SOLIDS(...) ((const QpSolid[]){__VA_ARGS__, {0}})
