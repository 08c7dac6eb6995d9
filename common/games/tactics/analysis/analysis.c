#include "games/tactics/analysis/analysis.h"

#include "analysis/solve-against-computer.h"
#include "base/i18n.h"
#include "games/tactics/analysis/computer.h"
#include "games/tactics/analysis/overlays.h"
#include "games/tactics/analysis/warnings.h"

const QpGameAnalysis qp_tactics_analysis = {
    .solve = qp_solve_against_computer,
    .shorten = qp_shorten_against_computer,
    .summarise = qp_summarise_rounds,
    .warn = qp_tactics_warn,
    .warns_of_dead_events = true,
    .overlays = 1 << QP_OVERLAY_REACH | 1 << QP_OVERLAY_THREAT,
    .compute_overlay = qp_tactics_compute_overlay,
    .has_computer = true,
    .choose_turn = qp_tactics_choose_turn,
    .evaluate = qp_tactics_evaluate_for_solver,
    .length_label = N_("Rounds"),
};
