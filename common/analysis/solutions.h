/* A level's recorded solutions: replaying them, and adding to them. */
#pragma once

#include "rules/state.h"

/* What becomes of a solution under the level as it is now. */
typedef struct {
    QpState *start, *end; /* `end` is after the last action that could be played */
    GArray *actions;      /* QpAction, up to there */
    bool wins;
} QpReplay;

/* Reports why it does not win. */
QpReplay *qp_replay_new(const QpSetup *setup, const QpSolution *solution, QpProblems *problems);
void qp_replay_free(QpReplay *self);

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

/* Makes the end of a win the level's par, unless it has a better. Returns whether it did. */
bool qp_level_offer_par(QpLevel *level, const QpState *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReplay, qp_replay_free)
