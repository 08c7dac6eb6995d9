/* Checks each library of a campaign once, however many levels include it. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

typedef struct QpLibraryCheck QpLibraryCheck;

QpLibraryCheck *qp_library_check_new(void);
void qp_library_check_free(QpLibraryCheck *self);

/* Excludes a library that the caller checks itself. Call this before adding any level. */
void qp_library_check_skip(QpLibraryCheck *self, const char *path);

/* Adds the libraries that a level includes. */
void qp_library_check_add(QpLibraryCheck *self, const QpLevel *level);

/*
 * Reports the warnings of the added libraries and of those that they include, each with its file.
 */
void qp_library_check_run(QpLibraryCheck *self, QpProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpLibraryCheck, qp_library_check_free)
