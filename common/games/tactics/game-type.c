/* The game type of Tactics. */
#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "games/tactics/analysis/analysis.h"
#include "games/tactics/editing.h"
#include "games/tactics/pieces.h"
#include "games/tactics/play/controls.h"
#include "games/tactics/rules/tactics.h"

extern const QpEmbeddedFile qp_tactics_files[];

static const QpPieceType *const pieces[] = {&qp_crate_piece, &qp_goal_piece, &qp_unit_piece, NULL};

static const QpWordLabel labels[] = {
    {"crates", N_("Crates")},
    {NULL},
};

const QpGameType qp_tactics_game_type = {
    .id = "tactics",
    .name = N_("Tactics"),
    .features = QP_FEATURE_SIDES | QP_FEATURE_OPPONENTS | QP_FEATURE_TEAMS | QP_FEATURE_LOSING |
                QP_FEATURE_CHANCE | QP_FEATURE_ROUND_LIMIT | QP_FEATURE_DECKS | QP_FEATURE_CARDS |
                QP_FEATURE_ENERGY | QP_FEATURE_UNITS | QP_FEATURE_TERRAIN_STATS | QP_FEATURE_GOALS |
                QP_FEATURE_OBJECTIVES | QP_FEATURE_OBJECTIVE_ROLES | QP_FEATURE_EVENT_EFFECTS |
                QP_FEATURE_CLIFFS,
    .deck_entry_type = &qp_card_type,
    .pieces = pieces,
    .labels = labels,
    .files = qp_tactics_files,
    .rules = &qp_tactics_ruleset,
    .analysis = &qp_tactics_analysis,
    .controls = &qp_tactics_controls,
    .editing = &qp_tactics_editing,
};
