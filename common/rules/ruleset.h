/*
 * The rules of one game, as a constant table of functions. Start here to learn the rules layer.
 *
 * A level is compiled once into a QpSetup (setup.h). A QpState (state.h) is one position of a match
 * on it. Applying a QpAction (action.h) changes the state and reports events (event.h). Undo
 * (history.h) and replay (recording.h) are written once, on top of this table.
 *
 * The rules must be deterministic: they use no clock, floating point or order of a hash table, and
 * take every random number from the state.
 */
#pragma once

#include "grid/transform.h"
#include "model/game-type.h"
#include "model/problem.h"
#include "rules/action.h"
#include "rules/piece.h"

#include <jansson.h>

typedef struct QpSetup QpSetup;
typedef struct QpState QpState;

/*
 * How one verb is written in the notation of notation.h. `parts` has a letter for each argument:
 * "f" for the cell `from` and "t" for the cell `to`; for `ref`, "s" for a skill, "h" for a shape,
 * "c" for a card or "o" for an optional card; and "v" for optional waypoints. `example` gives
 * sample arguments for error messages.
 */
typedef struct {
    const char *word, *parts, *example;
} QpVerb;

/* An edit of a level that its recordings must follow: a transformed board, or a renamed id. */
typedef struct {
    const QpTransform *transform; /* NULL for a rename */
    const QpRecordType *type;     /* of the record that was renamed */
    const char *old_id, *new_id;
    const QpLevel *before; /* the level before the transform, or NULL */
} QpRewrite;

typedef struct QpRuleset {
    /* Reports what this game requires and a level lacks. The level may have other errors too. */
    void (*check)(const QpLevel *level, const QpIndex *index, QpProblems *problems);

    /* Reports the problems that are easier to find in the starting state. Optional. */
    void (*inspect)(const QpState *start, QpProblems *problems);

    /*
     * Compiles the game's part of a setup: it sets `game`, `piece_capacity` and `data_size`. The
     * level has no errors. `release`, which is optional, frees `game`.
     */
    void (*prepare)(QpSetup *setup);
    void (*release)(QpSetup *setup);

    /*
     * Fills in a new state's data, which is all zero. It fails only if skills trigger endlessly.
     * Optional.
     */
    bool (*start)(QpState *state, GArray *events, GError **error);

    /* Appends every legal QpAction, in an order that depends only on the state. */
    void (*list_actions)(const QpState *state, GArray *actions);

    /*
     * Applies an action. If it is illegal, sets `error` and changes nothing. `events` may be NULL.
     */
    bool (*apply)(QpState *state, QpAction action, GArray *events, GError **error);

    /*
     * Deals the cards that the side to play cannot see again, with the state's generator. Optional.
     */
    void (*conceal)(QpState *state);

    /* Appends the actions on one line of a recording. A notation may allow several on a line. */
    bool (*parse)(const QpSetup *setup, const char *line, GArray *actions, GError **error);

    /* Appends an action in the game's notation. */
    void (*format)(const QpSetup *setup, QpAction action, GString *out);

    /*
     * Adds to a parsed action what only the state can tell, so that it is written fully. Optional.
     */
    QpAction (*complete)(const QpState *state, QpAction action);

    /* Appends a line of a recording, updated for an edit. Text that it cannot parse is copied. */
    void (*rewrite)(const QpVerb *verbs, const char *line, const QpRewrite *edit, GString *out);

    /*
     * Corrects an action after the board was transformed, which can change how ties are broken.
     * `action` was played in `old`, and `rewritten` is its counterpart in `moved`. Returns the
     * action that has the same effect there. Optional.
     */
    QpAction (*adapt_action)(const QpState *old, QpAction action, QpTransform transform,
                             const QpState *moved, QpAction rewritten);

    /* For a game that uses notation.h: its verbs by number, ended by a NULL word. */
    const QpVerb *verbs;

    /*
     * Each action is written as one letter, with many on a line. An error in such a line gives the
     * number of the action.
     */
    bool writes_letters;

    /*
     * Returns whether a line of a recording continues on the next. `depth` starts at 0 and is
     * carried from line to line, to count open brackets. Optional.
     */
    bool (*line_continues)(const char *line, int *depth);

    /* Returns what is shown about a piece; see qp_state_piece_info(). Optional. */
    QpPieceInfo (*piece_info)(const QpState *state, int piece);

    /* Returns the number by which a player's results are ranked, such as moves or points. */
    gint64 (*score)(const QpState *state);
    bool high_score_is_best;

    /* Returns whether an objective is active and met. Needed with QP_FEATURE_OBJECTIVE_ROLES. */
    bool (*has_met)(const QpState *state, const QpObjective *objective);

    /*
     * Returns a cell's character in the board that `qipan play` prints. Optional: by default a
     * piece shows its side's letter or its type's symbol, and a key follows the board.
     */
    gunichar (*symbol_at)(const QpState *state, QpCell cell);

    /* These add the game's own details to what `qipan play` prints. */
    void (*describe_text)(const QpState *state, GString *out);
    void (*describe_json)(const QpState *state, json_t *object);
} QpRuleset;
