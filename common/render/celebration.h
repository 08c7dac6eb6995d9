/* The moment after a win: the winners cheer under confetti. */
#pragma once

#include "render/scene.h"

#define QP_CELEBRATION_SECONDS 2.4F

/* Returns the box around the winners' pieces, which may be empty. */
QpBox qp_celebration_cells(const QpState *state);

/* Shows the celebration after some seconds. The scene must show `state`, which has a winner. */
void qp_celebration_show(QpScene *scene, const QpState *state, float seconds);
