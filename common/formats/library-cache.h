/*
 * Caches the last few libraries that each thread has parsed, since many levels include the same
 * one.
 */
#pragma once

#include "model/level.h"

/* Like qp_level_read(), but marks each record as coming from `path`. */
QpLevel *qp_library_read(GBytes *bytes, const char *path, QpProblems *problems);
