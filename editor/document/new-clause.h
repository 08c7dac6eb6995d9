/* Gives a new effect or condition of a skill or an event values with which it does something. */
#pragma once

#include "document/record-path.h"

/*
 * `clause` is about to be added below `parent`. A skill with no effect yet may get an area for it.
 * If no values would do, the error says what is missing.
 */
bool qp_clause_set_defaults(QpRecord *clause, QpLevel *level, const QpRecordPath *parent,
                            GError **error);

/* If a passive skill is at `path`, resets the attributes that only an active one uses. */
void qp_skill_reset_active_attributes(QpLevel *level, const QpRecordPath *path);

/* Turns a percentage of damage into one of attack where there is no damage. Says whether it did. */
bool qp_clause_choose_percent_stat(QpLevel *level, const QpRecordPath *path);
