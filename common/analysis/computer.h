/* The computer player. Its effort is counted in work, so a seed gives the same game everywhere. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

enum {
    QP_MAX_COMPUTER_TURNS = 500, /* in turns; computers that play on past it are stopped */
};

bool qp_computer_plays(const QpSetup *setup);

/* Whether a level has sides after the first, whose replies are part of a solution. */
static inline bool qp_setup_has_other_sides(const QpSetup *setup)
{
    return setup->n_sides > 1;
}

/*
 * The QpAction that the side to play takes, up to the end of its turn or of the game. It sees
 * neither hidden cards nor rolls to come. It is empty only if no action at all can be applied.
 */
GArray *qp_computer_play_turn(const QpState *state, QpStrength strength);

/*
 * The same, but each `noise_seed` other than 0 has its own taste among choices that are nearly
 * equal. The turn is empty if the budget runs out.
 */
GArray *qp_computer_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                                QpBudget budget);

/* Applies that turn, and appends it to `actions`. Returns false if it was empty. */
bool qp_computer_apply_turn(QpState *state, QpStrength strength, guint32 noise_seed,
                            QpBudget budget, GArray *actions);

/*
 * How many of a game's legal actions come before the first that the computer would not have taken
 * for the sides after the first. It stops counting when the budget runs out.
 */
guint qp_computer_count_matching(const QpState *start, const GArray *actions, QpStrength strength,
                                 QpBudget budget);
