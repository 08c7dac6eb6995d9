#include "formats/xml-edit.h"

#include "formats/xml-escape.h"
#include "formats/xml-stream.h"

#include <string.h>

#define SPACES " \t\r\n"

QpTextFile *qp_xml_edit_open(GBytes *bytes, GError **error)
{
    g_autofree char *declared = qp_xml_declared_encoding(bytes);
    return qp_text_file_new(bytes, declared != NULL ? declared : "UTF-8", NULL, error);
}

static const char *after(const char *text, const char *ending)
{
    const char *found = strstr(text, ending);
    return found != NULL ? found + strlen(ending) : text + strlen(text);
}

/* Skips the tag, comment or declaration at `at`. In a DOCTYPE it stops at the internal subset. */
static const char *skip_markup(const char *at)
{
    static const char *const pairs[][2] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};

    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (strncmp(at, pairs[i][0], strlen(pairs[i][0])) == 0)
            return after(at + strlen(pairs[i][0]), pairs[i][1]);
    }
    for (at += strcspn(at, "\"'>["); *at == '"' || *at == '\''; at += strcspn(at, "\"'>["))
        at = after(at + 1, *at == '"' ? "\"" : "'");
    return at + (*at != '\0');
}

GArray *qp_xml_edit_children(const QpTextFile *file, const QpXmlElement *parent)
{
    GArray *children = g_array_new(FALSE, FALSE, sizeof(QpXmlElement));
    const char *text = file->text;
    const char *end = text + (parent != NULL ? parent->content_end : file->length);
    const char *at = text + (parent != NULL ? parent->content_start : 0);
    QpXmlElement child = {0};
    int depth = 0;

    while ((at = memchr(at, '<', (gsize)(end - at))) != NULL) {
        const char *tag = at;
        at = skip_markup(tag);
        at = MIN(at, end);
        if (tag[1] == '!' || tag[1] == '?')
            continue;

        bool closes = tag[1] == '/';
        if (!closes && depth == 0)
            child = (QpXmlElement){(gsize)(tag - text), (gsize)(at - text),
                                   .name = {tag + 1, strcspn(tag + 1, SPACES "/>")}};
        depth += closes ? -1 : at[-2] != '/';
        if (depth == 0) {
            child.content_end = (gsize)((closes ? tag : at) - text);
            child.end = (gsize)(at - text);
            g_array_append_val(children, child);
        }
    }
    return children;
}

static bool span_is(QpSpan span, const char *text)
{
    return span.length == strlen(text) && g_ascii_strncasecmp(span.start, text, span.length) == 0;
}

bool qp_xml_element_is(const QpXmlElement *self, const char *name)
{
    return span_is(self->name, name);
}

/* Queues a replacement. Characters that the file's encoding lacks become character references. */
static void replace(QpTextFile *file, const char *start, const char *end, const char *xml)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (const char *at = xml; *at != '\0'; at = g_utf8_next_char(at)) {
        char character[8] = {0};
        g_utf8_strncpy(character, at, 1);
        if ((guchar)*at < 0x80 || qp_text_file_can_hold(file, character))
            g_string_append(text, character);
        else
            g_string_append_printf(text, "&#%u;", g_utf8_get_char(at));
    }
    qp_text_file_replace(file, (gsize)(start - file->text), (gsize)(end - file->text), text->str);
}

void qp_xml_edit_set_attribute(QpTextFile *file, const QpXmlElement *element, const char *name,
                               const char *value)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    const char *at = element->name.start + element->name.length;

    if (value != NULL)
        qp_xml_append_attribute(xml, NULL, name, value);
    for (const char *word; strchr("/>", *(word = at + strspn(at, SPACES))) == NULL;) {
        const char *quote = word + strcspn(word, "\"'");
        const char *end = after(quote + 1, *quote == '"' ? "\"" : "'");
        if (span_is((QpSpan){word, strcspn(word, SPACES "=")}, name)) {
            replace(file, value != NULL ? word : at, end, qp_text_skip_space(xml->str));
            return;
        }
        at = end;
    }
    replace(file, at, at, xml->str);
}

void qp_xml_edit_set_text(QpTextFile *file, const QpXmlElement *element, const char *text)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    bool is_empty_tag = element->content_start == element->end;

    qp_xml_append_text(xml, text, strlen(text));
    if (is_empty_tag)
        g_string_append_printf(g_string_prepend_c(xml, '>'), "</%.*s>", (int)element->name.length,
                               element->name.start);
    replace(file, file->text + element->content_start - (is_empty_tag ? strlen("/>") : 0),
            file->text + element->content_end, xml->str);
}

/*
 * Returns the start of the line, if only indentation lies between that and `offset`; otherwise
 * NULL.
 */
static const char *find_indentation(const QpTextFile *file, gsize offset)
{
    const char *at = file->text + offset;

    while (at > file->text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at == file->text || at[-1] == '\n' || at[-1] == '\r' ? at : NULL;
}

void qp_xml_edit_remove(QpTextFile *file, const QpXmlElement *element)
{
    const char *line = find_indentation(file, element->start);
    const char *end = file->text + element->end;

    if (line != NULL && strchr("\r\n", end[strspn(end, " \t")]) != NULL)
        replace(file, line, qp_line_after(end), "");
    else
        replace(file, file->text + element->start, end, "");
}

void qp_xml_edit_insert(QpTextFile *file, gsize offset, const QpXmlElement *sibling,
                        const char *xml)
{
    const char *line = find_indentation(file, offset);
    if (line == NULL) {
        replace(file, file->text + offset, file->text + offset, xml);
        return;
    }

    const char *model = find_indentation(file, sibling->start);
    model = model != NULL ? model : line;
    g_autofree char *whole = g_strdup_printf("%.*s%s\n", (int)strspn(model, " \t"), model, xml);
    replace(file, line, line, whole);
}
