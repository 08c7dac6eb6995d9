#include "model/dependencies.h"

#include "model/rewrite-references.h"

static void add_named_by(const QpIndex *index, const QpRecord *record, GHashTable *seen,
                         GPtrArray *needs)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind != QP_FIELD_REFERENCE ||
            qp_section_of(field->refers_to) != QP_SECTION_DEFINITIONS)
            continue;
        const char *id = qp_record_string(record, field);
        const QpRecord *needed = qp_index_look_up(index, field->refers_to, id);
        needed = needed != NULL ? needed : qp_index_look_up(index, field->or_to, id);
        if (needed != NULL && g_hash_table_add(seen, (gpointer)needed))
            g_ptr_array_add(needs, (gpointer)needed);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        add_named_by(index, record->children->pdata[i], seen, needs);
}

void qp_find_needs(const QpIndex *index, const QpRecord *record, GPtrArray *needs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint next = 0;

    while (next < needs->len)
        g_hash_table_add(seen, needs->pdata[next++]);
    add_named_by(index, record, seen, needs);
    while (next < needs->len)
        add_named_by(index, needs->pdata[next++], seen, needs);
}

GPtrArray *qp_find_needs_of_all(const QpIndex *index, const GPtrArray *records)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *needs = g_ptr_array_new();

    for (guint i = 0; i < records->len; i++)
        add_named_by(index, records->pdata[i], seen, needs);
    for (guint next = 0; next < needs->len; next++)
        add_named_by(index, needs->pdata[next], seen, needs);
    return needs;
}

GPtrArray *qp_find_needs_of_level(const QpIndex *index, const QpLevel *level)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();

    for (QpSection section = QP_SECTION_LEGEND; section <= QP_SECTION_AIMS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++)
            g_ptr_array_add(records, (gpointer)qp_level_get(level, section, i));
    }
    return qp_find_needs_of_all(index, records);
}

void qp_add_missing(QpLevel *target, const GPtrArray *needs)
{
    g_autoptr(QpIndex) present = qp_index_new(target);

    for (guint i = 0; i < needs->len; i++) {
        const QpRecord *needed = needs->pdata[i];
        if (qp_index_find(present, needed->type, qp_record_id(needed)) < 0)
            qp_level_append(target, qp_record_detach(needed));
    }
}
