/*
 * What the designer edits. A level refers to its definitions by id and may be faulty.
 * A library is a level with no cell, and so is a game, whose heading holds its chapters.
 * It behaves as a value: a copy is cheap, and changing one never shows in another.
 */
#pragma once

#include "model/board.h"
#include "model/level-event.h"
#include "model/problem.h"

/* The lists of records, each in file order. */
typedef enum {
    QP_SECTION_INCLUDES,
    QP_SECTION_INCLUDED, /* the definitions that those bring; never saved */
    QP_SECTION_DEFINITIONS,
    QP_SECTION_LEGEND,
    QP_SECTION_ROWS, /* only their lines and comments; rows that no file had are left out */
    QP_SECTION_SIDES,
    QP_SECTION_PIECES,
    QP_SECTION_SCENARIO, /* goals, zones, objectives, events and awards */
    QP_SECTION_SOLUTIONS,
    QP_N_SECTIONS,
} QpSection;

typedef struct QpLevel QpLevel;

/* Takes all three. The board decides the grid, whatever its heading says. */
QpLevel *qp_level_new(QpLevelAttributes *attributes, QpBoardAttributes *board_attributes,
                      QpBoard *board);
QpLevel *qp_level_new_library(void);

/* Takes the heading of a library or a game. */
QpLevel *qp_level_new_boardless(QpLevelAttributes *attributes);
QpLevel *qp_level_copy(const QpLevel *self);
void qp_level_free(QpLevel *self);

/* Whether two levels, or a section of them, are copies with no change since. */
bool qp_level_same(const QpLevel *self, const QpLevel *other);
bool qp_level_same_section(const QpLevel *self, const QpLevel *other, QpSection section);

/* The same, but for solutions and what the heading says that no rule reads. */
bool qp_level_same_play(const QpLevel *self, const QpLevel *other);

/* The same, for all that has an id: definitions, sides and zones. */
bool qp_level_same_names(const QpLevel *self, const QpLevel *other);

const QpLevelAttributes *qp_level_attributes(const QpLevel *self);
const QpBoardAttributes *qp_level_board_attributes(const QpLevel *self);
const QpBoard *qp_level_board(const QpLevel *self);
QpGrid qp_level_grid(const QpLevel *self);

static inline bool qp_level_is_library(const QpLevel *self)
{
    return qp_level_attributes(self)->record.type == &qp_library_type;
}

static inline bool qp_level_is_campaign(const QpLevel *self)
{
    return qp_level_attributes(self)->record.type == &qp_campaign_type;
}

static inline bool qp_level_has_board(const QpLevel *self)
{
    return qp_level_attributes(self)->record.type == &qp_level_type;
}

/* The records of its own that name an image. The array does not own them. */
GPtrArray *qp_level_list_art(const QpLevel *self);

/* Whether it has an include, art of its own or a chapter, and so has to be linked. */
bool qp_level_names_files(const QpLevel *self);

/* The file that it was linked from, as an interned string, or NULL. */
const char *qp_level_path(const QpLevel *self);

/* A level's rules, or those that a library is known to serve, or NULL. Setting it is no change. */
const char *qp_level_rules_id(const QpLevel *self);
void qp_level_set_rules_id(QpLevel *self, const char *rules);

/* What went wrong with the includes, or NULL if they were never looked for. */
const QpProblems *qp_level_include_problems(const QpLevel *self);

/* The title, or a translated stand-in. */
const char *qp_level_title(const QpLevel *self);

guint qp_level_count(const QpLevel *self, QpSection section);
const QpRecord *qp_level_get(const QpLevel *self, QpSection section, guint index);

/* Where records of a type are kept. */
QpSection qp_section_of(const QpRecordType *type);

/* The first record of a type with an id (NULL for any), or NULL. QpIndex is for many of these. */
const QpRecord *qp_level_find(const QpLevel *self, const QpRecordType *type, const char *id);

/* The position of the last piece on a cell, or -1. */
int qp_level_piece_at(const QpLevel *self, QpCell cell);

/* The QpCell of the goals, row by row. */
GArray *qp_level_goals(const QpLevel *self);

/* 0 for a row that is in no file yet. */
int qp_level_line_of_row(const QpLevel *self, int y);

/* NULL where there is no cell, or its symbol leads to no terrain. */
const QpTerrain *qp_level_terrain_at(const QpLevel *self, QpCell cell);

/* The seed that a solution is replayed with. */
guint32 qp_level_solution_seed(const QpLevel *self, const QpSolution *solution);

/* These take the records and boards that they are given. */
void qp_level_set_attributes(QpLevel *self, QpLevelAttributes *attributes);
void qp_level_set_board(QpLevel *self, QpBoard *board);
void qp_level_set_included(QpLevel *self, const char *path, GPtrArray *definitions,
                           QpProblems *problems);
void qp_level_append(QpLevel *self, QpRecord *record);
void qp_level_replace(QpLevel *self, guint index, QpRecord *record);

void qp_level_assign(QpLevel *self, const QpLevel *source);
void qp_level_share_included(QpLevel *self, const QpLevel *source);
void qp_level_remove(QpLevel *self, QpSection section, guint index);
void qp_level_remove_record(QpLevel *self, const QpRecord *record); /* if it is there */
void qp_level_empty(QpLevel *self, QpSection section);
void qp_level_set_symbol(QpLevel *self, QpCell cell, gunichar symbol);

/* Replaces each record with what `map` gives: a reference to it, another of its type, or NULL. */
void qp_level_map(QpLevel *self, QpSection section,
                  QpRecord *(*map)(const QpRecord *record, gpointer data), gpointer data);

/* Removes every record of a section that `matches` picks, in one pass. */
void qp_level_remove_if(QpLevel *self, QpSection section,
                        bool (*matches)(const QpRecord *record, gconstpointer data),
                        gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpLevel, qp_level_free)
