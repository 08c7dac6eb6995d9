/* Builds the edge of a board of any outline: a rocky coast in the sea, and a rim elsewhere. */
#pragma once

#include "render/scenery-mesh.h"

/* Adds the edge along each side of the cell that has no neighbour. */
void qp_board_edge_add(const QpCellBuilder *builder);
