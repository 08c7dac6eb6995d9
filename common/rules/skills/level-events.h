/*
 * When a level's events fire. What sets one off is noted as an action goes on, and the engine
 * carries it out afterwards, so that no event ever finds an action half done.
 */
#pragma once

#include "rules/skills/engine.h"

/* What a state keeps for each cue. */
typedef struct {
    int n_fired;
    int round;              /* in which it last fired; or, if rounds set it off, was last tried */
    int subject;            /* the piece that set it off, or -1 */
    bool is_noted, has_run; /* in this action */
} QpLevelEventProgress;

static inline QpLevelEventProgress *qp_level_event_progress(const QpState *state, int level_event)
{
    return (QpLevelEventProgress *)((char *)qp_state_data(state) +
                                    state->setup->level_events_offset) +
           level_event;
}

static inline const QpCompiledSkill *qp_compiled_level_event(const QpSetup *setup, int level_event)
{
    return &setup->skills->skills[setup->skills->n_skills + level_event];
}

/* Whether it has fired as often as it may. */
bool qp_level_event_is_used_up(const QpState *state, int level_event);

void qp_level_events_note_start(QpState *state);
void qp_level_events_note_action(QpState *state);
void qp_level_events_note_arrival(QpState *state, int piece, QpCell from);
void qp_level_events_note_death(QpState *state, int piece);

/* None fires in the next action. */
void qp_level_events_mute(QpState *state);

/* Fires all that are due, in file order, and those that they set off; each once in an action. */
void qp_level_events_run(QpSkillRunner *runner);

/* The same for those that only speak, which is all that a game need not run itself. It ends the
 * action. */
void qp_level_events_finish(QpState *state, GArray *events);
