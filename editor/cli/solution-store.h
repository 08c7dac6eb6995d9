/*
 * Collects the solutions that `qipan solve --write` finds, and adds them to the files at the end.
 */
#pragma once

#include "analysis/solutions.h"
#include "formats/collection.h"

typedef struct QpSolutionStore QpSolutionStore;

/*
 * Returns an empty store. `always_adds` is as in QpAddSolutionOptions. A quiet store prints only
 * errors.
 */
QpSolutionStore *qp_solution_store_new(const QpCollection *collection, bool always_adds,
                                       bool is_quiet);
void qp_solution_store_free(QpSolutionStore *self);

/* Keeps a solution for the level at `index`. `setup` is that level as it was solved. */
void qp_solution_store_add(QpSolutionStore *self, guint index, const QpSetup *setup,
                           const QpRecord *solution);

/*
 * Adds the solutions to the files. It reads those again first, so edits made during the search are
 * kept. If any solution cannot be added, it prints why and returns false. `path` is the file that
 * the user named.
 */
bool qp_solution_store_write(QpSolutionStore *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSolutionStore, qp_solution_store_free)
