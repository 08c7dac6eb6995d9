/* Definitions that a record refers to, directly or through others. */
#pragma once

#include "model/index.h"

/* Adds to `target` those that it lacks, from the level that `source` indexes. */
void qp_bring_needs(QpLevel *target, const QpIndex *source, const QpRecord *record);
