/*
 * The ids under which players' progress knows a level's definitions. A definition keeps its first
 * id there, in `saved-as`, however often it is renamed.
 */
#pragma once

#include "model/index.h"

typedef struct QpSavedIds QpSavedIds;

QpSavedIds *qp_saved_ids_new(const QpIndex *index);
void qp_saved_ids_free(QpSavedIds *self);

/*
 * The `saved-as` of a definition, or else its id. No two of a type get the same: one that reuses
 * what another is saved as gets a number added.
 */
const char *qp_saved_ids_get(const QpSavedIds *self, const QpRecordType *type, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSavedIds, qp_saved_ids_free)
