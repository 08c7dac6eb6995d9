/* The changes that a designer can make. An edit that changes nothing leaves the level untouched. */
#pragma once

#include "model/index.h"

/* Returns the symbol that paints a terrain. If the legend has none, one is added. */
gunichar qp_edit_symbol_for(QpLevel *level, const char *terrain);

/*
 * Removes the legend entries whose terrain is gone and whose symbol is unused. No form shows the
 * legend, so the designer could not remove them.
 */
void qp_edit_prune_legend(QpLevel *level, const QpIndex *index);

/* Removes the cell, and whatever stands on it. */
void qp_edit_erase_cell(QpLevel *level, QpCell cell);
void qp_edit_remove_pieces(QpLevel *level, QpCell cell);

/* Returns the position in QP_SECTION_SCENARIO of the goal on a cell, or -1. */
int qp_edit_goal_at(const QpLevel *level, QpCell cell);
void qp_edit_remove_goals(QpLevel *level, QpCell cell);

/* These test and set whether a cell is in a zone, which must exist. */
bool qp_edit_zone_has(const QpLevel *level, const char *zone, QpCell cell);
void qp_edit_zone_set(QpLevel *level, const char *zone, QpCell cell, bool inside);

bool qp_edit_include(QpLevel *level, const char *href, GError **error);

/* Removes each definition of the level that one of its libraries has too, unchanged. */
void qp_edit_remove_library_duplicates(QpLevel *level);

/* Whether the terrain lets a piece stand on a cell. The error is a sentence for the designer. */
bool qp_edit_can_stand(const QpLevel *level, QpCell cell, GError **error);

/*
 * Puts a copy of `prototype` on a cell, in place of the piece that is there. A goal goes under the
 * piece. A level has one avatar, so placing an avatar moves it.
 */
bool qp_edit_place(QpLevel *level, const QpRecord *prototype, QpCell cell, GError **error);
bool qp_edit_move(QpLevel *level, guint piece, QpCell to, GError **error);

/*
 * Counts the records that are held to QP_MAX_PIECES: the pieces and the scenario, most of which is
 * goals.
 */
guint qp_edit_count_placed(const QpLevel *level);
