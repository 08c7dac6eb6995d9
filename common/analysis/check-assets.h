/* Reports the images, models and sounds that a level names but that cannot be loaded. */
#pragma once

#include "model/level.h"

void qp_check_assets(const QpLevel *level, QpProblems *problems);
