#pragma once

#include "cli/report.h"

/* Adds to the report every level in a file, or under a folder. */
void qp_validate_paths(const char *const *paths, QpReview review, QpReport *report);
