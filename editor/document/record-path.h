/* Finds and edits a record anywhere in a level. An edit copies the records above it. */
#pragma once

#include "base/limits.h"
#include "model/level.h"

/*
 * A record's position in a section, and then among children at each depth. With no step it is the
 * level's attributes. In a campaign, the steps below those lead to its entries.
 */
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

/* Returns the record at a path, or NULL if the level has nothing there. */
const QpRecord *qp_record_path_get(const QpLevel *level, const QpRecordPath *path);

/* Finds the path of the top-level record that is `part` or contains it. */
bool qp_record_path_find(const QpLevel *level, const QpRecord *part, QpRecordPath *path);

/* Replaces the record there, and takes the new one. */
void qp_record_path_put(QpLevel *level, QpRecordPath path, QpRecord *record);

/* Sets a field from text as a file would spell it. NULL restores the field's default. */
bool qp_record_path_set_field(QpLevel *level, const QpRecordPath *path, const char *field,
                              const char *text, GError **error);

/* Returns the id of the record there. A unit or an objective that has none is given one. */
const char *qp_record_path_ensure_id(QpLevel *level, const QpRecordPath *path);

void qp_record_path_reset_numbers(QpLevel *level, const QpRecordPath *path);
void qp_record_path_remove(QpLevel *level, const QpRecordPath *path);

/* Swaps a child with the one before it. */
void qp_record_path_move_up(QpLevel *level, const QpRecordPath *path);

/*
 * Adds a record with usable values: the newest choice for each reference, and an id made from
 * `name`. `parent` is NULL for the type's own section. A `prototype`, if given, is copied instead.
 */
bool qp_record_path_add(QpLevel *level, const QpRecordPath *parent, const QpRecordType *type,
                        const QpRecord *prototype, const char *name, GError **error);
