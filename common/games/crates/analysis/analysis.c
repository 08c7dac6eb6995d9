#include "games/crates/analysis/analysis.h"

#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/solve.h"

const QpGameAnalysis qp_crates_analysis = {
    .solve = qp_crates_solve,
    .can_optimise = true,
    .proves_unwinnable = true,
    .is_symmetric = true,
    .summarise = qp_crates_summarise,
    .summarise_json = qp_crates_summarise_json,
    .advise = qp_crates_warn,
    .insights = {[QP_OVERLAY_DEAD_CELLS] = qp_crates_overlay_dead_cells},
};
