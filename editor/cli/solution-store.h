/* What `qipan solve --write` has found, until it adds that to the files at the end. */
#pragma once

#include "analysis/solutions.h"
#include "formats/collection.h"

typedef struct QpSolutionStore QpSolutionStore;

/* `always_adds` is as in QpEnterOptions. A quiet store prints only errors. */
QpSolutionStore *qp_solution_store_new(const QpCollection *collection, bool always_adds,
                                       bool is_quiet);
void qp_solution_store_free(QpSolutionStore *self);

/* `setup` is the level at `index`, as it was solved. */
void qp_solution_store_add(QpSolutionStore *self, guint index, const QpSetup *setup,
                           const QpRecord *solution);

/*
 * Reads the files again, so that edits made during the search stay, and adds the solutions. Returns
 * false, after saying why, if any could not be added. `path` is what the user named.
 */
bool qp_solution_store_write(QpSolutionStore *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSolutionStore, qp_solution_store_free)
