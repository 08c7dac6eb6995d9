#include "games/blocks/analysis/analysis.h"

#include "games/blocks/analysis/solve.h"

const QpGameAnalysis qp_blocks_analysis = {
    .solve = qp_blocks_solve,
    .proves_unwinnable = true,
    .describe_puzzle = qp_blocks_describe_puzzle,
    .summarise = qp_blocks_summarise,
    .play_turn = qp_blocks_choose_turn,
};
