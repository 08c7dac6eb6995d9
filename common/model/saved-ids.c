#include "model/saved-ids.h"

#include "base/text.h"

static const QpRecordType *const definition_types[] = {
    &qp_terrain_type, &qp_skill_type, &qp_card_type, &qp_shape_type, &qp_deck_type};

struct QpSavedIds {
    GHashTable *by_id[G_N_ELEMENTS(definition_types)]; /* id → saved id, for each type */
};

static char *spare_id(const QpIndex *index, const QpNamed *named, GHashTable *taken)
{
    char *id = g_strdup(named->id);

    for (int number = 2; g_hash_table_contains(taken, id) ||
                         (number > 2 && qp_index_find(index, named->record.type, id) >= 0);
         number++) {
        g_free(id);
        id = qp_text_numbered(named->id, number);
    }
    return id;
}

static GHashTable *assign(const QpIndex *index, const QpRecordType *type)
{
    GHashTable *by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; i < qp_index_count(index, type); i++) {
        const QpNamed *named = qp_index_get(index, type, i);
        if (named->saved_as != NULL && g_hash_table_add(taken, named->saved_as))
            g_hash_table_insert(by_id, g_strdup(named->id), g_strdup(named->saved_as));
    }
    for (int i = 0; i < qp_index_count(index, type); i++) {
        const QpNamed *named = qp_index_get(index, type, i);
        if (!g_hash_table_contains(by_id, named->id) && g_hash_table_contains(taken, named->id))
            g_hash_table_insert(by_id, g_strdup(named->id), spare_id(index, named, taken));
    }
    return by_id;
}

QpSavedIds *qp_saved_ids_new(const QpIndex *index)
{
    QpSavedIds *self = g_new(QpSavedIds, 1);

    for (gsize i = 0; i < G_N_ELEMENTS(definition_types); i++)
        self->by_id[i] = assign(index, definition_types[i]);
    return self;
}

void qp_saved_ids_free(QpSavedIds *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(definition_types); i++)
        g_hash_table_unref(self->by_id[i]);
    g_free(self);
}

const char *qp_saved_ids_get(const QpSavedIds *self, const QpRecordType *type, const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(definition_types); i++) {
        if (definition_types[i] == type && g_hash_table_contains(self->by_id[i], id))
            return g_hash_table_lookup(self->by_id[i], id);
    }
    return id;
}
