/* Which fields and parts of a record a form offers. The game may be NULL, for all. */
#pragma once

#include "rules/ruleset.h"

/* Whether a field means anything, given the game and the other fields. */
bool qp_field_is_relevant(const QpGameType *game_type, const QpRecord *record,
                          const QpField *field);

/* Whether `parent`, which is or lies inside `whole`, may be given a child of some type. */
bool qp_part_is_relevant(const QpGameType *game_type, const QpRecord *whole, const QpRecord *parent,
                         const QpRecordType *type);
