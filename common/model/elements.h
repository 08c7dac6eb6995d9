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
    QP_PATTERN_SPIKES,
    QP_N_PATTERNS,
} QpPattern;

typedef enum {
    QP_EMBLEM_SWORD,
    QP_EMBLEM_SPEAR,
    QP_EMBLEM_BOW,
    QP_EMBLEM_SHIELD,
    QP_EMBLEM_CROWN,
    QP_EMBLEM_STAR,
    QP_EMBLEM_AXE,
    QP_EMBLEM_DAGGER,
    QP_EMBLEM_STAFF,
    QP_EMBLEM_CROSS,
    QP_EMBLEM_FLAME,
    QP_EMBLEM_WING,
    QP_EMBLEM_EYE,
    QP_EMBLEM_DROP,
    QP_EMBLEM_BOLT,
    QP_EMBLEM_BANNER,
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

typedef enum {
    QP_OBJECTIVE_ROUT,
    QP_OBJECTIVE_DEFEAT,
    QP_OBJECTIVE_REACH,
    QP_OBJECTIVE_SURVIVE,
    QP_OBJECTIVE_CRATES,
    QP_OBJECTIVE_SCORE,
    QP_OBJECTIVE_LINES,
    QP_OBJECTIVE_CLEAR,
} QpObjectiveKind;

typedef enum {
    QP_STRENGTH_EASY,
    QP_STRENGTH_NORMAL,
    QP_STRENGTH_HARD,
} QpStrength;

enum {
    QP_ORDER_SHUFFLED,
    QP_ORDER_LISTED,
    QP_ORDER_RANDOM
};
enum {
    QP_CROSS_ALLIES,
    QP_CROSS_ALL,
    QP_CROSS_NONE
};
enum {
    QP_COUNTERS_IN_RANGE,
    QP_COUNTERS_ALWAYS,
    QP_COUNTERS_NEVER
};
enum {
    QP_TIMEOUT_LOSS,
    QP_TIMEOUT_DRAW
};

extern const char *const qp_pattern_keywords[];
extern const char *const qp_frame_keywords[];
extern const char *const qp_strength_keywords[];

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

/* The attributes of a root. <library> and <game> have only some, and <game> alone has the id. */
typedef struct {
    QpRecord record;
    int format;
    char *id, *rules;
    char *title, *author, *notes;
    guint32 seed;
    int rounds; /* 0 for no limit */
    int timeout, cross, counters, friendly_fire;
    int line_bonus, flip_bonus;
    int par;                        /* in the ruleset's score, or 0 */
    int min_win_rate, max_win_rate; /* percentages */
} QpHeading;

typedef struct {
    QpRecord record;
    char *href;
} QpInclude;

/* A <knows> or a <status>, which is a skill for some turns. */
typedef struct {
    QpRecord record;
    char *skill;
    int loaded;
    int turns; /* 0 for a known skill */
} QpKnack;

typedef struct {
    QpNamed named;
    int cost;
    int passable;
    int pattern; /* QpPattern or QP_UNSET */
    int colour;
    char *art;
} QpTerrain;

typedef struct {
    QpNamed named;
    int hp, mp, attack, speed, range, combo, cost;
    int emblem; /* QpEmblem or QP_UNSET */
    int frame;  /* QpFrame or QP_UNSET */
    char *art;
    char *tags;
    char *casts; /* the skill of an action card, or NULL for a unit card */
} QpCard;

/* Its cells are offsets, as qp_grid_shift() takes them. */
typedef struct {
    QpNamed named;
    char *cells;
    int colour;
} QpShape;

/* Its children are entries. */
typedef struct {
    QpNamed named;
    int order, reshuffle;
} QpDeck;

typedef struct {
    QpRecord record;
    char *ref;
    int count;
} QpEntry;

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
    char *deck;
    int hp; /* 0 for none */
    int hand, energy;
    char *deploy;
} QpSide;

typedef struct {
    QpNamed named;
    char *cells;
} QpZone;

typedef struct {
    QpRecord record;
    int type; /* QpObjectiveKind */
    char *side, *unit, *zone;
    int amount;
} QpObjective;

typedef struct {
    QpPlaced placed;
    char *card;
    char *side;
    char *id;
    int hp, mp, attack, speed, range; /* its own, where the record gives them */
} QpUnit;

typedef struct {
    QpPlaced placed;
    char *side;
} QpDisc;

typedef struct {
    QpPlaced placed;
    int colour;
} QpBlock;

/* Its actions are the record's text. */
typedef struct {
    QpRecord record;
    guint32 seed;
    int against; /* QpStrength, or QP_UNSET for scripted replies */
} QpSolution;

/* The root of a game.xml. Its children are chapters. */
typedef QpHeading QpGame;

/* A <level> in a game. */
typedef struct {
    QpRecord record;
    char *id, *href;
} QpChapter;

QP_DECLARE_RECORD(QpHeading, heading)
QP_DECLARE_RECORD(QpHeading, library)
QP_DECLARE_RECORD(QpInclude, include)
QP_DECLARE_RECORD(QpKnack, knows)
QP_DECLARE_RECORD(QpKnack, status)
QP_DECLARE_RECORD(QpDeck, deck)
QP_DECLARE_RECORD(QpEntry, entry)
QP_DECLARE_RECORD(QpZone, zone)
QP_DECLARE_RECORD(QpPlaced, goal)
QP_DECLARE_RECORD(QpObjective, objective)
QP_DECLARE_RECORD(QpTerrain, terrain)
QP_DECLARE_RECORD(QpCard, card)
QP_DECLARE_RECORD(QpBoardHeading, board_heading)
QP_DECLARE_RECORD(QpLegend, legend)
QP_DECLARE_RECORD(QpRecord, row)
QP_DECLARE_RECORD(QpSide, side)
QP_DECLARE_RECORD(QpUnit, unit)
QP_DECLARE_RECORD(QpPlaced, crate)
QP_DECLARE_RECORD(QpPlaced, pusher)
QP_DECLARE_RECORD(QpDisc, disc)
QP_DECLARE_RECORD(QpBlock, block)
QP_DECLARE_RECORD(QpShape, shape)
QP_DECLARE_RECORD(QpSolution, solution)
QP_DECLARE_RECORD(QpGame, game)
QP_DECLARE_RECORD(QpChapter, chapter)

/* A piece or a goal; NULL for any other record. */
static inline const QpPlaced *qp_as_placed(const QpRecord *record)
{
    return record->type->fields->kind == QP_FIELD_CELL ? (const QpPlaced *)record : NULL;
}

/* A copy of one of those on another cell. */
QpRecord *qp_record_copy_to(const QpRecord *placed, QpCell cell);

/* The image that a terrain or a card names; NULL for none, and for any other record. */
const char *qp_record_art(const QpRecord *record);

/* A card with a placed unit's own stats in place of its own. It borrows the card's strings. */
QpCard qp_unit_card(const QpUnit *unit, const QpCard *card);

/* What to call something on screen. */
static inline const char *qp_named_label(const QpNamed *named)
{
    return named->name != NULL && *named->name != '\0' ? named->name : named->id;
}
