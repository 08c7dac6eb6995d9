/* The outlines of the emblems that cards show when they have no art. */
#pragma once

#include "render/look.h"

#include <cairo.h>

/* Adds an emblem to the path, within -1 to 1 on both axes, to be filled by the even-odd rule. */
void qp_emblem_trace(cairo_t *cr, QpEmblem emblem);
