/* Actions as text: one a line, with blank lines and "#" comments ignored. */
#pragma once

#include "rules/state.h"

/* Stops at the first line that is not legal, and reports it. Lines count from `first_line`. */
bool qp_recording_play(QpState *state, const char *text, int first_line, QpProblems *problems);
