/* Shows a hint in Tactics. */
#pragma once

#include "play/controls.h"

/* Marks and describes what the first unit or card of a line does. */
char *qp_tactics_show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count);
