#include "analysis/insight.h"

#include "analysis/crates/dead.h"
#include "analysis/tactics/threat.h"

typedef struct {
    const char *rules;
    QpInsightKind kind;
    void (*answer)(const QpState *state, QpQuestion question, GArray *moves, GArray *dangers);
} Oracle;

static const Oracle oracles[] = {
    {"tactics", QP_INSIGHT_REACH, qp_tactics_show_reach},
    {"tactics", QP_INSIGHT_THREAT, qp_tactics_show_threat},
    {"crates", QP_INSIGHT_DEAD, qp_crates_show_dead},
};

static const Oracle *oracle_for(const QpLevel *level, QpInsightKind kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(oracles); i++) {
        if (oracles[i].kind == kind &&
            g_strcmp0(oracles[i].rules, qp_level_heading(level)->rules) == 0)
            return &oracles[i];
    }
    return NULL;
}

bool qp_insight_is_offered(const QpLevel *level, QpInsightKind kind)
{
    return oracle_for(level, kind) != NULL;
}

typedef struct {
    const QpIndex *index;
    const QpBoard *board;
} Ground;

static bool is_in_the_way(const QpRecord *record, gconstpointer data)
{
    const Ground *ground = data;
    const QpPlaced *placed = qp_as_placed(record);

    return qp_as_objective(record) != NULL ||
           (placed != NULL &&
            !qp_index_is_passable(ground->index, qp_board_get(ground->board, placed->at)));
}

bool qp_insight_find(const QpLevel *level, QpQuestion question, GArray *moves, GArray *dangers)
{
    const Oracle *oracle = oracle_for(level, question.kind);
    if (oracle == NULL)
        return true;

    g_autoptr(QpLevel) sketch = qp_level_copy(level);
    g_autoptr(QpIndex) index = qp_index_new(level);
    Ground ground = {index, qp_level_board(level)};
    qp_level_remove_if(sketch, QP_SECTION_PIECES, is_in_the_way, &ground);
    qp_level_remove_if(sketch, QP_SECTION_AIMS, is_in_the_way, &ground);

    g_autoptr(QpSetup) setup = qp_setup_new_unfinished(sketch);
    g_autoptr(QpState) state =
        setup != NULL ? qp_state_try_new(setup, qp_level_heading(level)->seed, NULL) : NULL;
    if (state != NULL)
        oracle->answer(state, question, moves, dangers);
    return state != NULL;
}
