/* The rules of a game type, as a constant table of functions. */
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
 * How an action is written. In `parts`, f is the cell `from` and t the cell `to`; `ref` is a
 * skill (s), a shape (h), a card (c), or a card or -1 (o); v is `via`, which is optional.
 */
typedef struct {
    const char *word, *parts, *example;
} QpVerb;

/* An edit that recordings have to follow: the board has moved, or else an id has changed. */
typedef struct {
    const QpTransform *transform;
    const QpRecordType *type;
    const char *old_id, *new_id;
    const QpLevel *before; /* the level before its board moved, or NULL */
} QpRewrite;

typedef struct QpRuleset {
    /* Reports what keeps this game from starting. The level may have other faults too. */
    void (*check)(const QpLevel *level, const QpIndex *index, QpProblems *problems);

    /* Reports what shows only once a game has started. Optional. */
    void (*inspect)(const QpState *start, QpProblems *problems);

    /* Sets a faultless level's `game`, `piece_capacity` and `data_size`; and frees the first. */
    void (*prepare)(QpSetup *setup);
    void (*release)(QpSetup *setup);

    /* Fills in the state's data, which starts as zero. It fails only if skills never end. */
    bool (*start)(QpState *state, GArray *events, GError **error);

    /* Appends every legal QpAction, in an order that depends only on the state. */
    void (*list_actions)(const QpState *state, GArray *actions);

    /* Applies an action, or says why not and changes nothing. `events` may be NULL. */
    bool (*apply)(QpState *state, QpAction action, GArray *events, GError **error);

    /* Deals again, with the state's generator, all that the side to play cannot see. Optional. */
    void (*conceal)(QpState *state);

    /* Appends the actions on one line of a recording; a notation may put several there. */
    bool (*parse)(const QpSetup *setup, const char *line, GArray *actions, GError **error);
    void (*format)(const QpSetup *setup, QpAction action, GString *out);

    /* Fills in what a notation writes but does not read. Optional. */
    QpAction (*complete)(const QpState *state, QpAction action);

    /* Appends a line as it reads after an edit. What it cannot read stays as it is. */
    void (*rewrite)(const QpVerb *verbs, const char *line, const QpRewrite *edit, GString *out);

    /*
     * After the board has moved, ties may be broken differently. Given an action in the old game
     * and its rewritten twin in the new one, this returns the action that does the same. Optional.
     */
    QpAction (*adapt_action)(const QpState *old, QpAction action, QpTransform transform,
                             const QpState *moved, QpAction rewritten);

    /* By verb, and ended by a NULL word; for a game whose three functions above are notation.h's.
     */
    const QpVerb *verbs;

    /* Each action is written as one letter, with many to a line. */
    bool writes_letters;

    /* Whether a line is unfinished, given what the earlier ones left in `depth`. Optional. */
    bool (*line_continues)(const char *line, int *depth);

    QpPieceInfo (*piece_info)(const QpState *state, int piece);

    /* What a player's best result is measured in. */
    gint64 (*score)(const QpState *state);
    bool high_score_is_best;

    /* Whether an objective of the level is active and met. Optional, if only winning counts. */
    bool (*has_met)(const QpState *state, const QpObjective *objective);

    /* The character for a cell of `qipan play`'s board. Without it, pieces show their sides. */
    gunichar (*symbol_at)(const QpState *state, QpCell cell);

    /* What `qipan play` prints besides the board, the status and the legal actions. */
    void (*describe_text)(const QpState *state, GString *out);
    void (*describe_json)(const QpState *state, json_t *object);
} QpRuleset;
