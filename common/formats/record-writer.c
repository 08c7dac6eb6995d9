#include "formats/record-writer.h"

#include "base/text.h"
#include "formats/xml-escape.h"
#include "model/translation.h"

#include <string.h>

static void indent(GString *out, int depth)
{
    for (int i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

/* Writes the foreign nodes from index `first` that came before `offset`. Returns the next index. */
static guint write_foreign_nodes_until(GString *out, const GArray *nodes, guint first, gsize offset,
                                       int depth)
{
    guint i = first;
    for (; i < nodes->len && g_array_index(nodes, QpForeignNode, i).offset <= offset; i++) {
        indent(out, depth);
        g_string_append_printf(out, "%s\n", g_array_index(nodes, QpForeignNode, i).xml);
    }
    return i;
}

static void write_foreign_nodes(GString *out, const GArray *nodes, int depth)
{
    write_foreign_nodes_until(out, nodes, 0, G_MAXSIZE, depth);
}

/* Writes a start tag without its closing ">". */
static void begin_tag(GString *out, const QpRecord *record, int depth)
{
    if (record->foreign_xml != NULL)
        write_foreign_nodes(out, record->foreign_xml->before, depth);
    indent(out, depth);
    g_string_append(g_string_append_c(out, '<'), record->type->element);

    g_autoptr(GString) value = g_string_new(NULL);
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (qp_record_has(record, field)) {
            qp_record_format(record, field, g_string_truncate(value, 0));
            qp_xml_append_attribute(out, NULL, field->name, value->str);
        }
    }
    if (record->foreign_xml != NULL)
        g_string_append(out, record->foreign_xml->attributes->str);
}

static void end_tag(GString *out, const QpRecord *record)
{
    g_string_append_printf(out, "</%s>\n", record->type->element);
}

static bool has_foreign_nodes_inside(const QpRecord *record)
{
    return record->foreign_xml != NULL && record->foreign_xml->inside->len > 0;
}

void qp_record_write_start(GString *out, const QpRecord *record, int depth)
{
    begin_tag(out, record, depth);
    g_string_append(out, ">\n");
    for (guint i = 0; i < qp_record_n_translations(record); i++)
        qp_record_write(out, record->translations->pdata[i], NULL, depth + 1);
}

void qp_record_write_end(GString *out, const QpRecord *record, int depth)
{
    if (record->foreign_xml != NULL)
        write_foreign_nodes(out, record->foreign_xml->inside, depth + 1);
    indent(out, depth);
    end_tag(out, record);
    if (record->foreign_xml != NULL)
        write_foreign_nodes(out, record->foreign_xml->after, depth);
}

static void write_inline(GString *out, const QpRecord *record, QpSpan text, int depth)
{
    begin_tag(out, record, depth);
    if (text.length == 0 && !has_foreign_nodes_inside(record)) {
        g_string_append(out, "/>\n");
        return;
    }
    qp_xml_append_text(g_string_append_c(out, '>'), text.start, text.length);
    for (guint i = 0; has_foreign_nodes_inside(record) && i < record->foreign_xml->inside->len; i++)
        g_string_append(out, g_array_index(record->foreign_xml->inside, QpForeignNode, i).xml);
    end_tag(out, record);
}

static void write_lines(GString *out, const QpRecord *record, const char *text, int depth)
{
    guint next_node = 0;
    QpSpan line;

    qp_record_write_start(out, record, depth);
    for (const char *cursor = text; qp_text_next_line(&cursor, &line);) {
        if (line.length == 0)
            continue;
        if (has_foreign_nodes_inside(record)) {
            next_node = write_foreign_nodes_until(out, record->foreign_xml->inside, next_node,
                                                  (gsize)(line.start - text), depth + 1);
        }
        indent(out, depth + 1);
        qp_xml_append_text(out, line.start, line.length);
        g_string_append_c(out, '\n');
    }
    if (has_foreign_nodes_inside(record))
        write_foreign_nodes_until(out, record->foreign_xml->inside, next_node, G_MAXSIZE,
                                  depth + 1);
    indent(out, depth);
    end_tag(out, record);
}

/* Finds the only line that is not blank. Returns false if there are several. */
static bool find_only_line(const char *text, QpSpan *only)
{
    QpSpan line;
    *only = (QpSpan){text, 0};
    while (qp_text_next_line(&text, &line)) {
        if (line.length > 0 && only->length > 0)
            return false;
        if (line.length > 0)
            *only = line;
    }
    return true;
}

void qp_record_write(GString *out, const QpRecord *record, const char *text, int depth)
{
    if (qp_record_n_children(record) > 0 || record->translations != NULL) {
        qp_record_write_start(out, record, depth);
        for (guint i = 0; i < qp_record_n_children(record); i++)
            qp_record_write(out, record->children->pdata[i], NULL, depth + 1);
        qp_record_write_end(out, record, depth);
        return;
    }

    text = text != NULL ? text : "";
    QpSpan only = {text, strlen(text)};

    if (record->type->content == QP_CONTENT_INLINE ||
        (!has_foreign_nodes_inside(record) && find_only_line(text, &only)))
        write_inline(out, record, only, depth);
    else
        write_lines(out, record, text, depth);
}

bool qp_record_has_foreign_xml(const QpRecord *record)
{
    bool has_any = record->foreign_xml != NULL;

    for (guint i = 0; i < qp_record_n_children(record); i++)
        has_any |= qp_record_has_foreign_xml(record->children->pdata[i]);
    return has_any;
}
