/* Works out which models and clips a game can ever show, so that its page carries only those. */
#pragma once

#include "model/level.h"

typedef struct {
    GHashTable *cards, *terrains; /* the ids that any record refers to */
    GHashTable *clips;            /* the names in any <clips> */
} QpModelUses;

QpModelUses qp_model_uses_new(void);
void qp_model_uses_clear(QpModelUses *self);

/* Notes what one of the game's files refers to. The level is not changed. */
void qp_model_uses_add(QpModelUses *self, QpLevel *level);

/* Takes the model file away from each of a level's own cards and terrains that nothing refers to.
 */
void qp_model_uses_remove_unused(const QpModelUses *self, QpLevel *level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpModelUses, qp_model_uses_clear)
