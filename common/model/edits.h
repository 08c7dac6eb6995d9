/* The changes that a designer can make. An edit that changes nothing leaves the level untouched. */
#pragma once

#include "model/index.h"

/* The symbol that paints a terrain, which is added to the legend if it has none. */
gunichar qp_edit_symbol_for(QpLevel *level, const char *terrain);

/* Drops the entries whose terrain is gone and whose symbol is unused, since no form shows them. */
void qp_edit_prune_legend(QpLevel *level, const QpIndex *index);

/* Removes the cell, and whatever stands on it. */
void qp_edit_erase_cell(QpLevel *level, QpCell cell);
void qp_edit_remove_pieces(QpLevel *level, QpCell cell);

/* The position of a goal among the level's aims, or -1. */
int qp_edit_goal_at(const QpLevel *level, QpCell cell);
void qp_edit_remove_goals(QpLevel *level, QpCell cell);

/* The level must have the zone. */
bool qp_edit_zone_has(const QpLevel *level, const char *zone, QpCell cell);
void qp_edit_zone_set(QpLevel *level, const char *zone, QpCell cell, bool inside);

bool qp_edit_include(QpLevel *level, const char *href, GError **error);

/* Removes its own copies of what its libraries define just the same. */
void qp_edit_remove_library_duplicates(QpLevel *level);

/* Whether the ground lets a piece stand on a cell. The error is a sentence for the designer. */
bool qp_edit_can_stand(const QpLevel *level, QpCell cell, GError **error);

/* Puts a copy of `model` on a cell, in place of what is there. A goal goes under it, and a pusher
 * is moved there. */
bool qp_edit_place(QpLevel *level, const QpRecord *model, QpCell cell, GError **error);
bool qp_edit_move(QpLevel *level, guint piece, QpCell to, GError **error);

/* Pieces and goals, and the few other aims. */
guint qp_edit_count_placed(const QpLevel *level);
