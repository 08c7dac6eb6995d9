/* Writes the heights of cells on the board, where a view from above would not show them. */
#pragma once

#include "render/scene.h"

/*
 * Adds a billboard with the height of each raised cell. On a large board, only the cells around
 * `pointed` get one. That may be QP_NO_CELL.
 */
void qp_height_labels_add(QpScene *scene, QpCell pointed);
