/* The definitions that a record refers to, directly or through others. */
#pragma once

#include "model/index.h"

/* Adds to `needs` each QpRecord that is not there yet. The array does not own them. */
void qp_find_needs(const QpIndex *index, const QpRecord *record, GPtrArray *needs);

/* Adds to `target` those that it lacks, from the level that `source` indexes. */
void qp_bring_needs(QpLevel *target, const QpIndex *source, const QpRecord *record);
