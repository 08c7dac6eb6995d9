/* Finds the levels under some paths, and validates them on several threads. */
#pragma once

#include "cli/report.h"

/*
 * Adds the results to `report` in the order of the paths, whatever the number of threads. `n_jobs`
 * is that number, or 0 for one for each processor.
 */
void qp_check_paths(const char *const *paths, QpValidateOptions validation, guint n_jobs,
                    QpValidationReport *report);
