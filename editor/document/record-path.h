/* Edits to a record anywhere in a level. The records above it are copied; none is changed. */
#pragma once

#include "base/limits.h"
#include "model/level.h"

/* A position in a section, then among children. With no step it is the level's heading, and
 * the steps below that of a game are its chapters. */
typedef struct {
    QpSection section;
    int depth;
    guint steps[QP_MAX_XML_DEPTH];
} QpRecordPath;

#define QP_ATTRIBUTES_PATH ((QpRecordPath){QP_SECTION_SCENARIO})

static inline QpRecordPath qp_record_path_child(QpRecordPath path, guint child)
{
    path.steps[path.depth++] = child;
    return path;
}

/* NULL if the level has nothing there. */
const QpRecord *qp_record_path_get(const QpLevel *level, const QpRecordPath *path);

/* The path to the record of a section that is, or holds, `part`. */
bool qp_record_path_find(const QpLevel *level, const QpRecord *part, QpRecordPath *path);

/* Replaces the record there, and takes the new one. */
void qp_record_path_put(QpLevel *level, QpRecordPath path, QpRecord *record);

/* From the field's spelling in a file; NULL gives it back its default. */
bool qp_record_path_set_field(QpLevel *level, const QpRecordPath *path, const char *field,
                              const char *text, GError **error);

/* The id of the record there. A unit or an objective that has none is given one. */
const char *qp_record_path_ensure_id(QpLevel *level, const QpRecordPath *path);

void qp_record_path_reset_numbers(QpLevel *level, const QpRecordPath *path);
void qp_record_path_remove(QpLevel *level, const QpRecordPath *path);

/* Swaps a child with the one before it. */
void qp_record_path_move_up(QpLevel *level, const QpRecordPath *path);

/*
 * Adds a record with usable values: the newest choice for each reference, and an id made from
 * `name`. `parent` is NULL for the type's own section. A `model` is copied instead, if given.
 */
bool qp_record_path_add(QpLevel *level, const QpRecordPath *parent, const QpRecordType *type,
                        const QpRecord *model, const char *name, GError **error);
