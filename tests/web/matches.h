/* Describes matches as JSON. It is built both natively and for the browser, whose results must
 * agree. */
#pragma once

#include "rules/state.h"

#include <jansson.h>

/* Returns the status, the recording, the random generator and what the game says in `qipan play`.
 */
json_t *describe_match(const QpState *state, const GArray *actions);

/* Replays every solution of every level in a file, and returns an array with the end of each. */
json_t *replay_solutions(const char *path);
