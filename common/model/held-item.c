#include "model/held-item.h"

#include "model/fields.h"

static const QpField fields[] = {
    {FIELD(QpHeldItem, slot, TEXT), .required = true},
    {FIELD(QpHeldItem, item, TEXT)},
    {NULL},
};
const QpRecordType qp_held_item_type = {"holds", sizeof(QpHeldItem), fields, .is_only_look = true};

const QpHeldItem *qp_held_item_in(const QpRecord *card, const char *slot)
{
    for (guint i = 0; i < qp_record_n_children(card); i++) {
        const QpHeldItem *held = qp_as_held_item(card->children->pdata[i]);
        if (held != NULL && g_strcmp0(held->slot, slot) == 0)
            return held;
    }
    return NULL;
}
