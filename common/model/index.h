/* Turns a level's ids and symbols into positions. Where one is defined twice, the first counts. */
#pragma once

#include "model/level.h"

typedef struct QpIndex QpIndex;

/* Keeps what it needs, so the level may change or go. */
QpIndex *qp_index_new(const QpLevel *level);
void qp_index_free(QpIndex *self);

/* Records are numbered within their type, in file order. */
int qp_index_count(const QpIndex *self, const QpRecordType *type);
const QpRecord *qp_index_record(const QpIndex *self, const QpRecordType *type, int position);

/* The same for any type but units. */
static inline const QpNamed *qp_index_get(const QpIndex *self, const QpRecordType *type,
                                          int position)
{
    return (const QpNamed *)qp_index_record(self, type, position);
}

/* The position for an id, or -1, as for NULL. */
int qp_index_find(const QpIndex *self, const QpRecordType *type, const char *id);

/* The record for an id, or NULL. */
const QpRecord *qp_index_look_up(const QpIndex *self, const QpRecordType *type, const char *id);

/* The type that a reference is most likely meant to name. */
const QpRecordType *qp_index_target_of(const QpIndex *self, const QpField *field);

/* Every id of a type, NULL-terminated. Free the array, not the ids. */
const char **qp_index_ids(const QpIndex *self, const QpRecordType *type);

/* The file that a path in one of its records leads to. NULL if it is absolute or leads nowhere. */
char *qp_index_locate(const QpIndex *self, const QpRecord *record, const char *href);

/* The legend entry for a symbol, or NULL. */
const QpLegend *qp_index_legend(const QpIndex *self, gunichar symbol);

/* The position of the terrain that a symbol stands for, or -1. */
int qp_index_terrain_of(const QpIndex *self, gunichar symbol);

bool qp_index_is_passable(const QpIndex *self, gunichar symbol);

/* The QpCell that could be walked to if there were no pieces, nearest first. */
GArray *qp_index_flood(const QpIndex *self, const QpBoard *board, QpCell start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpIndex, qp_index_free)
