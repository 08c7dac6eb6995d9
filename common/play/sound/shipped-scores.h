/* The scores of the shipped music. */
#pragma once

#include "model/theme.h"
#include "play/sound/score.h"

const QpScore *qp_shipped_score(QpMusic music);
