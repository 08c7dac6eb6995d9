/* What comes of a level when the computer plays every side, many times over. */
#pragma once

#include "analysis/budget.h"
#include "rules/setup.h"

enum {
    QP_USUAL_GAMES = 200,
    QP_MOST_GAMES = 1000000,
};

typedef struct {
    guint n_games;
    guint32 seed; /* of the first game; each has the next */
    QpStrength strength;
    bool weighs_first_move; /* by playing a further half as many, with the second side starting */
    guint n_jobs;           /* 0 for one on each processor. It changes no result. */
    GCancellable *cancellable;
    int *n_played; /* counted up atomically to qp_trials_count(), or NULL */
} QpTrials;

/* Over all games. A card is used when it comes onto the board or is cast, a skill when it fires. */
typedef struct {
    gint64 uses, damage, deaths;
} QpUsage;

typedef struct {
    QpSetup *setup;
    guint n_games;
    guint n_distinct;                    /* games that differ in some action */
    guint *wins;                         /* by side */
    guint n_draws, n_lost, n_unfinished; /* those that no side won */
    guint n_led, n_won_when_led;         /* games that the second side began; the first's wins */
    guint n_unfinished_when_led;
    bool is_endless; /* Then no unfinished game could have been won. */
    GArray *lengths; /* gint64, sorted: rounds, or placements for one side alone */
    GArray *scores;  /* gint64, sorted: the ruleset's */
    QpUsage *cards, *skills;
    guint *visits, *deaths; /* for each cell: pieces that came onto it, and that left it for good */
} QpBalance;

/*
 * A share from 0 to 1, or a difference of two, with its 95% confidence interval. The value is NAN
 * if no game was finished.
 */
typedef struct {
    double value, low, high;
} QpRate;

typedef struct {
    double mean, deviation;
    gint64 least, tenth, median, ninetieth, most;
} QpSpread;

typedef struct {
    char *name;
    int side; /* that won, or -1 */
    guint count;
    QpRate rate;
} QpOutcome;

typedef enum {
    QP_EXPECTATION_MET,
    QP_EXPECTATION_MISSED, /* however the unfinished games would end */
    QP_EXPECTATION_OPEN,   /* It depends on how they would end. */
} QpExpectation;

typedef struct {
    const QpNamed *named;
    QpUsage usage;
} QpUsageEntry;

guint qp_trials_count(const QpSetup *setup, QpTrials trials);

/* The computer must play this game. NULL if it is cancelled. */
QpBalance *qp_balance_simulate(const QpSetup *setup, QpTrials trials);
void qp_balance_free(QpBalance *self);

/* QpOutcome: the wins of each side, then the other endings that there were. */
GArray *qp_balance_outcomes(const QpBalance *self);

/* QpUsageEntry for the cards or skills that the level can bring into play, most damage first. */
GArray *qp_balance_usage(const QpBalance *self, const QpRecordType *type);

/* Says how many games were stopped and how the figures treat them. NULL if there were none. */
char *qp_balance_describe_unfinished(const QpBalance *self);

/* A sentence on why the figures may mislead, or NULL. */
const char *qp_balance_caveat(const QpBalance *self);

/* Whether it is a game that one side plays for points. */
bool qp_balance_has_scores(const QpBalance *self);

QpRate qp_rate_of(guint count, guint total);

/*
 * The share of the finished games that `count` of them make. Its interval allows for all of the
 * unfinished games ending that way too, or none of them. In an endless game it is the share of all.
 */
QpRate qp_balance_rate(const QpBalance *self, guint count);

QpSpread qp_spread_of(const GArray *sorted);

/* How much more often the first side wins than when it moves second. `n_led` must not be 0. */
QpRate qp_balance_first_move(const QpBalance *self);

bool qp_level_expects_win_rate(const QpLevel *level);

/* It is missed only if the whole interval of the first side's rate is outside a level's range. */
QpExpectation qp_balance_compare(const QpBalance *self, const QpHeading *heading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBalance, qp_balance_free)
