/*
 * Checks a level for the errors that every game type shares: references to nothing, values out of
 * range, and pieces that cannot stand where they are. A level with such errors loads and saves, but
 * cannot be played.
 */
#pragma once

#include "model/index.h"
#include "model/problem.h"

void qp_check_references(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* Reports only the numbers of one record that are out of range. */
void qp_check_ranges(const QpRecord *record, QpProblems *problems);
