/* The records of format 1. A change here goes into data/qipan.xsd and docs/format.md too. */
#pragma once

#include "model/record.h"

enum {
    QP_FORMAT_VERSION = 1,
};

typedef enum {
    QP_PATTERN_PLAIN,
    QP_PATTERN_GRASS,
    QP_PATTERN_DIRT,
    QP_PATTERN_SNOW,
    QP_PATTERN_SAND,
    QP_PATTERN_FLOOR,
    QP_PATTERN_PLANKS,
    QP_PATTERN_WATER,
    QP_PATTERN_ROCK,
    QP_PATTERN_WALL,
    QP_PATTERN_TREES,
    QP_N_PATTERNS,
} QpPattern;

typedef enum {
    QP_EMBLEM_SWORD,
    QP_EMBLEM_SPEAR,
    QP_EMBLEM_BOW,
    QP_EMBLEM_SHIELD,
    QP_EMBLEM_CROWN,
    QP_EMBLEM_STAR,
} QpEmblem;

typedef enum {
    QP_FRAME_COPPER,
    QP_FRAME_SILVER,
    QP_FRAME_GOLD,
} QpFrame;

typedef enum {
    QP_CONTROL_HUMAN,
    QP_CONTROL_COMPUTER,
} QpControl;

extern const char *const qp_pattern_keywords[];
extern const char *const qp_frame_keywords[];

/* The start of every record that others refer to. */
typedef struct {
    QpRecord record;
    char *id;
    char *name;
} QpNamed;

/* The start of every piece. */
typedef struct {
    QpRecord record;
    QpCell at;
} QpPlaced;

/* The attributes of <level>. */
typedef struct {
    QpRecord record;
    int format;
    char *rules;
    char *title;
    guint32 seed;
} QpHeading;

typedef struct {
    QpNamed named;
    int cost;
    int passable;
    int pattern; /* QpPattern or QP_UNSET */
    int colour;
} QpTerrain;

typedef struct {
    QpNamed named;
    int hp, mp, attack, speed, range, cost;
    int emblem; /* QpEmblem or QP_UNSET */
    int frame;  /* QpFrame or QP_UNSET */
} QpCard;

/* The attributes of <board>. */
typedef struct {
    QpRecord record;
    int grid; /* QpGridKind */
} QpBoardHeading;

typedef struct {
    QpRecord record;
    gunichar symbol;
    char *terrain;
} QpLegend;

typedef struct {
    QpNamed named;
    int control; /* QpControl */
    int colour;
} QpSide;

typedef struct {
    QpPlaced placed;
    char *card;
    char *side;
} QpUnit;

/* Its actions are the record's text. */
typedef struct {
    QpRecord record;
    guint32 seed;
    int against; /* the computer's strength, or QP_UNSET for scripted replies */
} QpSolution;

QP_DECLARE_RECORD(QpHeading, heading)
QP_DECLARE_RECORD(QpTerrain, terrain)
QP_DECLARE_RECORD(QpCard, card)
QP_DECLARE_RECORD(QpBoardHeading, board_heading)
QP_DECLARE_RECORD(QpLegend, legend)
QP_DECLARE_RECORD(QpRecord, row)
QP_DECLARE_RECORD(QpSide, side)
QP_DECLARE_RECORD(QpUnit, unit)
QP_DECLARE_RECORD(QpPlaced, crate)
QP_DECLARE_RECORD(QpSolution, solution)

/* What to call something on screen. */
static inline const char *qp_named_label(const QpNamed *named)
{
    return named->name != NULL && *named->name != '\0' ? named->name : named->id;
}
