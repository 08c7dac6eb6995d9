/* A level's recorded solutions: replaying them, and adding to them. */
#pragma once

#include "analysis/budget.h"
#include "analysis/replay-limit.h"
#include "rules/state.h"

/* What becomes of a solution under the level as it is now. */
typedef struct {
    QpState *start, *end; /* `end` is after the last action that could be played */
    GArray *actions;      /* QpAction, up to there */
    bool wins;
    bool has_other_replies; /* It wins, but only against replies that the computer does not play. */
    bool is_over_limit;     /* It was stopped, so whether it wins is not known. */
} QpReplay;

/* Reports why it does not win. */
QpReplay *qp_replay_new(const QpSetup *setup, const QpSolution *solution, QpProblems *problems);

/* The same within a limit, which is reported if it is passed. */
QpReplay *qp_replay_new_limited(const QpSetup *setup, const QpSolution *solution,
                                QpReplayLimit *limit, QpProblems *problems);

/*
 * Players always get the level's own seed, so a win on another seed proves nothing by itself.
 * Returns the replay of such a win on the level's seed; or NULL for any other replay.
 */
QpReplay *qp_replay_on_level_seed(const QpReplay *self, const QpSolution *solution,
                                  QpReplayLimit *limit);
void qp_replay_free(QpReplay *self);

/* Whether a player of the level meets the computer. */
bool qp_setup_has_computer_side(const QpSetup *setup);

/*
 * Compares the replies of a winning replay with the computer that the solution names, or the normal
 * one, and sets `has_other_replies`. A refuted `against` is reported. Returns false, and decides
 * nothing, if the budget runs out, or the time of `timer`, which may be NULL.
 */
bool qp_replay_check_replies(QpReplay *self, const QpSolution *solution, QpBudget budget,
                             QpReplayTimer *timer, QpProblems *problems);

/* The error for solutions that pass their limit, at the first that does. */
void qp_problems_add_replay_limit(QpProblems *problems, const QpSolution *solution);

/*
 * The first that wins on the level's seed, or else on its own, or else the first. The level must
 * have one. NULL if the replay limit is passed before a win is found.
 */
const QpSolution *qp_best_solution(const QpSetup *setup);

/* The same, within a given limit. */
const QpSolution *qp_best_solution_limited(const QpSetup *setup, QpReplayLimit *limit);

/* The position after some legal actions. */
QpState *qp_state_after(const QpState *start, const GArray *actions);

/* What a win took, such as "12 moves and 3 pushes". */
char *qp_summarise_win(const QpState *end);

/* A QpGameAnalysis.summarise for a game in which every action is a move: "12 moves". */
char *qp_summarise_moves(const QpState *end);

/* `against` is a QpStrength or QP_UNSET. */
QpRecord *qp_solution_new(const QpState *start, const GArray *actions, int against);

/* Appends a solution, unless the level has one that is just the same. Returns whether it did. */
bool qp_level_add_solution(QpLevel *level, const QpRecord *solution);

/* How a level's solutions stand. */
typedef struct {
    guint n_winning; /* without those that only win against scripted replies */
    guint n_broken;
    gint64 best; /* the ruleset's score, if any wins */
} QpSolutionStats;

/* Only a win on the level's own seed counts. */
void qp_solution_stats_add(QpSolutionStats *self, const QpReplay *replay);
bool qp_score_meets(const QpGameType *game_type, gint64 score, gint64 mark);

typedef struct {
    bool adds_solution, sets_par;
    guint n_broken; /* of the earlier solutions, which all stay */
} QpEnterResult;

typedef struct {
    bool always_adds; /* A puzzle gets the solution even if it has as good a one. */
    bool omits_par;   /* Its file has no place for one. */
} QpEnterOptions;

/*
 * Enters the solver's solution, which `replay` has played on this level. A level with no par gets
 * one: the best score of all, or with a computer side the score of this solution. A par that is set
 * is never changed. The earlier solutions are replayed within `limit`, and those past it are not
 * counted.
 */
QpEnterResult qp_level_enter_solution(QpLevel *level, const QpRecord *solution,
                                      const QpReplay *replay, QpEnterOptions options,
                                      QpReplayLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReplay, qp_replay_free)
