#include "document/needs.h"

static void find_needs(const QpIndex *source, const QpRecord *record, GHashTable *seen,
                       GPtrArray *needs)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind != QP_FIELD_REFERENCE ||
            qp_section_of(field->refers_to) != QP_SECTION_DEFINITIONS)
            continue;
        const QpRecord *needed =
            qp_index_look_up(source, field->refers_to, qp_record_string(record, field));
        if (needed != NULL && g_hash_table_add(seen, (gpointer)needed))
            g_ptr_array_add(needs, (gpointer)needed);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        find_needs(source, record->children->pdata[i], seen, needs);
}

void qp_bring_needs(QpLevel *target, const QpIndex *source, const QpRecord *record)
{
    g_autoptr(QpIndex) present = qp_index_new(target);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) needs = g_ptr_array_new();

    find_needs(source, record, seen, needs);
    for (guint i = 0; i < needs->len; i++) {
        const QpRecord *needed = needs->pdata[i];
        if (qp_index_find(present, needed->type, qp_record_id(needed)) < 0) {
            qp_level_append(target, qp_record_ref(needed));
            find_needs(source, needed, seen, needs);
        }
    }
}
