/* Builds what lies around the board: the sea, the sky or a table. */
#pragma once

#include "render/decal.h"
#include "render/scene.h"

/* Returns a mesh of QpVertex in clip space, which fills the viewport with the theme's colours. */
GArray *qp_surround_backdrop(const QpThemeStyle *theme);

/* Adds what stays still on the backdrop: clouds in the sky, or the boards of a table. */
void qp_surround_add_details(GArray *decals, const QpScene *scene);

/* Adds the wavelets on the sea. */
void qp_surround_add_waves(GArray *decals, const QpScene *scene);
