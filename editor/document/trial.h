#pragma once

#include "model/level.h"

/* A scratch battle on a level's definitions and grid, in which a unit has one skill to try. */
QpLevel *qp_trial_level(const QpLevel *level, const QpSkill *skill);
