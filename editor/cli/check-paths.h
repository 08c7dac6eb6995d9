/* Finds the levels under some paths, and checks them on several threads. */
#pragma once

#include "cli/report.h"

/* Adds to the report in the order of the paths, for any `n_jobs`. That is 0 for every processor. */
void qp_check_paths(const char *const *paths, QpValidateOptions validation, guint n_jobs,
                    QpValidationReport *report);
