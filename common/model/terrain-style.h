/* The pattern and the colour of a terrain, whether it states them or not. */
#pragma once

#include "model/elements.h"

QpPattern qp_terrain_pattern(const QpTerrain *terrain);
guint32 qp_terrain_colour(const QpTerrain *terrain); /* 0xrrggbb */
