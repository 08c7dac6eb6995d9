/* What comes of a level when the computer plays every side, many times over. */
#pragma once

#include "analysis/budget.h"
#include "rules/setup.h"

enum {
    QP_DEFAULT_GAMES = 200,
    QP_MAX_GAMES = 1000000,
};

typedef struct {
    guint n_games;
    guint32 seed; /* of the first game; each has the next */
    QpStrength strength;
    bool measures_first_move; /* by playing a further half as many, with the second side starting */
    guint n_jobs;             /* 0 for one on each processor. It changes no result. */
    const QpCancelFlag *cancel;
    int *n_played; /* counted up atomically to qp_simulate_count_games(), or NULL */
} QpSimulateOptions;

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
    guint n_second_first,
        n_won_second_first; /* games that the second side began; the first's wins */
    guint n_unfinished_second_first;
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
} QpDistribution;

typedef struct {
    char *name;
    int side; /* that won, or -1 */
    guint count;
    QpRate rate;
} QpEndingRate;

typedef enum {
    QP_EXPECTATION_MET,
    QP_EXPECTATION_MISSED,    /* however the unfinished games would end */
    QP_EXPECTATION_UNDECIDED, /* It depends on how they would end. */
} QpExpectation;

typedef struct {
    const QpNamed *named;
    QpUsage usage;
} QpUsageEntry;

guint qp_simulate_count_games(const QpSetup *setup, QpSimulateOptions options);

/* The computer must play this game. NULL if it is cancelled. */
QpBalance *qp_balance_simulate(const QpSetup *setup, QpSimulateOptions options);
void qp_balance_free(QpBalance *self);

/* QpEndingRate: the wins of each side, then the other endings that there were. */
GArray *qp_balance_endings(const QpBalance *self);

/* QpUsageEntry for the cards or skills that the level can bring into play, most damage first. */
GArray *qp_balance_usage(const QpBalance *self, const QpRecordType *type);

/* Says how many games were stopped and how the figures treat them. NULL if there were none. */
char *qp_balance_describe_unfinished(const QpBalance *self);

/* A sentence on why the figures may mislead, or NULL. */
const char *qp_balance_caveat(const QpBalance *self);

/* Whether it is a game that one side plays for points. */
bool qp_balance_has_scores(const QpBalance *self);

/* Returns the translated heading for `lengths`, such as "Rounds". */
const char *qp_balance_length_label(const QpBalance *self);

QpRate qp_rate_of(guint count, guint total);

/*
 * The share of the finished games that `count` of them make. Its interval allows for all of the
 * unfinished games ending that way too, or none of them. In an endless game it is the share of all.
 */
QpRate qp_balance_rate(const QpBalance *self, guint count);

QpDistribution qp_distribution_of(const GArray *sorted);

/* How much more often the first side wins than when it moves second. `n_second_first` must not be
 * 0. */
QpRate qp_balance_first_move_advantage(const QpBalance *self);

bool qp_level_expects_win_rate(const QpLevel *level);

/* It is missed only if the whole interval of the first side's rate is outside a level's range. */
QpExpectation qp_balance_compare(const QpBalance *self, const QpLevelAttributes *attributes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBalance, qp_balance_free)
