/* Finds the clip of a model that shows a motion, by the names that artists give to clips. */
#pragma once

#include "formats/model-3d.h"

/* Returns a position in the model's clips, or -1. */
int qp_clip_matching(const QpModel3d *model, QpMotion motion);
