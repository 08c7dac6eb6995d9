/* Builds what moves on water: foam along its shores, and wavelets. */
#pragma once

#include "render/scenery-mesh.h"

/* Adds the waves and the banks of a cell of water. */
void qp_water_mesh_add(const QpCellBuilder *builder);

/* Adds foam along a shore. `outward` is the direction of the water from each of its two ends. */
void qp_water_add_foam(GArray *decals, const QpLighting *lighting, const vec3s shore[2],
                       const vec3s outward[2]);

/* Adds a streak of light that drifts and fades. `variety` is from 0 to 1. */
void qp_water_add_wavelet(GArray *decals, const QpLighting *lighting, vec3s centre, float length,
                          float variety);

QpRgb qp_water_shallows_colour(QpRgb water);
