/* What a level's events say, and what winning it brings. */
#pragma once

#include "rules/state.h"

/* The QpEvent of a game's start. */
GArray *qp_story_opening_events(const QpSetup *setup, guint32 seed);

/* Returns the <say> that a QP_EVENT_LINE_SPOKEN refers to. */
const QpLevelEventEffect *qp_story_line(const QpSetup *setup, const QpEvent *said);

/* The card of whoever speaks in a QP_EVENT_LINE_SPOKEN, or -1. */
int qp_story_speaker_card(const QpState *state, const QpEvent *said);

/* NULL for a message. */
const char *qp_story_speaker_name(const QpState *state, const QpEvent *said);

/* The QpAward that have been earned, which is none before the game is won. It does not own them. */
GPtrArray *qp_story_awards(const QpState *state);
