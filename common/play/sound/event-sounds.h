/* Chooses the sound for an event or a result. Each function returns QP_N_SOUNDS for silence. */
#pragma once

#include "render/sound.h"
#include "rules/state.h"

/* `state` is the one that the event led to. */
QpSound qp_event_sound(const QpEvent *event, const QpState *state);

/* Returns the sound of a win or a loss, from the point of view of `side`, if the match is over. */
QpSound qp_result_sound(const QpState *state, int side);
