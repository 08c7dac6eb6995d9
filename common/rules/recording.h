/*
 * Recordings: a match's actions as text, in its game's notation. Blank lines are ignored, and "#"
 * starts a comment.
 */
#pragma once

#include "rules/state.h"

/*
 * Applies a recording to a state. At the first line that cannot be played, it adds a problem and
 * returns false; the text's first line has the number `first_line`. Each action that was applied is
 * appended to `played`, unless that is NULL.
 */
bool qp_recording_play(QpState *state, const char *text, int first_line, GArray *played,
                       QpProblems *problems);

/* Returns whether to abandon a replay. It is called before each line. */
typedef bool (*QpShouldStop)(gpointer data);

/* Like qp_recording_play(), but returns false without a problem once `should_stop` returns true. */
bool qp_recording_play_until(QpState *state, const char *text, int first_line, GArray *played,
                             QpShouldStop should_stop, gpointer data, QpProblems *problems);

/*
 * Returns an array of QpAction as a recording. A game that writes actions as single letters gets
 * one long line, unless `wraps` is set.
 */
char *qp_recording_write(const QpSetup *setup, const GArray *actions, bool wraps);

/* Updates a level's solutions after an edit, keeping their comments and layout. */
void qp_recordings_rewrite(QpLevel *level, const QpRewrite *edit);
