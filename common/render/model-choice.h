/*
 * Chooses the 3D model that stands for a card or a terrain. Each function returns a new reference,
 * and returns the same model again for as long as the look is unchanged. Only the main thread may
 * call them.
 */
#pragma once

#include "formats/model-3d.h"
#include "model/index.h"

/* Returns NULL for a card that stands on the board as its picture. */
QpModel3d *qp_model_for_card(const QpIndex *index, const QpCard *card);

/* Returns what stands on each cell of a terrain, or NULL for bare ground or a plain wall. */
QpModel3d *qp_model_for_terrain(const QpIndex *index, const QpTerrain *terrain);

/* Returns a shipped model, or NULL if there is none of that name. */
QpModel3d *qp_model_named(const char *name);
