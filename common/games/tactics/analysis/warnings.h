/* Warns of what makes a playable Tactics level impossible to win, or a card useless. */
#pragma once

#include "rules/state.h"

/* The analysis is optimistic for the first side, so its warnings are nearly certain. */
void qp_tactics_warn(const QpState *start, QpProblems *problems);
