#include "games/crates/analysis/analysis.h"

#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/solve.h"

const QpGameAnalysis qp_crates_analysis = {
    .solve = qp_crates_solve,
    .can_optimise = true,
    .proves_unwinnable = true,
    .shorten = qp_crates_shorten,
    .summarise = qp_crates_summarise,
    .summarise_json = qp_crates_summarise_json,
    .caches_proofs = true,
    .is_symmetric = true,
    .warn = qp_crates_warn,
    .warns_of_dead_events = true,
    .overlays = 1 << QP_OVERLAY_DEAD_CELLS,
    .compute_overlay = qp_crates_overlay_dead_cells,
};
