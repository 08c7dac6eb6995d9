/* What makes a battle that can be played impossible to win, or a card useless. */
#pragma once

#include "rules/state.h"

/* It gives the first side the benefit of every doubt, so what it reports is nearly certain. */
void qp_tactics_warn(const QpState *start, QpProblems *problems);
