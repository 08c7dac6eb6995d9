/*
 * Finds the definitions that a record depends on: those that it refers to, directly or through
 * others.
 */
#pragma once

#include "model/index.h"

/*
 * Appends each QpRecord that a record depends on, unless the array has it already. The array does
 * not own them.
 */
void qp_find_dependencies(const QpIndex *index, const QpRecord *record, GPtrArray *dependencies);

/* Returns the dependencies of many QpRecord at once, in linear time. */
GPtrArray *qp_find_dependencies_of_all(const QpIndex *index, const GPtrArray *records);

/* Returns the definitions that a level's legend, sides, pieces and scenario depend on. */
GPtrArray *qp_find_dependencies_of_level(const QpIndex *index, const QpLevel *level);

/* The same, but leaves out awards, and terrain that is in the legend and on no cell. */
GPtrArray *qp_find_definitions_in_play(const QpIndex *index, const QpLevel *level);

/* Copies into a level each of the definitions whose id it does not have. */
void qp_add_missing_definitions(QpLevel *target, const GPtrArray *dependencies);
