/* Handles and shows the choice of a cell for a skill or a card that has been picked. */
#pragma once

#include "play/controls.h"

QpChoice qp_tactics_aim(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions);
char *qp_tactics_present_aim(const QpState *state, const QpIntent *intent, bool is_touch,
                             GArray *marks);
char *qp_tactics_preview_aim(const QpState *state, const QpIntent *intent, QpCell cell,
                             GArray *marks, QpScene *scene);
