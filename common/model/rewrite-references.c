#include "model/rewrite-references.h"

#include <string.h>

static QpRecord *own_copy(QpRecord **copy, const QpRecord *record)
{
    if (*copy == NULL)
        *copy = qp_record_copy_to_edit(record);
    return *copy;
}

QpRecord *qp_record_respell(const QpRecord *record, QpRespeller respell, gconstpointer data)
{
    QpRecord *copy = NULL;

    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (!qp_field_holds_string(field) || qp_record_string(record, field) == NULL)
            continue;
        g_autofree char *text = respell(record, field, data);
        if (text != NULL)
            qp_record_set_string(G_STRUCT_MEMBER_P(own_copy(&copy, record), field->offset), text);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        QpRecord *child = qp_record_respell(record->children->pdata[i], respell, data);
        if (child != record->children->pdata[i])
            qp_record_replace_child(own_copy(&copy, record), i, child);
        else
            qp_record_unref(child);
    }
    return copy != NULL ? copy : qp_record_ref(record);
}

typedef struct {
    QpRespeller respell;
    gconstpointer data;
} Job;

static QpRecord *respell_one(const QpRecord *record, gpointer data)
{
    const Job *job = data;
    return qp_record_respell(record, job->respell, job->data);
}

void qp_level_respell(QpLevel *level, QpRespeller respell, gconstpointer data)
{
    qp_level_set_heading(
        level, (QpHeading *)qp_record_respell(&qp_level_heading(level)->record, respell, data));
    for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
        if (section != QP_SECTION_INCLUDED)
            qp_level_map(level, section, respell_one, &(Job){respell, data});
    }
}

/* Notes come in the order of their offsets, so both texts are walked once. */
static void follow_lines(GArray *notes, const char *old_text, const char *new_text)
{
    const char *old_line = old_text;
    const char *new_line = new_text;

    for (guint i = 0; i < notes->len; i++) {
        QpNote *note = &g_array_index(notes, QpNote, i);
        for (const char *end;
             (end = strchr(old_line, '\n')) != NULL && (gsize)(end - old_text) < note->offset;) {
            old_line = end + 1;
            new_line = strchr(new_line, '\n') + 1;
        }
        gsize column = note->offset - (gsize)(old_line - old_text);
        note->offset = (gsize)(new_line - new_text) + MIN(column, strcspn(new_line, "\n"));
    }
}

QpRecord *qp_record_with_text(const QpRecord *record, const char *text)
{
    QpRecord *copy = qp_record_copy(record);

    qp_record_set_string(&copy->text, text);
    if (record->markup != NULL) {
        qp_markup_unref(copy->markup);
        copy->markup = qp_markup_copy(record->markup);
        follow_lines(copy->markup->inside, record->text, text);
    }
    return copy;
}

QpRecord *qp_record_detach(const QpRecord *record)
{
    QpRecord *copy = qp_record_copy_to_edit(record);

    copy->file = NULL;
    copy->line = 0;
    g_clear_pointer(&copy->markup, qp_markup_unref);
    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_replace_child(copy, i, qp_record_detach(record->children->pdata[i]));
    return copy;
}
