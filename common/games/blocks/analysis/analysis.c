#include "games/blocks/analysis/analysis.h"

#include "base/i18n.h"
#include "games/blocks/analysis/computer.h"
#include "games/blocks/analysis/solve.h"

static char *describe_turn_limit(int n_turns)
{
    return g_strdup_printf(_("Unfinished games were stopped after %d shapes, and count with "
                             "the score that they had then."),
                           n_turns);
}

const QpGameAnalysis qp_blocks_analysis = {
    .solve = qp_blocks_solve,
    .proves_unwinnable = true,
    .summarise = qp_blocks_summarise,
    .caches_proofs = true,
    .describe_puzzle = qp_blocks_describe_puzzle,
    .has_computer = true,
    .choose_turn = qp_blocks_choose_turn,
    .length_label = N_("Shapes"),
    .describe_turn_limit = describe_turn_limit,
};
