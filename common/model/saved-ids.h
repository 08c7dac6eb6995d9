/*
 * The ids by which players' saved progress refers to a level's definitions. When a definition is
 * renamed, its `saved-as` attribute keeps its first id, so that progress stays valid.
 */
#pragma once

#include "model/index.h"

typedef struct QpSavedIds QpSavedIds;

QpSavedIds *qp_saved_ids_new(const QpIndex *index);
void qp_saved_ids_free(QpSavedIds *self);

/*
 * Returns the `saved-as` of a definition, or else its id. If that id is another definition's
 * `saved-as`, a number is added to keep the two apart.
 */
const char *qp_saved_ids_get(const QpSavedIds *self, const QpRecordType *type, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSavedIds, qp_saved_ids_free)
