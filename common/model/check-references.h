/* The faults that load and save, but keep a level of any game from being played. */
#pragma once

#include "model/index.h"
#include "model/problem.h"

void qp_check_references(const QpLevel *level, const QpIndex *index, QpProblems *problems);
