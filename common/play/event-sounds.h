/* Which sound an event makes, and where a listener at the camera hears it from. */
#pragma once

#include "play/sound/synth.h"
#include "render/scene.h"

typedef struct {
    gint64 last_heard[QP_N_SOUNDS];
    float gain;
} QpEventSounds;

/* `state` is the one that the event led to. */
void qp_event_sounds_play_event(QpEventSounds *self, const QpEvent *event, const QpState *state,
                                const QpScene *scene);

/* Is silent for a game that goes on. `side` is the listener's. */
void qp_event_sounds_play_result(QpEventSounds *self, const QpState *state, int side);
