/*
 * The part of a QpGameType that tells the shared drivers how to solve a game, play it and warn of
 * its levels. A small puzzle needs only `solve` and `summarise`: see breadth-first.h.
 */
#pragma once

#include "analysis/overlays.h"
#include "analysis/solve.h"

typedef struct QpGameAnalysis {
    /* Searches for a win, from a position that is still playing. qp_solve() verifies the result. */
    QpVerdict (*solve)(const QpState *state, QpSolveOptions options, GArray *actions);
    bool can_optimise;      /* `solve` obeys QpSolveOptions.optimise. */
    bool proves_unwinnable; /* `solve` can return QP_VERDICT_UNSOLVABLE. */

    /* Replaces a win with a shorter one, if it finds one within `nodes` more nodes. Optional. */
    void (*shorten)(const QpState *state, QpSolveOptions options, gint64 nodes, GArray *actions);

    /* Returns what a win took, such as "3 rounds". */
    char *(*summarise)(const QpState *end);

    /* Adds the same figures to a JSON object. Optional. */
    void (*summarise_json)(const QpState *end, json_t *object);

    /*
     * Whether a proof that a level cannot be won may be cached. The cache's key covers the open
     * cells, the kinds and cells of the pieces, the goals, and what `describe_puzzle` appends, so
     * nothing else may affect the result.
     */
    bool caches_proofs;
    bool is_symmetric; /* A proof still holds when the board is moved, rotated or mirrored. */
    void (*describe_puzzle)(const QpState *start, GArray *numbers); /* appends ints; optional */

    /* Adds this game's own warnings about a playable level. Optional. */
    void (*warn)(const QpState *start, QpProblems *problems);
    bool warns_of_dead_events; /* `warn` reports them, in place of the shared check. */

    /* The overlays that the editor offers, as 1 << QpOverlayKind, and what computes them. */
    guint overlays;
    void (*compute_overlay)(const QpState *state, QpOverlayQuery query, GArray *moves,
                            GArray *dangers);

    /* Whether there is a computer player. Only then are the members below needed. */
    bool has_computer;

    /*
     * Returns the QpAction of the computer's turn. The budget changes no choice while it lasts.
     * Once it is spent, this returns promptly and the result is discarded.
     */
    GArray *(*choose_turn)(const QpState *state, QpStrength strength, guint32 noise_seed,
                           QpBudget budget);

    /* Rates a position for the first side, higher being better, for qp_solve_against_computer(). */
    gint64 (*evaluate)(const QpState *state);

    /* The untranslated heading for the length of simulated games, such as "Rounds". */
    const char *length_label;

    /* For a game with endless levels: says that simulated games were stopped after `n_turns`. */
    char *(*describe_turn_limit)(int n_turns);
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
