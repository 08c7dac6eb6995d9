#include "rules/skills/level-events.h"

static const QpLevelEvent *level_event_at(const QpState *state, int level_event)
{
    return qp_compiled_level_event(state->setup, level_event)->level_event;
}

bool qp_level_event_is_used_up(const QpState *state, int level_event)
{
    int times = level_event_at(state, level_event)->skill.times;
    return times > 0 && qp_level_event_progress(state, level_event)->n_fired >= times;
}

static void note(QpState *state, int level_event, int subject)
{
    QpLevelEventProgress *progress = qp_level_event_progress(state, level_event);

    if (!progress->is_noted)
        progress->subject = subject;
    progress->is_noted = true;
}

void qp_level_events_note_start(QpState *state)
{
    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++)
        *qp_level_event_progress(state, level_event) = (QpLevelEventProgress){
            .subject = qp_compiled_level_event(state->setup, level_event)->body.unit,
            .is_noted = level_event_at(state, level_event)->trigger == QP_WHEN_START};
}

void qp_level_events_note_action(QpState *state)
{
    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++) {
        const QpLevelEvent *record = level_event_at(state, level_event);
        if (record->trigger == QP_WHEN_ACTION && state->n_actions + 1 >= (guint32)record->amount)
            note(state, level_event, qp_compiled_level_event(state->setup, level_event)->body.unit);
    }
}

/*
 * Returns whether a piece can trigger a level event. If that names neither a unit nor a side, any
 * piece of the first side's team can, except one that is only pushed about.
 */
static bool passes_filter(const QpState *state, const QpCompiledClause *level_event, int piece)
{
    int side = MAX(state->pieces[piece].side, 0);

    if (state->pieces[piece].type->fills_goals)
        return false;
    if (level_event->unit >= 0)
        return piece == level_event->unit;
    return level_event->side >= 0 ? side == level_event->side
                                  : qp_setup_allied(state->setup, side, 0);
}

static bool is_inside(const QpState *state, int zone, QpCell cell)
{
    return qp_cells_contain(qp_setup_zone(state->setup, zone), cell);
}

void qp_level_events_note_arrival(QpState *state, int piece, QpCell from)
{
    QpCell at = state->pieces[piece].at;

    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++) {
        const QpCompiledClause *compiled =
            &qp_compiled_level_event(state->setup, level_event)->body;
        QpLevelEventTrigger trigger = level_event_at(state, level_event)->trigger;
        if (trigger == QP_WHEN_ZONE && passes_filter(state, compiled, piece) &&
            is_inside(state, compiled->zone, at) && !is_inside(state, compiled->zone, from))
            note(state, level_event, piece);
        else if (trigger == QP_WHEN_GOAL && state->pieces[piece].type->fills_goals &&
                 qp_cells_contain(state->setup->goals, at) &&
                 (compiled->zone < 0 || is_inside(state, compiled->zone, at)))
            note(state, level_event, -1);
    }
}

void qp_level_events_note_death(QpState *state, int piece)
{
    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++) {
        if (level_event_at(state, level_event)->trigger == QP_WHEN_DEATH &&
            passes_filter(state, &qp_compiled_level_event(state->setup, level_event)->body, piece))
            note(state, level_event, piece);
    }
}

static bool is_due(const QpState *state, int level_event)
{
    const QpLevelEvent *record = level_event_at(state, level_event);
    const QpLevelEventProgress *progress = qp_level_event_progress(state, level_event);

    if (progress->has_run || qp_level_event_is_used_up(state, level_event) ||
        (progress->round > 0 && state->round < progress->round + record->skill.reload))
        return false;
    switch (record->trigger) {
    case QP_WHEN_ROUND:
        return state->round >= record->amount && state->round > progress->round;
    case QP_WHEN_SCORE:
        return state->setup->game_type->rules->score(state) >=
               (gint64)record->amount * (progress->n_fired + 1);
    case QP_WHEN_WIN:
        return state->status == QP_STATUS_WON;
    case QP_WHEN_LOSS:
        return state->status == QP_STATUS_LOST;
    default:
        return progress->is_noted;
    }
}

void qp_level_events_run(QpSkillRunner *runner)
{
    QpState *state = runner->state;

    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (int level_event = 0;
             level_event < state->setup->skills->n_level_events && runner->runaway == NULL;
             level_event++) {
            QpLevelEventProgress *progress = qp_level_event_progress(state, level_event);
            if (!is_due(state, level_event))
                continue;
            progress->has_run = goes_on = true;

            bool has_fired = qp_skills_run_level_event(runner, level_event, progress->subject);
            progress->n_fired += has_fired;
            if (has_fired || level_event_at(state, level_event)->trigger == QP_WHEN_ROUND)
                progress->round = state->round;
        }
    }
}

void qp_level_events_finish(QpState *state, GArray *events)
{
    static const QpEffectTable no_effects = {0};
    if (state->setup->skills->n_level_events == 0)
        return;

    qp_level_events_run(&(QpSkillRunner){state, &no_effects, events});
    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++)
        qp_level_event_progress(state, level_event)->is_noted =
            qp_level_event_progress(state, level_event)->has_run = false;
}

void qp_level_events_mute(QpState *state)
{
    for (int level_event = 0; level_event < state->setup->skills->n_level_events; level_event++)
        qp_level_event_progress(state, level_event)->has_run = true;
}
