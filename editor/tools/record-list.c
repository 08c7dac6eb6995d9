#include "tools/record-list.h"

typedef struct {
    QpRecord *record;
    QpRecordPath path;
} Entry;

static void free_entry(gpointer entry)
{
    qp_record_unref(((Entry *)entry)->record);
    g_free(entry);
}

static void add_entry(GPtrArray *entries, const QpRecord *record, QpRecordPath path)
{
    g_ptr_array_add(entries, g_memdup2(&(Entry){qp_record_ref(record), path}, sizeof(Entry)));
}

static gboolean is_same_record(gconstpointer a, gconstpointer b)
{
    const QpRecord *first = ((const Entry *)a)->record;
    const QpRecord *second = ((const Entry *)b)->record;

    return first == second || (qp_record_id(first) != NULL &&
                               g_strcmp0(qp_record_id(first), qp_record_id(second)) == 0);
}

static void add_section(GPtrArray *entries, const QpLevel *level, const QpRecordType *type,
                        QpSection section)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        if (qp_level_get(level, section, i)->type == type)
            add_entry(entries, qp_level_get(level, section, i), (QpRecordPath){section, 1, {i}});
    }
}

guint qp_record_list_update_first(GListStore *store, const QpLevel *level, const QpRecordType *type,
                                  guint limit)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_entry);
    const QpRecord *attributes = &qp_level_attributes(level)->record;

    if (attributes->type == type)
        add_entry(entries, attributes, QP_ATTRIBUTES_PATH);
    add_section(entries, level, type, qp_section_of(type));
    add_section(entries, level, type, QP_SECTION_INCLUDED);

    guint count = entries->len;
    g_ptr_array_set_size(entries, (int)MIN(count, limit));
    qp_list_store_update(store, entries, is_same_record, free_entry);
    return count;
}

void qp_record_list_update(GListStore *store, const QpLevel *level, const QpRecordType *type)
{
    qp_record_list_update_first(store, level, type, G_MAXUINT);
}

void qp_record_list_set(GListStore *store, const GPtrArray *records)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();

    for (guint i = 0; i < records->len; i++)
        add_entry(entries, records->pdata[i], (QpRecordPath){0});
    qp_list_store_update(store, entries, is_same_record, free_entry);
}

const QpRecord *qp_record_list_item_record(QpListItem *item)
{
    return item != NULL ? ((const Entry *)qp_list_item_value(item))->record : NULL;
}

const QpRecordPath *qp_record_list_item_path(QpListItem *item)
{
    return item != NULL ? &((const Entry *)qp_list_item_value(item))->path : NULL;
}

int qp_record_list_find(GListStore *store, const QpRecord *record)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(store)); i++) {
        g_autoptr(QpListItem) item = g_list_model_get_item(G_LIST_MODEL(store), i);
        if (qp_record_list_item_record(item) == record)
            return (int)i;
    }
    return -1;
}
