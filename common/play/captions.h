/* Names and short descriptions of a level's parts, for the editor and the player. */
#pragma once

#include "formats/collection.h"
#include "rules/ruleset.h"

/* Returns the text with a capital first letter. It must not be empty. */
char *qp_caption_capitalised(const char *text);

/* Returns a definition's name, or else its id with a capital. */
char *qp_caption_for(const QpNamed *named);

char *qp_caption_for_side(const QpSetup *setup, int side);

/* Returns "cost 3", "impassable", or "" in a game without costs. `game_type` may be NULL. */
char *qp_caption_for_passage(const QpGameType *game_type, const QpTerrain *terrain);

/* Returns a text such as "Dirt · cost 3", or NULL for a cell that has no terrain. */
char *qp_caption_for_terrain(const QpLevel *level, const QpIndex *index, QpCell cell);

/* Returns a text such as "4,2 · Dirt · cost 3", or "" outside the grid. */
char *qp_caption_for_cell(const QpLevel *level, const QpIndex *index, QpCell cell);

/* These return a piece's name and its stats at the start. `own` is its <unit>, or NULL. */
char *qp_caption_for_piece(const QpIndex *index, QpPiece piece);
char *qp_caption_for_piece_detail(const QpIndex *index, QpPiece piece, const QpUnit *own);

/* Returns a piece's name, after that of its side if another side has the same card. */
char *qp_caption_for_piece_in_match(const QpState *state, int piece);

/* Returns a unit card's stats, or what an action card does. */
char *qp_caption_for_card(const QpIndex *index, int card);

/*
 * Returns a collection's title, or else that of its only level, or else its file's name. `path` may
 * be NULL for a collection that has a title.
 */
char *qp_caption_for_collection(const QpCollection *collection, const char *path);
