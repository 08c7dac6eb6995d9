/* Decides which fields and children of a record a form offers. A NULL game type has everything. */
#pragma once

#include "rules/ruleset.h"

/* Returns whether a field has any effect, given the game type and the record's other fields. */
bool qp_field_is_relevant(const QpGameType *game_type, const QpRecord *record,
                          const QpField *field);

/*
 * Returns whether `parent` may be given a child of some type. `whole` is the top-level record:
 * `parent` itself, or the one that contains it.
 */
bool qp_part_is_relevant(const QpGameType *game_type, const QpRecord *whole, const QpRecord *parent,
                         const QpRecordType *type);

/* Whether a figure's headgear covers a part. Its field is disabled, so that no other field moves.
 */
bool qp_field_is_covered(const QpRecord *record, const QpField *field);
