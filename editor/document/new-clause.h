/* Chooses starting values for a new effect or condition, so that it does something at once. */
#pragma once

#include "document/record-path.h"

/*
 * Fills in `clause`, which is about to be added below `parent`. A skill with no effect yet may be
 * given an area for it. If no values would do, the error says what is missing.
 */
bool qp_clause_set_defaults(QpRecord *clause, QpLevel *level, const QpRecordPath *parent,
                            GError **error);

/* If a passive skill is at `path`, resets the attributes that only an active one uses. */
void qp_skill_reset_active_attributes(QpLevel *level, const QpRecordPath *path);

/* Makes a percentage of damage one of attack, if it would do nothing. Returns whether it did. */
bool qp_clause_choose_percent_stat(QpLevel *level, const QpRecordPath *path);
