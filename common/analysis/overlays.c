#include "analysis/overlays.h"

#include "analysis/game-analysis.h"

bool qp_overlay_is_offered(const QpLevel *level, QpOverlayKind kind)
{
    const QpGameAnalysis *analysis = qp_game_analysis_of(level);
    return analysis != NULL && (analysis->overlays & 1U << kind) != 0;
}

typedef struct {
    const QpIndex *index;
    const QpBoard *board;
} Terrain;

static bool is_irrelevant(const QpRecord *record, gconstpointer data)
{
    const Terrain *terrain = data;
    const QpPlaced *placed = qp_as_placed(record);

    return (placed == NULL && qp_as_zone(record) == NULL) ||
           (placed != NULL &&
            !qp_index_is_passable(terrain->index, qp_board_get(terrain->board, placed->at)));
}

bool qp_overlay_compute(const QpLevel *level, QpOverlayQuery query, GArray *moves, GArray *dangers)
{
    if (!qp_overlay_is_offered(level, query.kind))
        return true;

    g_autoptr(QpLevel) draft = qp_level_copy(level);
    g_autoptr(QpIndex) index = qp_index_new(level);
    Terrain terrain = {index, qp_level_board(level)};
    qp_level_remove_if(draft, QP_SECTION_PIECES, is_irrelevant, &terrain);
    qp_level_remove_if(draft, QP_SECTION_SCENARIO, is_irrelevant, &terrain);

    g_autoptr(QpSetup) setup = qp_setup_new_unfinished(draft);
    g_autoptr(QpState) state =
        setup != NULL ? qp_state_try_new(setup, qp_level_attributes(level)->seed, NULL, NULL)
                      : NULL;
    if (state != NULL)
        qp_game_analysis_for(setup)->compute_overlay(state, query, moves, dangers);
    return state != NULL;
}
