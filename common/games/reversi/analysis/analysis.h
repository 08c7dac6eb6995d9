/* How Reversi is solved, played by the computer and checked. */
#pragma once

#include "analysis/game-analysis.h"

extern const QpGameAnalysis qp_reversi_analysis;
