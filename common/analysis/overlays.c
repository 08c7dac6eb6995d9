#include "analysis/overlays.h"

#include "analysis/game-ai.h"

bool qp_insight_is_offered(const QpLevel *level, QpInsightKind kind)
{
    const QpExpert *expert = qp_expert_named(qp_level_heading(level)->rules);
    return expert != NULL && expert->insights[kind] != NULL;
}

typedef struct {
    const QpIndex *index;
    const QpBoard *board;
} Ground;

static bool is_in_the_way(const QpRecord *record, gconstpointer data)
{
    const Ground *ground = data;
    const QpPlaced *placed = qp_as_placed(record);

    return (placed == NULL && qp_as_zone(record) == NULL) ||
           (placed != NULL &&
            !qp_index_is_passable(ground->index, qp_board_get(ground->board, placed->at)));
}

bool qp_insight_find(const QpLevel *level, QpQuestion question, GArray *moves, GArray *dangers)
{
    if (!qp_insight_is_offered(level, question.kind))
        return true;

    g_autoptr(QpLevel) sketch = qp_level_copy(level);
    g_autoptr(QpIndex) index = qp_index_new(level);
    Ground ground = {index, qp_level_board(level)};
    qp_level_remove_if(sketch, QP_SECTION_PIECES, is_in_the_way, &ground);
    qp_level_remove_if(sketch, QP_SECTION_AIMS, is_in_the_way, &ground);

    g_autoptr(QpSetup) setup = qp_setup_new_unfinished(sketch);
    g_autoptr(QpState) state =
        setup != NULL ? qp_state_try_new(setup, qp_level_heading(level)->seed, NULL, NULL) : NULL;
    if (state != NULL)
        qp_expert_for(setup)->insights[question.kind](state, question, moves, dangers);
    return state != NULL;
}
