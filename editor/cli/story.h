/* What `qipan play` tells of a level's events and awards. */
#pragma once

#include "rules/state.h"

/* The QpEvent of a game from its start, through some QpAction. Empty if the level has no event. */
GArray *qp_story_replay_events(const QpState *end, const GArray *actions);

void qp_story_describe_text(const QpState *state, const GArray *events, GString *out);
void qp_story_describe_json(const QpState *state, const GArray *events, json_t *object);
