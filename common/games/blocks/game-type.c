/* The game type of Blocks. */
#include "base/i18n.h"
#include "games/blocks/analysis/analysis.h"
#include "games/blocks/editing.h"
#include "games/blocks/pieces.h"
#include "games/blocks/play/controls.h"
#include "games/blocks/rules/blocks.h"

extern const QpEmbeddedFile qp_blocks_files[];

static const QpPieceType *const pieces[] = {&qp_block_piece, NULL};

static const QpWordLabel labels[] = {
    {"clear", N_("Clear the blocks")},
    {NULL},
};

const QpGameType qp_blocks_game_type = {
    .id = "blocks",
    .name = N_("Blocks"),
    .features = QP_FEATURE_SIDES | QP_FEATURE_LOSING | QP_FEATURE_CHANCE | QP_FEATURE_DECKS |
                QP_FEATURE_SHAPES | QP_FEATURE_LINE_SCORING | QP_FEATURE_OBJECTIVES,
    .n_sides = 1,
    .deck_entry_type = &qp_shape_type,
    .pieces = pieces,
    .labels = labels,
    .files = qp_blocks_files,
    .rules = &qp_blocks_ruleset,
    .analysis = &qp_blocks_analysis,
    .controls = &qp_blocks_controls,
    .editing = &qp_blocks_editing,
};
