/*
 * A game type is everything that Qipan knows about one game, as constant tables. Each is defined in
 * its own folder of games/. Shared code asks it what the game has, and never names a game.
 */
#pragma once

#include "base/embedded.h"
#include "model/level.h"
#include "model/piece-type.h"

/* What the editor's forms call an element, an attribute or a keyword. */
typedef struct {
    const char
        *word; /* as a file spells it; "on.goal" is the keyword "goal" of the attribute "on" */
    const char *label; /* untranslated */
} QpWordLabel;

typedef struct {
    const char *id;   /* the level's `rules` attribute */
    const char *name; /* untranslated */
    QpFeatures features;
    int n_sides;                         /* that a level must have, or 0 for any number */
    const QpRecordType *deck_entry_type; /* with QP_FEATURE_DECKS, what its decks hold */
    const QpPieceType *const *pieces;    /* in the palette's order; NULL-terminated */
    const QpWordLabel *labels;           /* for its own words; NULL, or ended by a NULL word */
    const QpEmbeddedFile *files;         /* its templates */

    /* One table for each later layer, declared by that layer. None is NULL. */
    const struct QpRuleset *rules;
    const struct QpGameAnalysis *analysis;
    const struct QpControls *controls;
    const struct QpGameEditing *editing;
} QpGameType;

/* Every game type, NULL-terminated. games/registry.c defines it. */
extern const QpGameType *const qp_game_types[];

/* Finds a game type by its id, ignoring case. The error names those that there are. */
const QpGameType *qp_game_type_find(const char *id, GError **error);

/* Returns a level's game type. A library has none, unless the editor knows that it serves just one.
 */
const QpGameType *qp_game_type_of(const QpLevel *level);

/* The next four ask what a game type has. NULL, as for a library, has everything. */
static inline bool qp_game_has(const QpGameType *self, QpFeatures features)
{
    return self == NULL || (self->features & features) == features;
}

bool qp_game_has_element(const QpGameType *self, const QpRecordType *type);

/* `keyword` is a position in the field's keywords. */
bool qp_game_has_keyword(const QpGameType *self, const QpField *field, int keyword);

/* Whether its level events may hold a condition or an effect. */
bool qp_game_has_event_clause(const QpGameType *self, const QpRecordType *type);

/* Returns the kind of piece that an element places, or NULL if it places none. */
const QpPieceType *qp_piece_type_of(const QpRecordType *record);

/* Returns the types that an element may hold, NULL-terminated, or NULL. A level also holds the
 * pieces of every game type, so that one from another game is reported as such. */
const QpRecordType *const *qp_record_type_children(const QpRecordType *type);

/* Returns one of those by its element's name, or NULL. */
const QpRecordType *qp_record_type_find_child(const QpRecordType *type, const char *element);
