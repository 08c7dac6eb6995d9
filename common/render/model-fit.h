/* Makes the model that stands on a cell from all that a glTF file holds. */
#pragma once

#include "formats/gltf/reader.h"
#include "model/record.h"

/*
 * Returns a model for a card or a terrain. It is scaled to its cell, and has only the items that it
 * holds and the clips of its motions. Returns NULL if its idle pose has no finite size.
 */
QpModel3d *qp_model_fit(const QpGltf *gltf, const QpRecord *record);

/* Returns the position of the item that a slot holds unless the card says otherwise, or -1. */
int qp_model_usual_item(const QpGltf *gltf, const char *slot);
