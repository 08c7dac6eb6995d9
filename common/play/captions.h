/* The words that the editor and the player both use for things. */
#pragma once

#include "formats/collection.h"
#include "rules/ruleset.h"

#include <gtk/gtk.h>

/* Shows a caption and frees it. */
void qp_label_take_text(GtkLabel *label, char *text);

/* Shows prose, such as a briefing, or hides the label if `text` is NULL. */
void qp_label_show_or_hide(GtkLabel *label, const char *text);

/* A label of one line that takes the room that there is. `style` is a CSS class, or NULL. */
GtkLabel *qp_label_new_line(const char *style);

/* A flat button of some type, whose label is its tooltip. */
GtkWidget *qp_icon_button_new(GType type, const char *icon, const char *label);

/* `text` must not be empty. */
char *qp_caption_capitalised(const char *text);

/* The name, or else the id with a capital. */
char *qp_caption_for(const QpNamed *named);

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
