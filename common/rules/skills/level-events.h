/*
 * Decides when level events fire. Triggers are only noted while an action is resolved, and the
 * level events run afterwards, so none of them sees an action half done.
 */
#pragma once

#include "rules/skills/engine.h"

/* What a state stores for each level event. */
typedef struct {
    int n_fired;
    int round;              /* when it last fired or, for on="round", was last tried */
    int subject;            /* the piece that triggered it, or -1 */
    bool is_noted, has_run; /* during the current action */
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

/* Returns whether a level event has fired as often as its `times` allows. */
bool qp_level_event_is_used_up(const QpState *state, int level_event);

/* These note that something happened which may trigger a level event. */
void qp_level_events_note_start(QpState *state);
void qp_level_events_note_action(QpState *state);
void qp_level_events_note_arrival(QpState *state, int piece, QpCell from);
void qp_level_events_note_death(QpState *state, int piece);

/* Keeps every level event from firing until the end of the next action. */
void qp_level_events_mute(QpState *state);

/*
 * Fires the level events that are due, in file order, and then any that those trigger. Each fires
 * at most once in an action.
 */
void qp_level_events_run(QpSkillRunner *runner);

/*
 * Ends an action: fires the level events that are still due, of which only dialogue has an effect,
 * and clears the notes. A game whose level events do more calls qp_level_events_run() itself first.
 */
void qp_level_events_finish(QpState *state, GArray *events);
