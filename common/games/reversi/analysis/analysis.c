#include "games/reversi/analysis/analysis.h"

#include "analysis/solve-against-computer.h"
#include "base/i18n.h"
#include "games/reversi/analysis/computer.h"

const QpGameAnalysis qp_reversi_analysis = {
    .solve = qp_solve_against_computer,
    .summarise = qp_summarise_rounds,
    .has_computer = true,
    .choose_turn = qp_reversi_choose_turn,
    .evaluate = qp_reversi_evaluate_for_solver,
    .length_label = N_("Rounds"),
};
