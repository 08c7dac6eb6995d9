/* Which sound an event makes, and where a listener at the camera hears it from. */
#pragma once

#include "play/sound/synth.h"
#include "render/scene.h"

typedef struct {
    gint64 last_heard[QP_N_SOUNDS];
    float gain;
} QpFoley;

/* `state` is the one that the event led to. */
void qp_foley_play_event(QpFoley *self, const QpEvent *event, const QpState *state,
                         const QpScene *scene);

/* Is silent for a game that goes on. `side` is the listener's. */
void qp_foley_play_result(QpFoley *self, const QpState *state, int side);
