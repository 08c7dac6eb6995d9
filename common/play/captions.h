/* The words that the editor and the player both use for things. */
#pragma once

#include "formats/collection.h"
#include "rules/ruleset.h"

#include "widgets/labels.h"

/* `text` must not be empty. */
char *qp_caption_capitalised(const char *text);

/* The name, or else the id with a capital. */
char *qp_caption_for(const QpNamed *named);

char *qp_caption_for_side(const QpSetup *setup, int side);

/* "cost 3", "impassable", or nothing in a game without costs. `ruleset` may be NULL. */
char *qp_caption_for_passage(const QpGameType *game_type, const QpTerrain *terrain);

/* "4,2 · Dirt · cost 3", or nothing outside the grid. */
char *qp_caption_for_cell(const QpLevel *level, const QpIndex *index, QpCell cell);

/* A piece's name, and what there is to know about it before a game. `own` may be NULL. */
char *qp_caption_for_piece(const QpIndex *index, QpPiece piece);
char *qp_caption_for_piece_detail(const QpIndex *index, QpPiece piece, const QpUnit *own);

/* Its name, with its side's if another side has the same card. */
char *qp_caption_for_piece_in_match(const QpState *state, int piece);

/* A unit card's stats, or what an action card does. */
char *qp_caption_for_card(const QpIndex *index, int card);

/* Its title, or else its one level's, or else its file's name. `path` may be NULL if it has one. */
char *qp_caption_for_collection(const QpCollection *collection, const char *path);
