/* Simulates a level many times, with the computer on every side, and reports its balance. */
#pragma once

#include "analysis/budget.h"
#include "rules/setup.h"

enum {
    QP_DEFAULT_GAMES = 200,
    QP_MAX_GAMES = 1000000,
};

typedef struct {
    guint n_games;
    guint32 seed; /* of the first game; each later game adds 1 */
    QpStrength strength;
    bool measures_first_move; /* Plays half as many games again, with the second side starting. */
    guint n_jobs;             /* threads, or 0 for one per processor; the results are the same */
    const QpCancelFlag *cancel;
    int *n_played; /* counted up atomically to qp_simulate_count_games(), or NULL */
} QpSimulateOptions;

/* Totals over all games. A card is used when it is placed or cast, and a skill when it fires. */
typedef struct {
    gint64 uses, damage, deaths;
} QpUsage;

typedef struct {
    QpSetup *setup;
    guint n_games;
    guint n_distinct;                    /* how many different action sequences were played */
    guint *wins;                         /* by side */
    guint n_draws, n_lost, n_unfinished; /* games that no side won */

    /* The games in which the second side moved first, and how many of them the first side won. */
    guint n_second_first, n_won_second_first;
    guint n_unfinished_second_first;

    bool is_endless; /* The level cannot be won, so an unfinished game is not a possible win. */
    GArray *lengths; /* gint64, sorted: rounds, or actions in a game without opponents */
    GArray *scores;  /* gint64, sorted: the final scores */
    QpUsage *cards, *skills;
    guint *visits, *deaths; /* for each cell: how many pieces entered it, and were lost on it */
} QpBalance;

/*
 * A proportion from 0 to 1, or the difference of two, with its 95% confidence interval. `value` is
 * NAN if no game was finished.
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
    int side; /* the winner, or -1 */
    guint count;
    QpRate rate;
} QpEndingRate;

typedef enum {
    QP_EXPECTATION_MET,
    QP_EXPECTATION_MISSED,    /* whatever the results of the unfinished games */
    QP_EXPECTATION_UNDECIDED, /* It depends on the results of the unfinished games. */
} QpExpectation;

typedef struct {
    const QpNamed *named;
    QpUsage usage;
} QpUsageEntry;

guint qp_simulate_count_games(const QpSetup *setup, QpSimulateOptions options);

/* Plays the games. The game type must have a computer player. Returns NULL if cancelled. */
QpBalance *qp_balance_simulate(const QpSetup *setup, QpSimulateOptions options);
void qp_balance_free(QpBalance *self);

/*
 * Returns a QpEndingRate for the wins of each side, and then for each other ending that occurred.
 */
GArray *qp_balance_endings(const QpBalance *self);

/* Returns a QpUsageEntry for each card or skill that the level can use, most damage first. */
GArray *qp_balance_usage(const QpBalance *self, const QpRecordType *type);

/* Says how many games were stopped and how they are counted. Returns NULL if none was. */
char *qp_balance_describe_unfinished(const QpBalance *self);

/* Returns a sentence on why the figures may mislead, or NULL. */
const char *qp_balance_caveat(const QpBalance *self);

/* Whether the game is played alone for a high score. */
bool qp_balance_has_scores(const QpBalance *self);

/* Returns the translated heading for `lengths`, such as "Rounds". */
const char *qp_balance_length_label(const QpBalance *self);

QpRate qp_rate_of(guint count, guint total);

/*
 * Returns `count` as a proportion of the finished games, or of all games if the level is endless.
 * The interval covers both extremes: that all unfinished games would end this way, and that none
 * would.
 */
QpRate qp_balance_rate(const QpBalance *self, guint count);

QpDistribution qp_distribution_of(const GArray *sorted);

/*
 * Returns how much more often the first side wins when it moves first than when it moves second.
 * `n_second_first` must not be 0.
 */
QpRate qp_balance_first_move_advantage(const QpBalance *self);

bool qp_level_expects_win_rate(const QpLevel *level);

/*
 * Compares the first side's win rate with the range that the level expects. The range is missed
 * only if the whole confidence interval lies outside it.
 */
QpExpectation qp_balance_compare(const QpBalance *self, const QpLevelAttributes *attributes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBalance, qp_balance_free)
