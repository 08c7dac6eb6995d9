/* Actions as text: one a line, with blank lines and "#" comments ignored. */
#pragma once

#include "rules/state.h"

/*
 * Stops at the first line that is not legal, and reports it. Lines count from `first_line`.
 * Each QpAction that was played is added to `played`, unless that is NULL.
 */
bool qp_recording_play(QpState *state, const char *text, int first_line, GArray *played,
                       QpProblems *problems);

/* Asked before each line of a recording. */
typedef bool (*QpShouldStop)(gpointer data);

/* The same, but it also returns false, and reports nothing, once `should_stop` says so. */
bool qp_recording_play_until(QpState *state, const char *text, int first_line, GArray *played,
                             QpShouldStop should_stop, gpointer data, QpProblems *problems);

/* A notation of single letters has no line ends, unless it `wraps`. */
char *qp_recording_write(const QpSetup *setup, const GArray *actions, bool wraps);

/* Makes a level's solutions follow an edit. Their comments and layout stay. */
void qp_recordings_rewrite(QpLevel *level, const QpRewrite *edit);
