#include "analysis/game-analysis.h"

#include "analysis/solve-against-computer.h"
#include "base/i18n.h"
#include "games/blocks/analysis/solve.h"
#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/solve.h"
#include "games/reversi/analysis/computer.h"
#include "games/tactics/analysis/computer.h"
#include "games/tactics/analysis/overlays.h"
#include "games/tactics/analysis/warnings.h"

static char *count_rounds(const QpState *end)
{
    return g_strdup_printf(ngettext("%d round", "%d rounds", (gulong)end->round), end->round);
}

static const QpGameAnalysis experts[] = {
    {
        .rules = "tactics",
        .solve = qp_solve_against_computer,
        .summarise = count_rounds,
        .advise = qp_tactics_warn,
        .insights = {[QP_OVERLAY_REACH] = qp_tactics_overlay_reach,
                     [QP_OVERLAY_THREAT] = qp_tactics_overlay_threat},
        .play_turn = qp_tactics_choose_turn,
        .promise = qp_tactics_evaluate_for_solver,
    },
    {
        .rules = "crates",
        .solve = qp_crates_solve,
        .can_optimise = true,
        .proves_unwinnable = true,
        .is_symmetric = true,
        .summarise = qp_crates_summarise,
        .summarise_json = qp_crates_summarise_json,
        .advise = qp_crates_warn,
        .insights = {[QP_OVERLAY_DEAD_CELLS] = qp_crates_overlay_dead_cells},
    },
    {
        .rules = "blocks",
        .solve = qp_blocks_solve,
        .proves_unwinnable = true,
        .describe_puzzle = qp_blocks_describe_puzzle,
        .summarise = qp_blocks_summarise,
        .play_turn = qp_blocks_choose_turn,
    },
    {
        .rules = "reversi",
        .solve = qp_solve_against_computer,
        .summarise = count_rounds,
        .play_turn = qp_reversi_choose_turn,
        .promise = qp_reversi_evaluate_for_solver,
    },
};

const QpGameAnalysis *qp_expert_named(const char *rules)
{
    for (gsize i = 0; i < G_N_ELEMENTS(experts); i++) {
        if (g_strcmp0(experts[i].rules, rules) == 0)
            return &experts[i];
    }
    return NULL;
}
