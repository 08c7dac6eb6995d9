#include "model/rewrite-references.h"

#include "model/assets.h"

#include <string.h>

static QpRecord *own_copy(QpRecord **copy, const QpRecord *record)
{
    if (*copy == NULL)
        *copy = qp_record_copy_to_edit(record);
    return *copy;
}

QpRecord *qp_record_rewrite_strings(const QpRecord *record, QpStringRewriter rewrite,
                                    gconstpointer data)
{
    QpRecord *copy = NULL;

    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (!qp_field_holds_string(field) || qp_record_string(record, field) == NULL)
            continue;
        g_autofree char *text = rewrite(record, field, data);
        g_autofree char *path = text != NULL && qp_record_href(record, field) != NULL
                                    ? qp_field_text_for_path(field, text)
                                    : NULL;
        if (text != NULL)
            qp_record_set_string(G_STRUCT_MEMBER_P(own_copy(&copy, record), field->offset),
                                 path != NULL ? path : text);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        QpRecord *child = qp_record_rewrite_strings(record->children->pdata[i], rewrite, data);
        if (child != record->children->pdata[i])
            qp_record_replace_child(own_copy(&copy, record), i, child);
        else
            qp_record_unref(child);
    }
    return copy != NULL ? copy : qp_record_ref(record);
}

typedef struct {
    QpStringRewriter rewrite;
    gconstpointer data;
} Job;

static QpRecord *rewrite_one(const QpRecord *record, gpointer data)
{
    const Job *job = data;
    return qp_record_rewrite_strings(record, job->rewrite, job->data);
}

void qp_level_rewrite_strings(QpLevel *level, QpStringRewriter rewrite, gconstpointer data)
{
    qp_level_map_all(level, rewrite_one, &(Job){rewrite, data});
}

/*
 * Moves each node to the same line and column of the new text. Nodes are sorted by offset, so one
 * pass is enough.
 */
static void follow_lines(GArray *nodes, const char *old_text, const char *new_text)
{
    const char *old_line = old_text;
    const char *new_line = new_text;

    for (guint i = 0; i < nodes->len; i++) {
        QpForeignNode *node = &g_array_index(nodes, QpForeignNode, i);
        for (const char *end;
             (end = strchr(old_line, '\n')) != NULL && (gsize)(end - old_text) < node->offset;) {
            old_line = end + 1;
            new_line = strchr(new_line, '\n') + 1;
        }
        gsize column = node->offset - (gsize)(old_line - old_text);
        node->offset = (gsize)(new_line - new_text) + MIN(column, strcspn(new_line, "\n"));
    }
}

QpRecord *qp_record_with_text(const QpRecord *record, const char *text)
{
    QpRecord *copy = qp_record_copy(record);

    qp_record_set_string(&copy->text, text);
    if (record->foreign_xml != NULL) {
        qp_foreign_xml_unref(copy->foreign_xml);
        copy->foreign_xml = qp_foreign_xml_copy(record->foreign_xml);
        follow_lines(copy->foreign_xml->inside, record->text, text);
    }
    return copy;
}

QpRecord *qp_record_detach(const QpRecord *record)
{
    QpRecord *copy = qp_record_copy_to_edit(record);

    copy->file = NULL;
    copy->line = 0;
    g_clear_pointer(&copy->foreign_xml, qp_foreign_xml_unref);
    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_replace_child(copy, i, qp_record_detach(record->children->pdata[i]));
    return copy;
}
