/* Describes the level events, dialogue and awards of a match, for `qipan play`. */
#pragma once

#include "rules/state.h"

/*
 * Replays the actions that led to `end`, and returns every QpEvent from the start of the match. The
 * array is empty if the level has no level events.
 */
GArray *qp_story_replay_events(const QpState *end, const GArray *actions);

void qp_story_describe_text(const QpState *state, const GArray *events, GString *out);
void qp_story_describe_json(const QpState *state, const GArray *events, json_t *object);
