#include "model/dependencies.h"

#include "model/rewrite-references.h"

static void add_named_by(const QpIndex *index, const QpRecord *record, GHashTable *seen,
                         GPtrArray *dependencies)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind != QP_FIELD_REFERENCE ||
            qp_section_of(field->refers_to) != QP_SECTION_DEFINITIONS)
            continue;
        const char *id = qp_record_string(record, field);
        const QpRecord *needed = qp_index_look_up(index, field->refers_to, id);
        needed = needed != NULL ? needed : qp_index_look_up(index, field->or_to, id);
        if (needed != NULL && g_hash_table_add(seen, (gpointer)needed))
            g_ptr_array_add(dependencies, (gpointer)needed);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        add_named_by(index, record->children->pdata[i], seen, dependencies);
}

void qp_find_dependencies(const QpIndex *index, const QpRecord *record, GPtrArray *dependencies)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint next = 0;

    while (next < dependencies->len)
        g_hash_table_add(seen, dependencies->pdata[next++]);
    add_named_by(index, record, seen, dependencies);
    while (next < dependencies->len)
        add_named_by(index, dependencies->pdata[next++], seen, dependencies);
}

GPtrArray *qp_find_dependencies_of_all(const QpIndex *index, const GPtrArray *records)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *dependencies = g_ptr_array_new();

    for (guint i = 0; i < records->len; i++)
        add_named_by(index, records->pdata[i], seen, dependencies);
    for (guint next = 0; next < dependencies->len; next++)
        add_named_by(index, dependencies->pdata[next], seen, dependencies);
    return dependencies;
}

/* An award is for later levels, and terrain that is only in the legend is on no cell. */
static bool is_in_play(const QpLevel *level, QpSection section, const QpRecord *record)
{
    if (section == QP_SECTION_LEGEND)
        return qp_board_holds(qp_level_board(level), ((const QpLegend *)record)->symbol);
    return qp_as_award(record) == NULL;
}

static GPtrArray *find_for_level(const QpIndex *index, const QpLevel *level, bool only_in_play)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();

    for (QpSection section = QP_SECTION_LEGEND; section <= QP_SECTION_SCENARIO; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++) {
            const QpRecord *record = qp_level_get(level, section, i);
            if (!only_in_play || is_in_play(level, section, record))
                g_ptr_array_add(records, (gpointer)record);
        }
    }
    return qp_find_dependencies_of_all(index, records);
}

GPtrArray *qp_find_dependencies_of_level(const QpIndex *index, const QpLevel *level)
{
    return find_for_level(index, level, false);
}

GPtrArray *qp_find_definitions_in_play(const QpIndex *index, const QpLevel *level)
{
    return find_for_level(index, level, true);
}

void qp_add_missing_definitions(QpLevel *target, const GPtrArray *dependencies)
{
    g_autoptr(QpIndex) present = qp_index_new(target);

    for (guint i = 0; i < dependencies->len; i++) {
        const QpRecord *needed = dependencies->pdata[i];
        if (qp_index_find(present, needed->type, qp_record_id(needed)) < 0)
            qp_level_append(target, qp_record_detach(needed));
    }
}
