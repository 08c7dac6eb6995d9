/* The analysis table of Tactics. */
#pragma once

#include "analysis/game-analysis.h"

extern const QpGameAnalysis qp_tactics_analysis;
