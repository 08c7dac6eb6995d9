/* The game type of Reversi. */
#include "base/i18n.h"
#include "games/reversi/analysis/analysis.h"
#include "games/reversi/editing.h"
#include "games/reversi/pieces.h"
#include "games/reversi/play/controls.h"
#include "games/reversi/rules/reversi.h"

extern const QpEmbeddedFile qp_reversi_files[];

static const QpPieceType *const pieces[] = {&qp_disc_piece, NULL};

const QpGameType qp_reversi_game_type = {
    .id = "reversi",
    .name = N_("Reversi"),
    .features = QP_FEATURE_SIDES | QP_FEATURE_OPPONENTS | QP_FEATURE_LOSING | QP_FEATURE_CHANCE |
                QP_FEATURE_DECKS | QP_FEATURE_CARDS | QP_FEATURE_SIDE_HP | QP_FEATURE_FLIPPING,
    .n_sides = 2,
    .deck_entry_type = &qp_card_type,
    .pieces = pieces,
    .files = qp_reversi_files,
    .rules = &qp_reversi_ruleset,
    .analysis = &qp_reversi_analysis,
    .controls = &qp_reversi_controls,
    .editing = &qp_reversi_editing,
};
