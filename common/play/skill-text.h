#pragma once

#include "model/index.h"

/* What a skill or a cue does, in plain sentences, a line each. References may dangle. */
char *qp_skill_describe(const QpSkill *skill, const QpIndex *index);
