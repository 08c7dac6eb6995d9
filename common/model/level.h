/*
 * A level is what the designer edits. It refers to its definitions by id, and may have errors.
 * Libraries and campaigns are stored as levels with no cells; a campaign's entries are the children
 * of its attributes.
 *
 * A level behaves as a value: a copy is cheap, and changing one never changes another.
 */
#pragma once

#include "model/board.h"
#include "model/level-event.h"
#include "model/problem.h"

/* The lists of records, each in file order. */
typedef enum {
    QP_SECTION_INCLUDES,
    QP_SECTION_INCLUDED, /* the definitions from those libraries; never saved */
    QP_SECTION_DEFINITIONS,
    QP_SECTION_LEGEND,
    QP_SECTION_ROWS,    /* the line number and comments of each row that was read from a file */
    QP_SECTION_HEIGHTS, /* the same for <heights>, as one record with its rows as children */
    QP_SECTION_SIDES,
    QP_SECTION_PIECES,
    QP_SECTION_SCENARIO, /* goals, zones, objectives, events and awards */
    QP_SECTION_SOLUTIONS,
    QP_N_SECTIONS,
} QpSection;

typedef struct QpLevel QpLevel;

/* Takes ownership of all three. The grid is the board's, whatever `board_attributes` says. */
QpLevel *qp_level_new(QpLevelAttributes *attributes, QpBoardAttributes *board_attributes,
                      QpBoard *board);
QpLevel *qp_level_new_library(void);

/* Makes a library or a campaign, and takes ownership of its attributes. */
QpLevel *qp_level_new_boardless(QpLevelAttributes *attributes);
QpLevel *qp_level_copy(const QpLevel *self);
void qp_level_free(QpLevel *self);

/*
 * Whether two levels, or a section of them, are unchanged copies of each other. This compares
 * pointers, not contents.
 */
bool qp_level_same(const QpLevel *self, const QpLevel *other);
bool qp_level_same_section(const QpLevel *self, const QpLevel *other, QpSection section);

/*
 * Like qp_level_same(), but ignores solutions and the attributes that no rule reads, such as the
 * title.
 */
bool qp_level_same_play(const QpLevel *self, const QpLevel *other);

/*
 * Like qp_level_same(), but compares only the sections that define ids: definitions, sides and the
 * scenario.
 */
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

/* Whether the level refers to other files: libraries, assets, or a campaign's levels. */
bool qp_level_names_files(const QpLevel *self);

/*
 * Returns the path against which the level's references were resolved, as an interned string, or
 * NULL.
 */
const char *qp_level_path(const QpLevel *self);

/*
 * The id of a level's game type. A library has none, but the editor may set the one that it serves;
 * that does not count as a change.
 */
const char *qp_level_rules_id(const QpLevel *self);
void qp_level_set_rules_id(QpLevel *self, const char *rules);

/*
 * The <theme> that a level inherits from its game, or NULL. Its `file` is the game's. Setting it
 * does not count as a change, and `campaign` is NULL for a level that is in no game.
 */
const QpRecord *qp_level_game_theme(const QpLevel *self);
void qp_level_set_game_theme(QpLevel *self, const QpCampaign *campaign, const char *path);

/* Returns the problems with the level's includes, or NULL if they were never loaded. */
const QpProblems *qp_level_include_problems(const QpLevel *self);

/*
 * Returns the path of each library that it includes at any depth, whether or not that could be
 * read; or NULL if its includes were never loaded.
 */
const GPtrArray *qp_level_library_paths(const QpLevel *self);

/* Returns the title in the user's language, or "Untitled". */
const char *qp_level_title(const QpLevel *self);

guint qp_level_count(const QpLevel *self, QpSection section);
const QpRecord *qp_level_get(const QpLevel *self, QpSection section, guint index);

/* Returns the section in which records of a type are kept. */
QpSection qp_section_of(const QpRecordType *type);

/*
 * Returns the first record of a type with an id, or with any id if `id` is NULL; or NULL. For many
 * lookups, use a QpIndex.
 */
const QpRecord *qp_level_find(const QpLevel *self, const QpRecordType *type, const char *id);

/* Returns the position of the last piece on a cell, or -1. */
int qp_level_piece_at(const QpLevel *self, QpCell cell);

/* Returns the QpCell of each goal, row by row. */
GArray *qp_level_goals(const QpLevel *self);

/* Returns the line of a row in the level's file, or 0 if the row has not been saved yet. */
int qp_level_line_of_row(const QpLevel *self, int y);

/*
 * Returns the terrain of a cell, or NULL if there is no cell or its symbol stands for no terrain.
 */
const QpTerrain *qp_level_terrain_at(const QpLevel *self, QpCell cell);

/* Returns the seed to replay a solution with: its own, or else the level's. */
guint32 qp_level_solution_seed(const QpLevel *self, const QpSolution *solution);

/* These take ownership of the records, boards and lists that they are given. */
void qp_level_set_attributes(QpLevel *self, QpLevelAttributes *attributes);
void qp_level_set_board(QpLevel *self, QpBoard *board);
void qp_level_set_included(QpLevel *self, const char *path, GPtrArray *definitions,
                           QpProblems *problems, GPtrArray *library_paths);
void qp_level_append(QpLevel *self, QpRecord *record);
void qp_level_replace(QpLevel *self, guint index, QpRecord *record);

/*
 * Gives a level its own copy of its attributes and their foreign XML, and returns that XML for
 * editing.
 */
QpForeignXml *qp_level_edit_foreign_xml(QpLevel *self);

void qp_level_assign(QpLevel *self, const QpLevel *source);
void qp_level_share_included(QpLevel *self, const QpLevel *source);
void qp_level_remove(QpLevel *self, QpSection section, guint index);
void qp_level_remove_record(QpLevel *self,
                            const QpRecord *record); /* does nothing if it is not there */
void qp_level_empty(QpLevel *self, QpSection section);
void qp_level_set_symbol(QpLevel *self, QpCell cell, gunichar symbol);
void qp_level_set_height(QpLevel *self, QpCell cell, int height);

/*
 * Replaces each record of a section with the reference that `map` returns: to the same record, to
 * another of its type, or NULL to remove it.
 */
void qp_level_map(QpLevel *self, QpSection section,
                  QpRecord *(*map)(const QpRecord *record, gpointer data), gpointer data);

/*
 * Like qp_level_map(), for the attributes and every record that the level's own file holds. `map`
 * must not remove any.
 */
void qp_level_map_all(QpLevel *self, QpRecord *(*map)(const QpRecord *record, gpointer data),
                      gpointer data);

/* Removes every record of a section that `matches` picks, in one pass. */
void qp_level_remove_if(QpLevel *self, QpSection section,
                        bool (*matches)(const QpRecord *record, gconstpointer data),
                        gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpLevel, qp_level_free)
