#pragma once

#include "render/scene.h"

/*
 * Shows what a legal action may do, in the QpMark and the scene, and returns it in words with odds
 * and ranges; or NULL. It gives away no roll.
 */
char *qp_reversi_forecast(const QpState *state, QpAction action, GArray *marks, QpScene *scene);
