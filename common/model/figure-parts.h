/* The <figure> of a card, which composes a 3D figure from parts. */
#pragma once

#include "model/record.h"

typedef struct {
    QpRecord record;
} QpFigureParts;

QP_DECLARE_RECORD(QpFigureParts, figure_parts)
