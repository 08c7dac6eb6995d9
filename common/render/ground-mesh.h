/* Builds the top of a cell: its ground, water or wall, and the fringes of the terrain around it. */
#pragma once

#include "render/scenery-mesh.h"

void qp_ground_mesh_add(const QpCellBuilder *builder);
