#include "games/tactics/analysis/analysis.h"

#include "analysis/solve-against-computer.h"
#include "games/tactics/analysis/computer.h"
#include "games/tactics/analysis/overlays.h"
#include "games/tactics/analysis/warnings.h"

const QpGameAnalysis qp_tactics_analysis = {
    .solve = qp_solve_against_computer,
    .summarise = qp_summarise_rounds,
    .advise = qp_tactics_warn,
    .insights = {[QP_OVERLAY_REACH] = qp_tactics_overlay_reach,
                 [QP_OVERLAY_THREAT] = qp_tactics_overlay_threat},
    .play_turn = qp_tactics_choose_turn,
    .promise = qp_tactics_evaluate_for_solver,
};
