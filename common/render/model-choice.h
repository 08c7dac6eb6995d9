/*
 * Chooses the 3D model that stands for a card or a terrain. A model is built when it is first
 * asked for, and is the same one for as long as the look is unchanged. A function that returns a
 * model returns a new reference. Only the main thread may call them.
 */
#pragma once

#include "formats/model-3d.h"
#include "model/shipped-models.h"
#include "render/look.h"

/* Returns NULL for a card that stands on the board as its picture, and for most action cards. */
QpModel3d *qp_model_for_card(const QpIndex *index, const QpCard *card);

/* Returns what stands on each cell of a terrain, or NULL for bare ground or a plain wall. */
QpModel3d *qp_model_for_terrain(const QpIndex *index, const QpTerrain *terrain);

/* Returns a shipped model, or NULL if there is none of that name. */
QpModel3d *qp_model_named(const char *name);

/* Unlike the others, this returns no new reference. The model lasts as long as the program. */
const QpModel3d *qp_prop_model(QpShippedProp prop);

/* Returns the design of a card's figure. For a card that has none, it is that of its emblem. */
QpFigureDesign qp_card_figure_design(const QpCard *card);

/* Chooses as qp_model_for_card() does, but builds nothing. An id is valid for good. */
QpModelId qp_model_id_for_card(const QpIndex *index, const QpCard *card);

/* Returns NULL for 0. */
QpModel3d *qp_model_by_id(QpModelId id);
