/* The game type of Crates. */
#include "base/i18n.h"
#include "games/crates/analysis/analysis.h"
#include "games/crates/editing.h"
#include "games/crates/pieces.h"
#include "games/crates/play/controls.h"
#include "games/crates/rules/crates.h"

extern const QpEmbeddedFile qp_crates_files[];

static const QpPieceType *const pieces[] = {&qp_crate_piece, &qp_goal_piece, &qp_pusher_piece,
                                            NULL};

static const QpWordLabel labels[] = {
    {"on.goal", N_("A crate on a goal")},
    {NULL},
};

const QpGameType qp_crates_game_type = {
    .id = "crates",
    .name = N_("Crates"),
    .features = QP_FEATURE_GOALS | QP_FEATURE_CLIFFS,
    .n_sides = 1,
    .pieces = pieces,
    .labels = labels,
    .files = qp_crates_files,
    .rules = &qp_crates_ruleset,
    .analysis = &qp_crates_analysis,
    .controls = &qp_crates_controls,
    .editing = &qp_crates_editing,
};
