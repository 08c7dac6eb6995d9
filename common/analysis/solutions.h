/* A level's recorded solutions: replaying them, and adding to them. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

/* What becomes of a solution under the level as it is now. */
typedef struct {
    QpState *start, *end; /* `end` is after the last action that could be played */
    GArray *actions;      /* QpAction, up to there */
    bool wins;
    bool is_refuted; /* It wins, but only against replies that the computer does not play. */
} QpReplay;

/* Reports why it does not win. */
QpReplay *qp_replay_new(const QpSetup *setup, const QpSolution *solution, QpProblems *problems);
void qp_replay_free(QpReplay *self);

/* Whether a player of the level meets the computer. */
bool qp_setup_has_computer_side(const QpSetup *setup);

/*
 * Compares the replies of a winning replay with the computer that the solution names, or the normal
 * one, and sets `is_refuted`. A refuted `against` is reported. Returns false, and decides nothing,
 * if the budget runs out.
 */
bool qp_replay_check_replies(QpReplay *self, const QpSolution *solution, QpBudget budget,
                             QpProblems *problems);

/* The first that wins, or else the first. The level must have one. */
const QpSolution *qp_best_solution(const QpSetup *setup);

/* The position after some legal actions. */
QpState *qp_state_after(const QpState *start, const GArray *actions);

/* What a win took, such as "12 moves and 3 pushes". */
char *qp_win_summarise(const QpState *end);

/* `against` is a QpStrength or QP_UNSET. */
QpRecord *qp_solution_new(const QpState *start, const GArray *actions, int against);

/* Appends a solution, unless the level has one that is just the same. Returns whether it did. */
bool qp_level_add_solution(QpLevel *level, const QpRecord *solution);

/* How a level's solutions stand. */
typedef struct {
    guint n_winning; /* without those that only win against scripted replies */
    guint n_broken;
    gint64 best; /* the ruleset's score, if any wins */
} QpStanding;

void qp_standing_add(QpStanding *self, const QpReplay *replay);
bool qp_score_meets(const QpRuleset *ruleset, gint64 score, gint64 mark);

typedef struct {
    bool adds_solution, sets_par;
    guint n_broken; /* of the earlier solutions, which all stay */
} QpEntered;

/*
 * Enters the solver's solution, which `replay` has played on this level. A puzzle that has as good
 * a one gets it only if `insists`. A level with no par gets one: the best score of all,
 * or with a computer side the score of this solution. A par that is set is never changed.
 */
QpEntered qp_level_enter_solution(QpLevel *level, const QpRecord *solution, const QpReplay *replay,
                                  bool insists);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReplay, qp_replay_free)
