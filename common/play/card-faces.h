/* Makes the faces of cards, and of the shapes in a tray. */
#pragma once

#include "render/face.h"
#include "rules/ruleset.h"

/* A card shows the stats that its game type uses. `game_type` is NULL in a library. */
QpFace *qp_face_for_card(const QpGameType *game_type, const QpIndex *index, const QpCard *card,
                         QpRgb colour);

/* Returns NULL for a shape that has no cell, or is too large. */
QpFace *qp_face_for_shape(const QpShape *shape, QpGridKind kind);
