/* The levels that are compiled into the programs. */
#pragma once

#include "model/level.h"

/* QpLevel, in the order to offer them. */
GPtrArray *qp_samples_load(void);
