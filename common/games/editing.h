/* What the editor offers for a game type: templates for new levels, and values for new records. */
#pragma once

#include "model/game-type.h"

/* What a new level starts from. */
typedef struct {
    const char *name; /* untranslated */
    const char *path; /* of a built-in level */
    QpGrid grid;      /* the one that is proposed */

    /* Lays out a board of any size so that it can be played. NULL leaves the board empty. */
    void (*populate)(QpLevel *level);
} QpTemplate;

/* A value that a record gets when it is made in a form, so that it can be played at once. */
typedef struct {
    const QpRecordType *type;
    const char *field, *text;
} QpPreset;

typedef struct QpGameEditing {
    const QpTemplate *templates; /* ends with a NULL name */
    const QpPreset *presets;     /* NULL, or ended by a NULL type */

    /* With QP_FEATURE_CARDS, the built-in level on which a skill is tried. */
    const char *sandbox_path;

    bool is_walled_in; /* Its boards have an outer wall, which the generator should leave. */
} QpGameEditing;

/* Returns the table of a level's game type. A library of no known game gets that of the first. */
const QpGameEditing *qp_game_editing_of(const QpLevel *level);

/* Returns a template by its position among those of all game types, or NULL after the last. */
const QpTemplate *qp_template_at(guint position);

/* Appends a QpRecord for each piece that the palette offers. `side` is an id, or NULL for none. */
void qp_list_placeable(const QpLevel *level, const char *side, GPtrArray *records);

/* The rest helps templates to lay out a board. */
QpCell qp_level_middle(const QpLevel *level);

/* Places a new piece as qp_placed_new() makes it, unless the board has no room for it. */
void qp_template_place(QpLevel *level, const QpRecordType *type, const char *side, const char *card,
                       QpCell cell);

/* Removes the corners of a hex board that is just large enough for a regular hexagon. */
void qp_template_cut_hexagon(QpLevel *level);
