/* Plays the events of one action over a scene. It knows events, and nothing of any game. */
#pragma once

#include "render/scene.h"

typedef struct QpAnimation QpAnimation;

/* The scene must still show the state from before the events. It gains the new pieces' figures. */
QpAnimation *qp_animation_new(QpScene *scene, const GArray *events, const QpState *after);
void qp_animation_free(QpAnimation *self);

/* In seconds. */
float qp_animation_duration(const QpAnimation *self);

/* The event with a number, if it has begun by a time; otherwise NULL. */
const QpEvent *qp_animation_started_event(const QpAnimation *self, guint number, float time);

/* Makes the scene show a moment. Moments may be asked for in any order. */
void qp_animation_show(const QpAnimation *self, QpScene *scene, float time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpAnimation, qp_animation_free)
