/* What is printed on a card. */
#pragma once

#include "model/index.h"
#include "render/art/face.h"

QpFace *qp_face_for_card(const QpIndex *index, const QpCard *card, QpRgb colour);
