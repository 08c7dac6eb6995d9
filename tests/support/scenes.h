/* Scenes for tests. They need no graphics. */
#pragma once

#include "render/scene.h"

/* Returns a scene whose camera shows the whole level. */
QpScene *scene_for(const QpLevel *level, int width, int height, float pitch);

/* Returns where a point of the world, or the centre of a cell, is on screen. */
vec2s screen_point(const QpScene *scene, vec3s point);
vec2s screen_point_of_cell(const QpScene *scene, int x, int y);
