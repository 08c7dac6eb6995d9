/*
 * Checks for level events, stances and awards that are valid XML but could never do what they say.
 */
#pragma once

#include "model/index.h"

void qp_check_level_events(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* Returns every effect of one type in a level's events, in order. The array does not own them. */
GPtrArray *qp_level_event_effects(const QpLevel *level, const QpRecordType *type);

/*
 * Appends the QpCell of the zones and goals that a record and its children refer to, to `zones`;
 * and those of the units, to `units`.
 */
void qp_record_find_places(const QpRecord *record, const QpLevel *level, GArray *zones,
                           GArray *units);
