/* The dialogue that level events produce, and the awards for winning a level. */
#pragma once

#include "rules/state.h"

/* Returns the QpEvent array of a match's start. It is empty if the level has no level events. */
GArray *qp_story_opening_events(const QpSetup *setup, guint32 seed);

/* Returns the <say> that a QP_EVENT_LINE_SPOKEN refers to. */
const QpLevelEventEffect *qp_story_line(const QpSetup *setup, const QpEvent *said);

/* Returns the card of the speaker of such a line, or -1. */
int qp_story_speaker_card(const QpState *state, const QpEvent *said);

/* Returns the piece that speaks, or else any with the speaker's card, preferably on the board; or
 * -1. */
int qp_story_speaker_piece(const QpState *state, const QpEvent *said);

/* Returns the speaker's translated name, or NULL for a message that nobody speaks. */
const char *qp_story_speaker_name(const QpState *state, const QpEvent *said);

/*
 * Returns each QpAward that the first side has earned, and so none before it has won. The records
 * belong to the level.
 */
GPtrArray *qp_story_awards(const QpState *state);
