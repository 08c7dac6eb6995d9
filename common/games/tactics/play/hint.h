#pragma once

#include "play/controls.h"

/* The `show_hint` of Tactics: what one unit or one card does. */
char *qp_tactics_show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count);
