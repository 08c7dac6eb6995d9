/* The moment after a win: the winners cheer under confetti. */
#pragma once

#include "render/scene.h"

#define QP_CELEBRATION_SECONDS 2.4F

/* Returns the cell of the winners' piece that is nearest to their middle, or QP_NO_CELL. */
QpCell qp_celebration_centre(const QpState *state);

/* Shows the celebration after some seconds. The scene must show `state`, which has a winner. */
void qp_celebration_show(QpScene *scene, const QpState *state, float seconds);
