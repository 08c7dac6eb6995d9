/* The analysis table of Reversi. */
#pragma once

#include "analysis/game-analysis.h"

extern const QpGameAnalysis qp_reversi_analysis;
