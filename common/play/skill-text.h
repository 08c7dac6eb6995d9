/* Puts skills and level events into plain sentences. */
#pragma once

#include "model/index.h"

/* Describes a skill or a level event, a sentence to a line. Its references need not resolve. */
char *qp_skill_describe(const QpSkill *skill, const QpIndex *index);
