/* Checks each library of a game by itself, once, however many levels include it. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

typedef struct QpLibraryCheck QpLibraryCheck;

QpLibraryCheck *qp_library_check_new(void);
void qp_library_check_free(QpLibraryCheck *self);

/* Leaves out a library that is checked in some other way. Call it before adding any. */
void qp_library_check_skip(QpLibraryCheck *self, const char *path);

/* Adds the libraries that a level includes. */
void qp_library_check_add(QpLibraryCheck *self, const QpLevel *level);

/* Adds the warnings of those, and of the ones that they include. Each names its library's file. */
void qp_library_check_run(QpLibraryCheck *self, QpProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpLibraryCheck, qp_library_check_free)
