/* Writes screens as JSON for the script, whose script/screen.ts declares the result. */
#pragma once

#include "play/screen.h"

#include <jansson.h>

json_t *qp_web_screen_to_json(const QpScreen *screen);

/* Returns NULL for NULL. */
json_t *qp_web_node_to_json(const QpNode *node);
