#include "formats/model-uses.h"

#include "model/assets.h"
#include "model/clip-names.h"
#include "model/rewrite-references.h"

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

QpModelUses qp_model_uses_new(void)
{
    return (QpModelUses){new_set(), new_set(), new_set()};
}

void qp_model_uses_clear(QpModelUses *self)
{
    g_clear_pointer(&self->cards, g_hash_table_unref);
    g_clear_pointer(&self->terrains, g_hash_table_unref);
    g_clear_pointer(&self->clips, g_hash_table_unref);
}

/* Returns NULL for a type that has no model. */
static GHashTable *ids_of(const QpModelUses *self, const QpRecordType *type)
{
    return type == &qp_card_type ? self->cards : type == &qp_terrain_type ? self->terrains : NULL;
}

static char *note_string(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const QpModelUses *self = data;
    GHashTable *set =
        qp_as_clip_names(record) != NULL ? self->clips : ids_of(self, field->refers_to);

    if (set != NULL && qp_record_string(record, field) != NULL)
        g_hash_table_add(set, g_strdup(qp_record_string(record, field)));
    return NULL;
}

void qp_model_uses_add(QpModelUses *self, QpLevel *level)
{
    qp_level_rewrite_strings(level, note_string, self);
}

void qp_model_uses_remove_unused(const QpModelUses *self, QpLevel *level)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_DEFINITIONS, i);
        const QpField *field = qp_record_type_find_field(record->type, "model");
        GHashTable *used = ids_of(self, record->type);
        if (used == NULL || qp_record_href(record, field) == NULL ||
            g_hash_table_contains(used, qp_record_id(record)))
            continue;

        QpRecord *copy = qp_record_copy(record);
        qp_record_reset(copy, field);
        qp_level_replace(level, i, copy);
    }
}
