/* Many levels include one library, so each thread remembers the last few that it has parsed. */
#pragma once

#include "model/level.h"

/* As qp_level_read(), but each record knows that it came from `path`. */
QpLevel *qp_library_read(GBytes *bytes, const char *path, QpProblems *problems);
