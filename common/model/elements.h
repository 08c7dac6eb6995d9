/* The records of format 1. After a change here, run `./dev schema` and update docs/format.md. */
#pragma once

#include "model/translation.h"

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
    QP_OBJECTIVE_FILL_GOALS,
    QP_OBJECTIVE_SCORE,
    QP_OBJECTIVE_LINES,
    QP_OBJECTIVE_CLEAR,
    QP_OBJECTIVE_PROTECT,
    QP_OBJECTIVE_WITHIN,
    QP_OBJECTIVE_ALL,
    QP_OBJECTIVE_ANY,
} QpObjectiveKind;

/* What happens when an objective is met. */
typedef enum {
    QP_ROLE_WIN,
    QP_ROLE_LOSE,
    QP_ROLE_BONUS,
} QpObjectiveRole;

typedef enum {
    QP_STANCE_ADVANCE,
    QP_STANCE_HOLD,
    QP_STANCE_WAIT,
    QP_STANCE_GUARD,
    QP_STANCE_GO,
} QpStance;

typedef enum {
    QP_UNDO_FREE,
    QP_UNDO_TURN,
    QP_UNDO_NONE,
} QpUndoRule;

typedef enum {
    QP_WATCH_ALWAYS,
    QP_WATCH_AFTER_WINNING,
    QP_WATCH_NEVER,
} QpWatchRule;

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
extern const char *const qp_emblem_keywords[];
extern const char *const qp_stance_keywords[];
extern const char *const qp_strength_keywords[];

/* The first member of every record that has an id. */
typedef struct {
    QpRecord record;
    char *id;
    char *name;
    char *saved_as; /* only of a definition; see model/saved-ids.h */
} QpNamed;

/* The first member of every record that stands on a cell. */
typedef struct {
    QpRecord record;
    QpCell at;
} QpPlaced;

/*
 * The attributes of a file's root element. <library> and <game> have only some of them, and only
 * <game> has an id.
 */
typedef struct {
    QpRecord record;
    int format;
    char *id, *rules;
    char *title, *author, *notes;
    guint32 seed;
    int rounds; /* 0 for no limit */
    int timeout, cross, counters, friendly_fire;
    int line_bonus, flip_bonus;
    int par;                        /* the score to beat, or 0 */
    int min_win_rate, max_win_rate; /* percentages */

    /* Only a campaign has the rest. */
    char *cover, *credits, *ending;
    char *former_ids; /* separated by spaces, the latest first */
    int undo;         /* QpUndoRule */
    int hints;
    int solutions; /* QpWatchRule */
    int in_order;
} QpLevelAttributes;

typedef struct {
    QpRecord record;
    char *href;
} QpInclude;

/* A <knows>, which gives a skill for good, or a <status>, which gives one for some turns. */
typedef struct {
    QpRecord record;
    char *skill;
    int loaded;
    int turns; /* 0 for a known skill */
} QpSkillRef;

typedef struct {
    QpNamed named;
    int cost;
    int passable, blocks_sight, defence;
    int pattern; /* QpPattern or QP_UNSET */
    int colour;
    char *art;
    char *model; /* a shipped model's name, or a file */
} QpTerrain;

typedef struct {
    QpNamed named;
    int hp, mp, attack, speed, range, min_range, combo, cost;
    int jump;   /* the greatest difference in height of one step */
    int emblem; /* QpEmblem or QP_UNSET */
    int frame;  /* QpFrame or QP_UNSET */
    char *art;
    char *model; /* a shipped model's name, or a file */
    char *tags;
    char *casts; /* the skill of an action card, or NULL for a unit card */
} QpCard;

/* A <shape>. Its cells are offsets, as qp_grid_shift() takes them. */
typedef struct {
    QpNamed named;
    char *cells;
    int colour;
} QpShape;

/* A <deck>. Its children are QpDeckEntry. */
typedef struct {
    QpNamed named;
    int order, reshuffle;
} QpDeck;

typedef struct {
    QpRecord record;
    char *ref;
    int count;
} QpDeckEntry;

/* The attributes of <board>. */
typedef struct {
    QpRecord record;
    int grid; /* QpGridKind */
} QpBoardAttributes;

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
    char *team;
    int choose; /* the most cards in a deck of the player's own choosing, or 0 */
} QpSide;

typedef struct {
    QpNamed named;
    char *cells;
    int hidden; /* whether players are not shown it */
} QpZone;

/* An <objective>, or a <part> of one, which has only some of these. Its children are parts. */
typedef struct {
    QpNamed named; /* both may be NULL */
    int type;      /* QpObjectiveKind */
    char *side, *unit, *zone;
    int amount;
    int role; /* QpObjectiveRole */
    int once, active;
} QpObjective;

typedef struct {
    QpRecord record;
    char *card;
    int count;
    char *objective; /* the bonus objective that must be met for it, or NULL */
} QpAward;

typedef struct {
    QpPlaced placed;
    char *card;
    char *side;
    char *id;
    int hp, mp, attack, speed, range; /* these override its card's, if the file gives them */
    int stance;                       /* QpStance */
    char *post;                       /* the zone that it guards or goes to */
} QpUnit;

/* A <solution>. The record's text holds its actions. */
typedef struct {
    QpRecord record;
    guint32 seed;
    int against; /* QpStrength, or QP_UNSET for scripted replies */
} QpSolution;

/* A campaign: the <game> of a game.xml. Its children are QpCampaignEntry, and then any <theme>. */
typedef QpLevelAttributes QpCampaign;

/* A <level> in a campaign, which names a level's file. */
typedef struct {
    QpRecord record;
    char *id, *href, *briefing;
} QpCampaignEntry;

QP_DECLARE_RECORD(QpLevelAttributes, level)
QP_DECLARE_RECORD(QpLevelAttributes, library)
QP_DECLARE_RECORD(QpInclude, include)
QP_DECLARE_RECORD(QpSkillRef, knows)
QP_DECLARE_RECORD(QpSkillRef, status)
QP_DECLARE_RECORD(QpDeck, deck)
QP_DECLARE_RECORD(QpDeckEntry, entry)
QP_DECLARE_RECORD(QpZone, zone)
QP_DECLARE_RECORD(QpPlaced, goal)
QP_DECLARE_RECORD(QpObjective, objective)
QP_DECLARE_RECORD(QpObjective, part)
QP_DECLARE_RECORD(QpAward, award)
QP_DECLARE_RECORD(QpTerrain, terrain)
QP_DECLARE_RECORD(QpCard, card)
QP_DECLARE_RECORD(QpBoardAttributes, board_attributes)
QP_DECLARE_RECORD(QpLegend, legend)
QP_DECLARE_RECORD(QpRecord, row)
QP_DECLARE_RECORD(QpSide, side)
QP_DECLARE_RECORD(QpUnit, unit)
QP_DECLARE_RECORD(QpShape, shape)
QP_DECLARE_RECORD(QpSolution, solution)
QP_DECLARE_RECORD(QpCampaign, campaign)
QP_DECLARE_RECORD(QpCampaignEntry, campaign_entry)

/* Returns a <knows> or a <status>, or NULL for any other child of a card, such as its <figure>. */
static inline const QpSkillRef *qp_as_skill_ref(const QpRecord *record)
{
    return qp_as_knows(record) != NULL ? qp_as_knows(record) : qp_as_status(record);
}

/* Returns a record as a piece or a goal, or NULL if it is any other record. */
static inline const QpPlaced *qp_as_placed(const QpRecord *record)
{
    return qp_record_type_is_placed(record->type) ? (const QpPlaced *)record : NULL;
}

/* For the elements of pieces: the limit that they share, and the fields of one that has only a
 * cell. */
extern const QpQuota qp_piece_quota;
extern const QpField qp_placed_fields[];

guint qp_campaign_n_entries(const QpCampaign *campaign);

/* Makes a piece or a goal at 0,0. It gets the ids `side` and `card` if it has fields for them. */
QpRecord *qp_placed_new(const QpRecordType *type, const char *side, const char *card);

/* Returns a copy of a piece or a goal that stands on another cell. */
QpRecord *qp_record_copy_to(const QpRecord *placed, QpCell cell);

/* Returns the path of the image that a record names, or NULL. Its children are not looked at. */
const char *qp_record_art(const QpRecord *record);

/* Whether the `model` of a card or a terrain names a file. No shipped model has such a name. */
bool qp_model_name_is_file(const char *model);

/*
 * Returns a unit's card with the stats that the unit overrides. The result borrows the card's
 * strings.
 */
QpCard qp_unit_card(const QpUnit *unit, const QpCard *card);

static inline bool qp_objective_has_parts(QpObjectiveKind kind)
{
    return kind == QP_OBJECTIVE_ALL || kind == QP_OBJECTIVE_ANY;
}

static inline bool qp_stance_has_post(QpStance stance)
{
    return stance == QP_STANCE_GUARD || stance == QP_STANCE_GO;
}

/* Returns the name to show for a record: its name in the user's language, or else its id. */
static inline const char *qp_named_label(const QpNamed *named)
{
    const char *name = named->record.translations != NULL
                           ? qp_record_localised_text(&named->record, "name")
                           : named->name;
    return name != NULL && *name != '\0' ? name : named->id;
}
