/*
 * The pattern and the colour with which a terrain is drawn: those that it gives, or else defaults.
 */
#pragma once

#include "model/elements.h"

QpPattern qp_terrain_pattern(const QpTerrain *terrain);
guint32 qp_terrain_colour(const QpTerrain *terrain); /* 0xrrggbb */
