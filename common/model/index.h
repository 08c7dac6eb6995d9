/*
 * An index finds a level's records by id, and its terrains by symbol. If an id or a symbol is
 * defined twice, the first definition counts.
 */
#pragma once

#include "model/level.h"

typedef struct QpIndex QpIndex;

/* The index keeps references to the records, so the level may be changed or freed afterwards. */
QpIndex *qp_index_new(const QpLevel *level);
void qp_index_free(QpIndex *self);

/* Records are numbered within their type, in file order. */
int qp_index_count(const QpIndex *self, const QpRecordType *type);
const QpRecord *qp_index_record(const QpIndex *self, const QpRecordType *type, int position);

/* Returns the record at a position. Not for units, the only records with an id but no QpNamed. */
static inline const QpNamed *qp_index_get(const QpIndex *self, const QpRecordType *type,
                                          int position)
{
    return (const QpNamed *)qp_index_record(self, type, position);
}

/* Returns the position of the record with an id, or -1 if there is none or `id` is NULL. */
int qp_index_find(const QpIndex *self, const QpRecordType *type, const char *id);

/* Returns the record with an id, or NULL. */
const QpRecord *qp_index_look_up(const QpIndex *self, const QpRecordType *type, const char *id);

/*
 * Returns the type that a reference field names. If it may name either of two, this is the one of
 * which the level has more.
 */
const QpRecordType *qp_index_target_of(const QpIndex *self, const QpField *field);

/* Returns every id of a type, NULL-terminated. Free the array, but not the ids. */
const char **qp_index_ids(const QpIndex *self, const QpRecordType *type);

/*
 * Resolves a path in one of the level's records against the file that the record came from. Returns
 * NULL if the path is absolute, or the level has no file.
 */
char *qp_index_locate(const QpIndex *self, const QpRecord *record, const char *href);

/* Returns the legend entry for a symbol, or NULL. */
const QpLegend *qp_index_legend(const QpIndex *self, gunichar symbol);

/* Returns the position of the terrain that a symbol stands for, or -1. */
int qp_index_terrain_of(const QpIndex *self, gunichar symbol);

bool qp_index_is_passable(const QpIndex *self, gunichar symbol);

/*
 * Returns each QpCell that could be walked to from `start` without changing height, if there were
 * no pieces. The nearest come first.
 */
GArray *qp_index_flood(const QpIndex *self, const QpBoard *board, QpCell start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpIndex, qp_index_free)
