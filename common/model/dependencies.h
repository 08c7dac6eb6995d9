/* The definitions that a record refers to, directly or through others. */
#pragma once

#include "model/index.h"

/* Adds to `dependencies` each QpRecord that is not there yet. The array does not own them. */
void qp_find_dependencies(const QpIndex *index, const QpRecord *record, GPtrArray *dependencies);

/* The same for many QpRecord at once, in time that is in line with their number. */
GPtrArray *qp_find_dependencies_of_all(const QpIndex *index, const GPtrArray *records);

/* The definitions that a level's legend, sides, pieces and aims need. */
GPtrArray *qp_find_dependencies_of_level(const QpIndex *index, const QpLevel *level);

/* Adds to a level those of them whose ids it lacks. */
void qp_add_missing_definitions(QpLevel *target, const GPtrArray *dependencies);
