#include "games/tactics/play/plan.h"

#include "games/tactics/rules/harm.h"
#include "games/tactics/rules/tactics.h"
#include "rules/skills/level-events.h"

int qp_plan_actor(const QpState *state, QpPlan plan)
{
    if (plan.walks_first)
        return qp_state_piece_at(state, plan.move.from);
    return plan.action.verb == QP_TACTICS_ATTACK || plan.action.verb == QP_TACTICS_MOVE
               ? qp_state_piece_at(state, plan.action.from)
               : -1;
}

static void walk_and_act(QpState *copy, GArray *events, gconstpointer data)
{
    const QpPlan *plan = data;

    qp_state_apply(copy, plan->move, NULL, NULL);
    qp_level_events_mute(copy);
    qp_state_apply(copy, plan->action, events, NULL);
}

QpOutcomes *qp_plan_outcomes(const QpState *state, QpPlan plan, GError **error)
{
    g_autoptr(QpState) muted = qp_state_copy(state);

    if (plan.walks_first || plan.action.verb == QP_TACTICS_MOVE)
        qp_tactics_mute_hidden_events(muted);
    else
        qp_level_events_mute(muted);
    return plan.walks_first ? qp_outcomes_new(muted, walk_and_act, &plan)
                            : qp_outcomes_of_action(muted, plan.action, error);
}

/* Plays a move, and returns how many level events it sets off. */
static int count_events_of_walk(QpState *state, QpAction move)
{
    g_autoptr(GArray) events = qp_events_new();
    int count = 0;

    qp_state_apply(state, move, events, NULL);
    for (guint i = 0; i < events->len; i++)
        count += g_array_index(events, QpEvent, i).kind == QP_EVENT_LEVEL_EVENT_FIRED;
    return count;
}

bool qp_plan_survives_walk(const QpState *state, QpPlan plan)
{
    g_autoptr(QpState) real = qp_state_copy(state);
    g_autoptr(QpState) foreseen = qp_state_copy(state);
    int target = qp_state_piece_at(state, plan.action.to);

    qp_tactics_mute_hidden_events(foreseen);
    return count_events_of_walk(real, plan.move) == count_events_of_walk(foreseen, plan.move) &&
           qp_state_piece_at(real, plan.action.to) == target &&
           qp_state_apply(real, plan.action, NULL, NULL);
}
