/* Builds the vertical faces between a cell and its lower neighbours. */
#pragma once

#include "render/scenery-mesh.h"

void qp_cliffs_add(const QpCellBuilder *builder);

/* Returns what lies under a cell's surface: earth, stone or falling water. */
QpMaterial qp_cliff_material(const QpColumn *column);
