/* The preview of a move in Reversi. */
#pragma once

#include "render/scene.h"

/*
 * Shows what a legal action may do, in the QpMark and the scene. Returns that as a text with odds
 * and ranges, or NULL. It does not reveal which outcome chance will bring.
 */
char *qp_reversi_forecast(const QpState *state, QpAction action, GArray *marks, QpScene *scene);
