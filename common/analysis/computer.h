/*
 * The computer player of any game. It counts its effort in nodes, so it plays the same everywhere.
 */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

enum {
    QP_MAX_COMPUTER_TURNS = 500, /* A game between computers is stopped after this many turns. */
};

bool qp_computer_plays(const QpSetup *setup);

/* Whether a level has sides after the first, whose replies are part of a solution. */
static inline bool qp_setup_has_other_sides(const QpSetup *setup)
{
    return setup->n_sides > 1;
}

/*
 * Returns the QpAction of the side to play, up to the end of its turn or of the match. The computer
 * sees neither hidden cards nor future rolls. The array is empty only if no action can be applied.
 */
GArray *qp_computer_play_turn(const QpState *state, QpStrength strength);

/*
 * The same, with a budget and noise. A `noise_seed` other than 0 varies the choice among nearly
 * equal actions. The array is empty if the budget runs out.
 */
GArray *qp_computer_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                                QpBudget budget);

/* Chooses a turn, applies it and appends it to `actions`. Returns false if it was empty. */
bool qp_computer_apply_turn(QpState *state, QpStrength strength, guint32 noise_seed,
                            QpBudget budget, GArray *actions);

/*
 * Replays legal actions, and returns how many come before the first reply that the computer would
 * not have played. The first side's actions always match. Counting stops when the budget runs out.
 */
guint qp_computer_count_matching(const QpState *start, const GArray *actions, QpStrength strength,
                                 QpBudget budget);
