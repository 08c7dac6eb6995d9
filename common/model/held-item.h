/* A <holds> of a card, which says what its model has in one slot, such as a hand. */
#pragma once

#include "model/record.h"

typedef struct {
    QpRecord record;
    char *slot;
    char *item; /* or NULL for nothing */
} QpHeldItem;

QP_DECLARE_RECORD(QpHeldItem, held_item)

/* Returns the card's first <holds> for a slot, or NULL. */
const QpHeldItem *qp_held_item_in(const QpRecord *card, const char *slot);
