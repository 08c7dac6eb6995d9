/* The analysis table of Crates. */
#pragma once

#include "analysis/game-analysis.h"

extern const QpGameAnalysis qp_crates_analysis;
