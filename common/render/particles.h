/* Builds particles as decals. Each is a function of the time, so none has any state. */
#pragma once

#include "render/decal.h"
#include "render/scene.h"

/* Adds the theme's weather around the camera's target. `density` is from 0 to 1. */
void qp_particles_add_weather(GArray *decals, const QpScene *scene, const QpProjection *projection,
                              float time, float density);

/* Adds a scene's bursts, beams and arrows. */
void qp_particles_add_effects(GArray *decals, const QpScene *scene, const QpProjection *projection);
