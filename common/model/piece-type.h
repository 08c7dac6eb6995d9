/* The description of one kind of piece. Each game type defines its own, in its folder. */
#pragma once

#include "model/record.h"

typedef struct {
    const QpRecordType *record; /* the element that places it in a level; it starts with QpPlaced */
    const char *name;           /* untranslated, as are the next two */
    const char *description;    /* a line for the palette; NULL for a piece that has a card */
    const char *symbol_key;     /* explains `symbol` below a board that is printed as text */
    char symbol;                /* stands for the piece in such a board, unless it has a side */
    const struct QpPieceLook *look;

    bool has_stats;      /* It has stats and skills, and skills can be aimed at it. */
    bool shares_side_hp; /* Its HP is that of its side. */
    bool fills_goals;    /* It is pushed about, and counts on a goal. */
    bool is_avatar;      /* It is the player's own figure, of which a level has one. */
} QpPieceType;
