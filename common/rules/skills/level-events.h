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
} QpCueProgress;

static inline QpCueProgress *qp_cue_progress(const QpState *state, int cue)
{
    return (QpCueProgress *)((char *)qp_state_data(state) + state->setup->cues_offset) + cue;
}

static inline const QpSkillEntry *qp_cue_entry(const QpSetup *setup, int cue)
{
    return &setup->skills->skills[setup->skills->n_skills + cue];
}

/* Whether it has fired as often as it may. */
bool qp_cue_is_spent(const QpState *state, int cue);

void qp_cues_note_start(QpState *state);
void qp_cues_note_action(QpState *state);
void qp_cues_note_arrival(QpState *state, int piece, QpCell from);
void qp_cues_note_death(QpState *state, int piece);

/* None fires in the next action. */
void qp_cues_mute(QpState *state);

/* Fires all that are due, in file order, and those that they set off; each once in an action. */
void qp_cues_run(QpRun *run);

/* The same for those that only speak, which is all that a game need not run itself. It ends the
 * action. */
void qp_cues_finish(QpState *state, GArray *events);
