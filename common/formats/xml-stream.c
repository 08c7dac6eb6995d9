#include "formats/xml-stream.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "formats/xml-escape.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

/* How libxml2 lays out each attribute and namespace declaration in its arrays. */
typedef struct {
    const char *name, *prefix, *uri, *value, *value_end;
} SaxAttribute;

typedef struct {
    const char *prefix, *uri;
} SaxNamespace;

typedef struct {
    const QpXmlHandler *handler;
    gpointer data;
    QpProblems *problems;
    xmlParserCtxt *parser;

    const char *start, *unread, *end;
    int skipped_lines;
    bool stopped;
    int depth;
    const char *root_uri;                 /* the root's namespace, or NULL */
    int namespaces[QP_MAX_XML_DEPTH + 1]; /* how many are in force at each depth */

    GArray *attributes;
    GString *xml;      /* the foreign attributes or the note being put together */
    int foreign_depth; /* the depth of the outermost open foreign element, or 0 */
    bool tag_unclosed; /* whether that note ends in a start tag that still lacks its ">" */
} Stream;

static int current_line(const Stream *self)
{
    return xmlSAX2GetLineNumber(self->parser) + self->skipped_lines;
}

/* The parser stands at the end of a start tag, but people look for its beginning. */
static int tag_start_line(const Stream *self)
{
    const xmlParserInput *input = self->parser->input;
    int line = current_line(self);
    for (const xmlChar *at = input->cur; at > input->base && at[-1] != '<'; at--)
        line -= at[-1] == '\n';
    return line;
}

static void stop(Stream *self)
{
    self->stopped = true;
    xmlStopParser(self->parser);
}

/* Without entity substitution, which would open other files, "&" arrives as "&#38;". */
static char *decode_value(const char *start, const char *end)
{
    GString *value = g_string_sized_new((gsize)(end - start));
    for (const char *at = start; at < end; at += *at == '&' ? strlen("&#38;") : 1)
        g_string_append_c(value, *at);
    return g_string_free(value, FALSE);
}

static void append_namespaces(Stream *self, const SaxNamespace *namespaces, int count)
{
    for (int i = 0; i < count; i++) {
        const char *prefix = namespaces[i].prefix;
        const char *raw = namespaces[i].uri != NULL ? namespaces[i].uri : "";
        g_autofree char *uri = decode_value(raw, raw + strlen(raw));
        qp_xml_append_attribute(self->xml, prefix != NULL ? "xmlns" : NULL,
                                prefix != NULL ? prefix : "xmlns", uri);
    }
}

static void sort_out_attributes(Stream *self, const SaxAttribute *attributes, int count)
{
    g_array_set_size(self->attributes, 0);
    for (const SaxAttribute *given = attributes; count-- > 0; given++) {
        QpXmlAttribute attribute = {given->name, decode_value(given->value, given->value_end)};
        if (self->foreign_depth == 0 && given->uri == NULL) {
            g_array_append_val(self->attributes, attribute);
        } else {
            qp_xml_append_attribute(self->xml, given->prefix, given->name, attribute.value);
            g_free(attribute.value);
        }
    }
}

/* The buffer to write a note into: a new one, or the foreign element that it is part of. */
static GString *begin_note(Stream *self)
{
    if (self->foreign_depth == 0)
        g_string_truncate(self->xml, 0);
    else if (self->tag_unclosed)
        g_string_append_c(self->xml, '>');
    self->tag_unclosed = false;
    return self->xml;
}

static void end_note(Stream *self)
{
    if (self->foreign_depth == 0 && !self->stopped && self->handler->note != NULL)
        self->handler->note(self->data, self->xml->str, current_line(self));
}

/* libxml2 compares each of these with all the others, so their cost grows with the square. */
static bool is_overgrown(Stream *self, int n_attributes)
{
    if (n_attributes > QP_MAX_XML_ATTRIBUTES)
        qp_problems_add(self->problems, &qp_limit_check, current_line(self),
                        _("the element has more than the limit of %d attributes and namespaces"),
                        QP_MAX_XML_ATTRIBUTES);
    else if (xmlDictSize(self->parser->dict) > QP_MAX_XML_NAMES)
        qp_problems_add(self->problems, &qp_limit_check, current_line(self),
                        _("the file has more than the limit of %d different names"),
                        QP_MAX_XML_NAMES);
    else
        return false;
    self->stopped = true;
    return true;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    Stream *self = context;
    if (self->stopped ||
        is_overgrown(self, n_attributes + n_namespaces + self->namespaces[self->depth])) {
        stop(self);
        return;
    }
    if (++self->depth > QP_MAX_XML_DEPTH) {
        qp_problems_add(self->problems, &qp_limit_check, current_line(self),
                        _("elements are nested deeper than the limit of %d"), QP_MAX_XML_DEPTH);
        stop(self);
        return;
    }

    self->namespaces[self->depth] = self->namespaces[self->depth - 1] + n_namespaces;

    GString *xml = begin_note(self);
    if (self->depth == 1)
        self->root_uri = (const char *)uri;
    if (self->foreign_depth == 0 && uri != NULL &&
        g_strcmp0((const char *)uri, self->root_uri) != 0)
        self->foreign_depth = self->depth;
    if (self->foreign_depth > 0) {
        qp_xml_append_name(g_string_append_c(xml, '<'), (const char *)prefix, (const char *)name);
        self->tag_unclosed = true;
    }
    append_namespaces(self, (const SaxNamespace *)namespaces, n_namespaces);
    sort_out_attributes(self, (const SaxAttribute *)attributes, n_attributes);
    if (self->foreign_depth > 0)
        return;

    QpXmlTag tag = {(const char *)name, (const char *)uri, tag_start_line(self),
                    current_line(self), self->attributes,  xml->str};
    if (!self->handler->open(self->data, &tag))
        stop(self);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Stream *self = context;
    if (self->stopped)
        return;

    int depth = self->depth--;
    if (self->foreign_depth == 0) {
        self->handler->close(self->data);
        return;
    }
    if (self->tag_unclosed) {
        g_string_append(self->xml, "/>");
    } else {
        qp_xml_append_name(g_string_append(self->xml, "</"), (const char *)prefix,
                           (const char *)name);
        g_string_append_c(self->xml, '>');
    }
    self->tag_unclosed = false;
    if (depth == self->foreign_depth)
        self->foreign_depth = 0;
    end_note(self);
}

static void on_text(void *context, const xmlChar *text, int length)
{
    Stream *self = context;
    if (self->stopped || length == 0)
        return;
    if (self->foreign_depth > 0)
        qp_xml_append_text(begin_note(self), (const char *)text, (gsize)length);
    else
        self->handler->text(self->data, (const char *)text, (gsize)length, current_line(self));
}

/* libxml2 leaves the line ends of some comments and instructions as the file has them. */
static void append_verbatim(GString *xml, const xmlChar *text)
{
    for (const char *at = (const char *)text; *at != '\0'; at++) {
        if (*at != '\r' || at[1] != '\n')
            g_string_append_c(xml, *at == '\r' ? '\n' : *at);
    }
}

static void on_comment(void *context, const xmlChar *text)
{
    GString *xml = g_string_append(begin_note(context), "<!--");
    append_verbatim(xml, text);
    g_string_append(xml, "-->");
    end_note(context);
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *text)
{
    if (((Stream *)context)->stopped || is_overgrown(context, 0))
        return;

    GString *xml = begin_note(context);
    g_string_append_printf(xml, "<?%s", (const char *)target);
    if (text != NULL && *text != '\0')
        append_verbatim(g_string_append_c(xml, ' '), text);
    g_string_append(xml, "?>");
    end_note(context);
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    GString *xml = begin_note(context);
    g_string_append_printf(xml, "<!DOCTYPE %s", (const char *)name);
    if (public_id != NULL)
        g_string_append_printf(xml, " PUBLIC \"%s\"", (const char *)public_id);
    if (system_id != NULL) {
        char quote = strchr((const char *)system_id, '"') != NULL ? '\'' : '"';
        g_string_append_printf(xml, "%s %c%s%c", public_id != NULL ? "" : " SYSTEM", quote,
                               (const char *)system_id, quote);
    }
    g_string_append_c(xml, '>');
    end_note(context);
}

/* Only marks the stream: stopping frees the input, which libxml2 still reads after these calls. */
static void refuse_declaration(Stream *self, const char *keyword, const xmlChar *name)
{
    if (!self->stopped) {
        qp_problems_add(self->problems, &qp_entity_declaration_check, current_line(self),
                        _("entity and DTD declarations are not allowed; remove <!%s %s>"), keyword,
                        (const char *)name);
    }
    self->stopped = true;
}

static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    refuse_declaration(context, "ENTITY", name);
}

static void on_unparsed_entity(void *context, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation)
{
    refuse_declaration(context, "ENTITY", name);
}

/* Default attributes can multiply a small file just as entities do. */
static void on_attribute_list(void *context, const xmlChar *element, const xmlChar *name, int type,
                              int presence, const xmlChar *fallback, xmlEnumeration *choices)
{
    xmlFreeEnumeration(choices);
    refuse_declaration(context, "ATTLIST", element);
}

/* The line of the first Git conflict marker, or 0. */
static int find_conflict(const Stream *self)
{
    static const char marker[] = "<<<<<<<";
    int line = 1;

    for (const char *at = self->start; at != NULL && self->end - at >= (gssize)sizeof marker;
         line++) {
        if (memcmp(at, marker, strlen(marker)) == 0)
            return line;
        at = memchr(at, '\n', (gsize)(self->end - at));
        at = at != NULL ? at + 1 : NULL;
    }
    return 0;
}

static void report_malformed(Stream *self, int line, const char *cause)
{
    int conflict = find_conflict(self);
    if (conflict > 0) {
        qp_problems_add(self->problems, &qp_malformed_xml_check, conflict,
                        _("the file has an unresolved merge conflict"));
        return;
    }
    if (self->depth == 0 && *self->start == '{') {
        qp_problems_add(self->problems, &qp_malformed_xml_check, 1,
                        _("this is JSON, not XML; Tiled saves XML as .tmx, .tsx and .tx"));
        return;
    }
    g_autofree char *one_line = g_strstrip(g_strdelimit(g_strdup(cause), "\n", ' '));
    qp_problems_add(self->problems, &qp_malformed_xml_check, line, _("malformed XML: %s"),
                    one_line);
}

static bool is_wrong_encoding(ReportedError *error)
{
    return error->code == XML_ERR_INVALID_ENCODING ||
           (error->code == XML_ERR_INVALID_CHAR && error->message != NULL &&
            strstr(error->message, "UTF-8") != NULL);
}

/* Only the first error is worth showing: the later ones follow from it. */
static void on_error(void *context, ReportedError *error)
{
    Stream *self = context;
    bool harmless = error->code == XML_WAR_NS_URI ||
                    (error->level == XML_ERR_WARNING && error->code != XML_WAR_UNDECLARED_ENTITY);
    if (self->stopped || harmless)
        return;

    /* A failed conversion has no line, and the parser will get to the place that has one. */
    if (error->line == 0 && (error->domain == XML_FROM_I18N || error->domain == XML_FROM_IO))
        return;
    if (is_wrong_encoding(error)) {
        qp_problems_add(
            self->problems, &qp_malformed_xml_check, error->line + self->skipped_lines,
            _("the text is not UTF-8; save it as UTF-8, or name its encoding in the first line"));
        self->stopped = true;
        return;
    }
    report_malformed(self, MAX(error->line, 1) + self->skipped_lines,
                     error->message != NULL ? error->message : "");
    self->stopped = true;
}

/* No more than the tag that is being read has. From 2.12 on, libxml2 hashes them and may finish. */
static int attributes_so_far(const xmlParserCtxt *parser)
{
#if LIBXML_VERSION < 21200
    /* Its arrays have five slots an attribute, of which they reserve ahead, and two a namespace. */
    return MAX(parser->maxatts / 20, parser->nsNr / 2);
#else
    return 0;
#endif
}

static int on_read(void *context, char *buffer, int wanted)
{
    Stream *self = context;
    if (!self->stopped && self->parser != NULL)
        is_overgrown(self, attributes_so_far(self->parser));

    int count = self->stopped ? 0 : (int)MIN(wanted, self->end - self->unread);
    memcpy(buffer, self->unread, (gsize)count);
    self->unread += count;
    return count;
}

static void clear_attribute(gpointer attribute)
{
    g_free(((QpXmlAttribute *)attribute)->value);
}

static bool has_utf8_mark(const Stream *self)
{
    return self->end - self->start > 3 && memcmp(self->start, "\xef\xbb\xbf", 3) == 0;
}

/* XML forbids anything before the declaration, but pasted text often starts with a blank line. */
static void skip_leading_space(Stream *self)
{
    if (has_utf8_mark(self) && g_ascii_isspace(self->unread[3]))
        self->unread += 3;
    for (; self->unread < self->end && g_ascii_isspace(*self->unread); self->unread++)
        self->skipped_lines += *self->unread == '\n';
}

static void parse(Stream *self)
{
    xmlSAXHandler sax = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .entityDecl = on_entity,
        .unparsedEntityDecl = on_unparsed_entity,
        .attributeDecl = on_attribute_list,
        .serror = on_error,
    };

    /* Some errors bypass the parser's handler, and would be printed. */
    xmlSetStructuredErrorFunc(self, on_error);
    self->parser = xmlCreateIOParserCtxt(&sax, self, on_read, NULL, self, XML_CHAR_ENCODING_NONE);
    /* An editor that saves as UTF-8 adds the mark, and leaves the old declaration. */
    int encoding = has_utf8_mark(self) ? XML_PARSE_IGNORE_ENC : 0;
    /* HUGE lifts libxml2's limit of 10 MB on one value. Depth and entities are guarded here. */
    xmlCtxtUseOptions(self->parser, XML_PARSE_NONET | XML_PARSE_HUGE | encoding);
    if (xmlParseDocument(self->parser) != 0 && !self->stopped) {
        report_malformed(self, current_line(self), _("the text is not in its declared encoding"));
        self->stopped = true;
    }
    /* libxml2 makes a document to keep entities in, even when it builds no tree. */
    xmlFreeDoc(self->parser->myDoc);
    xmlFreeParserCtxt(self->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
}

bool qp_xml_stream(GBytes *bytes, const QpXmlHandler *handler, gpointer data, QpProblems *problems)
{
    gsize size = 0;
    const char *start = g_bytes_get_data(bytes, &size);
    start = size > 0 ? start : "";

    Stream self = {handler, data, problems, .start = start, .unread = start, .end = start + size};
    skip_leading_space(&self);
    if (self.unread == self.end) {
        qp_problems_add(problems, &qp_malformed_xml_check, 1, _("the file is empty"));
        return false;
    }

    g_autoptr(GString) xml = g_string_new(NULL);
    g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(QpXmlAttribute));
    g_array_set_clear_func(attributes, clear_attribute);
    self.xml = xml;
    self.attributes = attributes;
    parse(&self);
    return !self.stopped;
}

const char *qp_xml_attribute(const QpXmlTag *tag, const char *name)
{
    for (guint i = 0; i < tag->attributes->len; i++) {
        const QpXmlAttribute *attribute = &g_array_index(tag->attributes, QpXmlAttribute, i);
        if (strcmp(attribute->name, name) == 0)
            return attribute->value;
    }
    return NULL;
}

static bool take_name(gpointer name, const QpXmlTag *root)
{
    *(char **)name = g_strdup(root->name);
    return false;
}

char *qp_xml_root_name(GBytes *bytes)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    char *name = NULL;

    qp_xml_stream(bytes, &(QpXmlHandler){.open = take_name}, &name, ignored);
    return name;
}
