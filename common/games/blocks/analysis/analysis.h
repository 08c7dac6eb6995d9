/* The analysis table of Blocks. */
#pragma once

#include "analysis/game-analysis.h"

extern const QpGameAnalysis qp_blocks_analysis;
