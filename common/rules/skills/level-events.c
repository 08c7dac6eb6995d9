#include "rules/skills/level-events.h"

static const QpCue *cue_at(const QpState *state, int cue)
{
    return qp_cue_entry(state->setup, cue)->cue;
}

bool qp_cue_is_spent(const QpState *state, int cue)
{
    int times = cue_at(state, cue)->skill.times;
    return times > 0 && qp_cue_progress(state, cue)->n_fired >= times;
}

static void note(QpState *state, int cue, int subject)
{
    QpCueProgress *progress = qp_cue_progress(state, cue);

    if (!progress->is_noted)
        progress->subject = subject;
    progress->is_noted = true;
}

void qp_cues_note_start(QpState *state)
{
    for (int cue = 0; cue < state->setup->skills->n_cues; cue++)
        *qp_cue_progress(state, cue) =
            (QpCueProgress){.subject = qp_cue_entry(state->setup, cue)->body.unit,
                            .is_noted = cue_at(state, cue)->moment == QP_AT_START};
}

void qp_cues_note_action(QpState *state)
{
    for (int cue = 0; cue < state->setup->skills->n_cues; cue++) {
        const QpCue *record = cue_at(state, cue);
        if (record->moment == QP_AT_ACTION && state->n_actions + 1 >= (guint32)record->amount)
            note(state, cue, qp_cue_entry(state->setup, cue)->body.unit);
    }
}

/* With neither a unit nor a side named, the first side's team is meant. */
static bool is_meant(const QpState *state, const QpRule *cue, int piece)
{
    int side = MAX(state->pieces[piece].side, 0);

    if (state->pieces[piece].kind == QP_PIECE_CRATE)
        return false;
    if (cue->unit >= 0)
        return piece == cue->unit;
    return cue->side >= 0 ? side == cue->side : qp_setup_allied(state->setup, side, 0);
}

static bool is_inside(const QpState *state, int zone, QpCell cell)
{
    return qp_cells_contain(qp_setup_zone(state->setup, zone), cell);
}

void qp_cues_note_arrival(QpState *state, int piece, QpCell from)
{
    QpCell at = state->pieces[piece].at;

    for (int cue = 0; cue < state->setup->skills->n_cues; cue++) {
        const QpRule *rule = &qp_cue_entry(state->setup, cue)->body;
        QpMoment moment = cue_at(state, cue)->moment;
        if (moment == QP_AT_ZONE && is_meant(state, rule, piece) &&
            is_inside(state, rule->zone, at) && !is_inside(state, rule->zone, from))
            note(state, cue, piece);
        else if (moment == QP_AT_GOAL && state->pieces[piece].kind == QP_PIECE_CRATE &&
                 qp_cells_contain(state->setup->goals, at) &&
                 (rule->zone < 0 || is_inside(state, rule->zone, at)))
            note(state, cue, -1);
    }
}

void qp_cues_note_death(QpState *state, int piece)
{
    for (int cue = 0; cue < state->setup->skills->n_cues; cue++) {
        if (cue_at(state, cue)->moment == QP_AT_DEATH &&
            is_meant(state, &qp_cue_entry(state->setup, cue)->body, piece))
            note(state, cue, piece);
    }
}

static bool is_due(const QpState *state, int cue)
{
    const QpCue *record = cue_at(state, cue);
    const QpCueProgress *progress = qp_cue_progress(state, cue);

    if (progress->has_run || qp_cue_is_spent(state, cue) ||
        (progress->round > 0 && state->round < progress->round + record->skill.reload))
        return false;
    switch (record->moment) {
    case QP_AT_ROUND:
        return state->round >= record->amount && state->round > progress->round;
    case QP_AT_SCORE:
        return state->setup->ruleset->score(state) >=
               (gint64)record->amount * (progress->n_fired + 1);
    case QP_AT_WIN:
        return state->status == QP_STATUS_WON;
    case QP_AT_LOSS:
        return state->status == QP_STATUS_LOST;
    default:
        return progress->is_noted;
    }
}

void qp_cues_run(QpRun *run)
{
    QpState *state = run->state;

    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (int cue = 0; cue < state->setup->skills->n_cues && run->runaway == NULL; cue++) {
            QpCueProgress *progress = qp_cue_progress(state, cue);
            if (!is_due(state, cue))
                continue;
            progress->has_run = goes_on = true;

            bool has_fired = qp_skills_perform(run, cue, progress->subject);
            progress->n_fired += has_fired;
            if (has_fired || cue_at(state, cue)->moment == QP_AT_ROUND)
                progress->round = state->round;
        }
    }
}

void qp_cues_finish(QpState *state, GArray *events)
{
    static const QpSkillHost no_host = {0};
    if (state->setup->skills->n_cues == 0)
        return;

    qp_cues_run(&(QpRun){state, &no_host, events});
    for (int cue = 0; cue < state->setup->skills->n_cues; cue++)
        qp_cue_progress(state, cue)->is_noted = qp_cue_progress(state, cue)->has_run = false;
}

void qp_cues_mute(QpState *state)
{
    for (int cue = 0; cue < state->setup->skills->n_cues; cue++)
        qp_cue_progress(state, cue)->has_run = true;
}
