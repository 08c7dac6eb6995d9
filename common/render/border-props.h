/* Places the props that a theme's `border` puts along the outside of a board. */
#pragma once

#include "render/scenery-mesh.h"

/* Adds props on the empty cells next to a cell. They depend on the cells up to two steps away. */
void qp_border_props_add(const QpCellBuilder *builder);
