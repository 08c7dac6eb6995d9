/* Replays a level's recorded solutions, and adds new ones. */
#pragma once

#include "analysis/budget.h"
#include "analysis/replay-limit.h"
#include "rules/state.h"

/* The result of replaying a solution on the level in its current form. */
typedef struct {
    QpState *start, *end; /* `end` follows the last action that could be played */
    GArray *actions;      /* QpAction: those that were played */
    bool wins;
    bool has_other_replies; /* It wins, but only against replies that the computer does not play. */
    bool is_over_limit;     /* The replay was stopped, so whether it wins is unknown. */
} QpReplay;

/* Replays a solution. If it does not win, the reason is added to `problems`. */
QpReplay *qp_replay_new(const QpSetup *setup, const QpSolution *solution, QpProblems *problems);

/* The same, within a limit. Passing the limit is reported too. */
QpReplay *qp_replay_new_limited(const QpSetup *setup, const QpSolution *solution,
                                QpReplayLimit *limit, QpProblems *problems);

/*
 * Replays a win that was recorded with another seed on the level's own seed, which is the one that
 * players get. Returns NULL if `self` does not win, or already used the level's seed.
 */
QpReplay *qp_replay_on_level_seed(const QpReplay *self, const QpSolution *solution,
                                  QpReplayLimit *limit);
void qp_replay_free(QpReplay *self);

/* Whether the level gives any side after the first to the computer. */
bool qp_setup_has_computer_side(const QpSetup *setup);

/*
 * Compares the replies of a winning replay with those of the computer that the solution names, or
 * else the normal one, and sets `has_other_replies`. A difference is reported if the solution has
 * `against`. Returns false, leaving the replay unchanged, if the budget or the timer runs out.
 * `timer` may be NULL.
 */
bool qp_replay_check_replies(QpReplay *self, const QpSolution *solution, QpBudget budget,
                             QpReplayTimer *timer, QpProblems *problems);

/* Reports that the replay limit was passed at this solution. */
void qp_problems_add_replay_limit(QpProblems *problems, const QpSolution *solution);

/*
 * Returns the first solution that wins on the level's seed, or else the first that wins on its own
 * seed, or else the first of all. The level must have a solution. Returns NULL if the replay limit
 * is passed before a win is found.
 */
const QpSolution *qp_best_solution(const QpSetup *setup);

/* The same, within a given limit. */
const QpSolution *qp_best_solution_limited(const QpSetup *setup, QpReplayLimit *limit);

/* Returns a new state: the position after some legal actions. */
QpState *qp_state_after(const QpState *start, const GArray *actions);

/* Returns what a win took, such as "12 moves" or "3 rounds". */
char *qp_summarise_win(const QpState *end);

/* A QpGameAnalysis.summarise for a game in which every action is a move: "12 moves". */
char *qp_summarise_moves(const QpState *end);

/* Creates a solution record. `against` is a QpStrength or QP_UNSET. */
QpRecord *qp_solution_new(const QpState *start, const GArray *actions, int against);

/* Appends a solution, unless the level has an identical one. Returns whether it was added. */
bool qp_level_add_solution(QpLevel *level, const QpRecord *solution);

/* A summary of a level's solutions. */
typedef struct {
    guint n_winning; /* excluding those that win only against scripted replies */
    guint n_broken;
    gint64 best; /* the best score, if any solution wins */
} QpSolutionStats;

/* Adds a replay to the summary. It counts as a win only on the level's own seed. */
void qp_solution_stats_add(QpSolutionStats *self, const QpReplay *replay);
bool qp_score_meets(const QpGameType *game_type, gint64 score, gint64 mark);

typedef struct {
    bool adds_solution, sets_par;
    guint n_broken; /* earlier solutions that do not win; they are kept */
} QpAddSolutionResult;

typedef struct {
    bool always_adds; /* Adds the solution even if a puzzle already has one as good. */
    bool omits_par;   /* Sets no par, because the level's file cannot hold one. */
} QpAddSolutionOptions;

/*
 * Adds the solver's solution to a level; `replay` is its replay on that level. A level without a
 * par gets the best score of all its solutions, or this solution's score if a side is played by the
 * computer. An existing par is never changed. The earlier solutions are replayed within `limit`,
 * and those beyond it are not counted.
 */
QpAddSolutionResult qp_level_add_solver_solution(QpLevel *level, const QpRecord *solution,
                                                 const QpReplay *replay,
                                                 QpAddSolutionOptions options,
                                                 QpReplayLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReplay, qp_replay_free)
