#pragma once

#include "model/level.h"

/* A scratch level on a level's grid, in which a card has one skill to try. Its kit has a trial. */
QpLevel *qp_skill_sandbox_new(const QpLevel *level, const QpSkill *skill);
