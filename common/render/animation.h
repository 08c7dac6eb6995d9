/*
 * Animates the events of one action in a scene. It reads only the events, and knows no game's
 * rules.
 */
#pragma once

#include "render/scene.h"

typedef struct QpAnimation QpAnimation;

/*
 * Prepares the animation of an array of QpEvent. The scene must still show the state from before
 * them. Figures are added to it for the pieces that are new in `after`.
 */
QpAnimation *qp_animation_new(QpScene *scene, const GArray *events, const QpState *after);
void qp_animation_free(QpAnimation *self);

/* Returns the length in seconds. */
float qp_animation_duration(const QpAnimation *self);

/* Returns the sum of the changes to a side's own health that reach its bar between two times. */
int qp_animation_health_change(const QpAnimation *self, int side, float from, float to);

/* Returns the event at position `number` if it has started by `time`, and otherwise NULL. */
const QpEvent *qp_animation_started_event(const QpAnimation *self, guint number, float time);

/* Sets the scene to how it looks at `time`. Times may be shown in any order. */
void qp_animation_show(const QpAnimation *self, QpScene *scene, float time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpAnimation, qp_animation_free)
