/* Makes the scratch level in which one skill is tried out. */
#pragma once

#include "model/level.h"

/* Returns a level with the grid kind of `level`, whose game type must have a sandbox. */
QpLevel *qp_skill_sandbox_new(const QpLevel *level, const QpSkill *skill);
