/* A cache of the glTF files that levels use as models. Only the main thread may use it. */
#pragma once

#include "formats/model-3d.h"
#include "render/image.h"

/*
 * Returns a new reference to the model file of a card or a terrain, fitted to a cell. Returns NULL
 * if the record names no file, or the file cannot be shown.
 */
QpModel3d *qp_model_file_of(const QpIndex *index, const QpRecord *record);

/* Returns one of a model's textures, and decodes it on first use, as qp_image_of() does. */
QpImage qp_model_texture_image(const QpModel3d *model, int texture);

/* Returns whether any file has changed since it was loaded. Those load again on their next use. */
bool qp_models_and_images_invalidate_changed(void);
