/* The words that the editor and the player both use for things. */
#pragma once

#include "rules/piece.h"

/* `text` must not be empty. */
char *qp_caption_capitalised(const char *text);

/* The name, or else the id with a capital. */
char *qp_caption_for(const QpNamed *named);

/* "cost 3" or "impassable". */
char *qp_caption_for_passage(const QpTerrain *terrain);

/* "4,2 · Dirt · cost 3", or nothing outside the grid. */
char *qp_caption_for_cell(const QpLevel *level, QpCell cell);

/* "Attack 3 · Range 2 · Speed 10". */
char *qp_caption_for_stats(const QpCard *card);

/* A piece's name, and what there is to know about it before a game. */
char *qp_caption_for_piece(const QpIndex *index, QpPiece piece);
char *qp_caption_for_piece_detail(const QpIndex *index, QpPiece piece);
