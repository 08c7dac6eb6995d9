/* The models of pieces that are not characters. Each takes a tint, and lasts as long as the
 * program. */
#pragma once

#include "formats/model-3d.h"
#include "grid/grid.h"

/* The thickness of a whole counter. */
#define QP_COUNTER_HEIGHT 0.16F

/* A box of braced planks. */
const QpModel3d *qp_box_model(void);

/* The upper half of a round counter, whose middle is at the origin. */
const QpModel3d *qp_half_counter_model(void);

/* A low, round base for a standee. */
const QpModel3d *qp_base_model(void);

/* A small flag on a pole, which faces +z. */
const QpModel3d *qp_pennant_model(void);

/* A bevelled tile that fills its cell. */
const QpModel3d *qp_tile_model(QpGridKind kind);
