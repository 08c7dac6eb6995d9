/* Describes a battle's objectives and its result. */
#pragma once

#include "play/controls.h"

char *qp_tactics_describe_objective(const QpState *state, int side);
void qp_tactics_list_objectives(const QpState *state, int side, GArray *lines);
char *qp_tactics_describe_result(const QpState *state);
