/* What analysis knows about one game: a constant table, like the game's ruleset. */
#pragma once

#include "analysis/overlays.h"
#include "analysis/solve.h"

typedef struct QpGameAnalysis {
    /* For qp_solve(), from a position that is still playing. */
    QpVerdict (*solve)(const QpState *state, QpSolveOptions options, GArray *actions);
    bool can_optimise;

    bool proves_unwinnable; /* Its solver can prove that there is no win. */
    bool is_symmetric; /* A puzzle stays the same when its board is moved, turned or mirrored. */

    /*
     * Appends an int for everything, besides the open cells, pieces and goals, on which such a
     * proof depends. It is optional.
     */
    void (*describe_puzzle)(const QpState *start, GArray *numbers);

    /* What a win took, in a few words; and as members of a JSON object, which is optional. */
    char *(*summarise)(const QpState *end);
    void (*summarise_json)(const QpState *end, json_t *object);

    /* Adds the warnings about a playable level that are this game's own. */
    void (*advise)(const QpState *start, QpProblems *problems);

    /* By QpOverlayKind; NULL for those that it does not offer. */
    void (*insights[QP_N_OVERLAYS])(const QpState *state, QpOverlayQuery query, GArray *moves,
                                    GArray *dangers);

    /*
     * Chooses the computer's turn; NULL for a game that only its solver plays. The budget changes
     * no choice while it lasts. Once it is spent, this returns promptly and the result is
     * discarded.
     */
    GArray *(*play_turn)(const QpState *state, QpStrength strength, guint32 noise_seed,
                         QpBudget budget);

    /* How near the first side is to winning, in a game of several sides. */
    gint64 (*promise)(const QpState *state);
} QpGameAnalysis;

/* Returns NULL for a library or a campaign. */
static inline const QpGameAnalysis *qp_game_analysis_of(const QpLevel *level)
{
    return qp_level_has_board(level) ? qp_game_type_of(level)->analysis : NULL;
}

static inline const QpGameAnalysis *qp_game_analysis_for(const QpSetup *setup)
{
    return setup->game_type->analysis;
}
