#include "formats/xml-stream.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "formats/xml-escape.h"
#include "formats/xml-input.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlreader.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

enum {
    /* A start tag is abandoned at this many attributes. The real limit is checked at its end. */
    RUNAWAY_ATTRIBUTES = 10000,
    MAX_DOCTYPE_KIB = 64,
};

/* The strings that SAX2's startElementNs() gives for each attribute, and for each namespace. */
enum {
    ATTRIBUTE_NAME,
    ATTRIBUTE_PREFIX,
    ATTRIBUTE_URI,
    ATTRIBUTE_VALUE,
    ATTRIBUTE_VALUE_END,
    ATTRIBUTE_STRINGS,
};

enum {
    NAMESPACE_PREFIX,
    NAMESPACE_URI,
    NAMESPACE_STRINGS,
};

typedef struct {
    const QpXmlHandler *handler;
    gpointer data;
    QpProblems *problems;
    xmlParserCtxt *parser;

    QpXmlInput input;
    int last_line;             /* on which the last thing that the parser reported ends */
    const char *doctype_start; /* the read position when an unfinished DOCTYPE began, or NULL */
    GHashTable *names;         /* every name so far, by address, since libxml2 interns them */
    bool stopped;
    int depth;
    const char *root_uri;                 /* the root's namespace, or NULL */
    int namespaces[QP_MAX_XML_DEPTH + 1]; /* how many are in force at each depth */

    GArray *attributes;
    GString *xml;      /* the foreign attributes or the foreign node being built */
    int foreign_depth; /* the depth of the outermost open foreign element, or 0 */
    bool tag_unclosed; /* whether `xml` ends in a start tag that still lacks its ">" */
} Stream;

static int current_line(const Stream *self)
{
    return xmlSAX2GetLineNumber(self->parser) + self->input.skipped_lines;
}

/* Records how far the parser has got. Every callback calls this. */
static void mark_position(Stream *self)
{
    self->last_line = current_line(self);
    qp_xml_input_note_report(&self->input);
}

/*
 * The parser reports a start tag at its end. It begins where the previous event ended, except that
 * white space before the root is not reported.
 */
static int tag_start_line(const Stream *self)
{
    return self->depth > 0
               ? self->last_line
               : qp_xml_input_find_tag_line(&self->input, self->last_line, current_line(self));
}

static void stop(Stream *self)
{
    self->stopped = true;
    xmlStopParser(self->parser);
}

static void append_namespaces(Stream *self, const char *const *strings, int count)
{
    for (; count-- > 0; strings += NAMESPACE_STRINGS) {
        const char *prefix = strings[NAMESPACE_PREFIX];
        const char *uri = strings[NAMESPACE_URI];
        g_hash_table_add(self->names, (gpointer)prefix);
        g_hash_table_add(self->names, (gpointer)uri);
        qp_xml_append_attribute(self->xml, prefix != NULL ? "xmlns" : NULL,
                                prefix != NULL ? prefix : "xmlns", uri != NULL ? uri : "");
    }
}

/* Puts our own attributes in `attributes`, and appends foreign ones to `xml`. */
static void split_attributes(Stream *self, const char *const *strings, int count)
{
    g_array_set_size(self->attributes, 0);
    for (; count-- > 0; strings += ATTRIBUTE_STRINGS) {
        gsize length = (gsize)(strings[ATTRIBUTE_VALUE_END] - strings[ATTRIBUTE_VALUE]);
        QpXmlAttribute attribute = {strings[ATTRIBUTE_NAME],
                                    g_strndup(strings[ATTRIBUTE_VALUE], length)};
        g_hash_table_add(self->names, (gpointer)attribute.name);
        if (self->foreign_depth == 0 && strings[ATTRIBUTE_URI] == NULL) {
            g_array_append_val(self->attributes, attribute);
        } else {
            qp_xml_append_attribute(self->xml, strings[ATTRIBUTE_PREFIX], attribute.name,
                                    attribute.value);
            g_free(attribute.value);
        }
    }
}

/*
 * Returns the buffer for a foreign node. It is emptied unless the node is inside a foreign element.
 */
static GString *begin_foreign_node(Stream *self)
{
    if (self->foreign_depth == 0)
        g_string_truncate(self->xml, 0);
    else if (self->tag_unclosed)
        g_string_append_c(self->xml, '>');
    self->tag_unclosed = false;
    return self->xml;
}

static void end_foreign_node(Stream *self)
{
    mark_position(self);
    if (self->foreign_depth == 0 && !self->stopped && self->handler->foreign_node != NULL)
        self->handler->foreign_node(self->data, self->xml->str, self->last_line);
}

/* Reports a problem and stops the stream. The parser ends at its next callback or read. */
G_GNUC_PRINTF(2, 3) static bool refuse_past_limit(Stream *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    qp_problems_add(self->problems, &qp_limit_check, current_line(self), "%s", message);
    self->stopped = true;
    return false;
}

/* Names and attributes are limited because libxml2's time grows with the square of each. */
static bool check_name(Stream *self, const xmlChar *name)
{
    g_hash_table_add(self->names, (gpointer)name);
    return g_hash_table_size(self->names) <= QP_MAX_XML_NAMES ||
           refuse_past_limit(self, _("the file has more than the limit of %d different names"),
                             QP_MAX_XML_NAMES);
}

static bool check_attributes(Stream *self, int count, int limit)
{
    return count <= limit ||
           refuse_past_limit(
               self, _("the element has more than the limit of %d attributes and namespaces"),
               QP_MAX_XML_ATTRIBUTES);
}

static bool check_depth(Stream *self)
{
    return self->depth < QP_MAX_XML_DEPTH ||
           refuse_past_limit(self, _("elements are nested deeper than the limit of %d"),
                             QP_MAX_XML_DEPTH);
}

static bool check_doctype_length(Stream *self)
{
    return self->doctype_start == NULL ||
           self->input.unread - self->doctype_start <= MAX_DOCTYPE_KIB << 10 ||
           refuse_past_limit(self, _("the DOCTYPE is longer than the limit of %d KiB"),
                             MAX_DOCTYPE_KIB);
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    Stream *self = context;
    if (self->stopped ||
        !check_attributes(self, n_attributes + n_namespaces + self->namespaces[self->depth],
                          QP_MAX_XML_ATTRIBUTES) ||
        !check_name(self, name) || !check_depth(self)) {
        stop(self);
        return;
    }

    int line = tag_start_line(self);
    mark_position(self);
    self->depth++;
    self->namespaces[self->depth] = self->namespaces[self->depth - 1] + n_namespaces;

    GString *xml = begin_foreign_node(self);
    if (self->depth == 1)
        self->root_uri = (const char *)uri;
    if (self->foreign_depth == 0 && uri != NULL &&
        g_strcmp0((const char *)uri, self->root_uri) != 0)
        self->foreign_depth = self->depth;
    if (self->foreign_depth > 0) {
        qp_xml_append_name(g_string_append_c(xml, '<'), (const char *)prefix, (const char *)name);
        self->tag_unclosed = true;
    }
    append_namespaces(self, (const char *const *)namespaces, n_namespaces);
    split_attributes(self, (const char *const *)attributes, n_attributes);
    if (self->foreign_depth > 0)
        return;

    QpXmlTag tag = {(const char *)name, (const char *)uri, line,
                    self->last_line,    self->attributes,  xml->str};
    if (!self->handler->open(self->data, &tag))
        stop(self);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Stream *self = context;
    if (self->stopped)
        return;

    mark_position(self);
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
    end_foreign_node(self);
}

static void on_text(void *context, const xmlChar *text, int length)
{
    Stream *self = context;
    if (self->stopped || length == 0)
        return;

    mark_position(self);
    if (self->foreign_depth > 0)
        qp_xml_append_text(begin_foreign_node(self), (const char *)text, (gsize)length);
    else
        self->handler->text(self->data, (const char *)text, (gsize)length, self->last_line);
}

/*
 * Appends text with its line endings as "\n". libxml2 does not normalise them in every comment and
 * instruction.
 */
static void append_verbatim(GString *xml, const xmlChar *text)
{
    for (const char *at = (const char *)text; *at != '\0'; at++) {
        if (*at != '\r' || at[1] != '\n')
            g_string_append_c(xml, *at == '\r' ? '\n' : *at);
    }
}

static void on_comment(void *context, const xmlChar *text)
{
    GString *xml = g_string_append(begin_foreign_node(context), "<!--");
    append_verbatim(xml, text);
    g_string_append(xml, "-->");
    end_foreign_node(context);
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *text)
{
    if (((Stream *)context)->stopped || !check_name(context, target))
        return;

    GString *xml = begin_foreign_node(context);
    g_string_append_printf(xml, "<?%s", (const char *)target);
    if (text != NULL && *text != '\0')
        append_verbatim(g_string_append_c(xml, ' '), text);
    g_string_append(xml, "?>");
    end_foreign_node(context);
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    Stream *self = context;
    GString *xml = begin_foreign_node(self);

    self->doctype_start = self->input.unread;
    g_string_append_printf(xml, "<!DOCTYPE %s", (const char *)name);
    if (public_id != NULL)
        g_string_append_printf(xml, " PUBLIC \"%s\"", (const char *)public_id);
    if (system_id != NULL) {
        char quote = strchr((const char *)system_id, '"') != NULL ? '\'' : '"';
        g_string_append_printf(xml, "%s %c%s%c", public_id != NULL ? "" : " SYSTEM", quote,
                               (const char *)system_id, quote);
    }
    g_string_append_c(xml, '>');
    end_foreign_node(self);
}

static void on_doctype_end(void *context, const xmlChar *name, const xmlChar *public_id,
                           const xmlChar *system_id)
{
    ((Stream *)context)->doctype_start = NULL;
    mark_position(context);
}

static void on_document_start(void *context)
{
    mark_position(context);
}

/*
 * This does not call xmlStopParser(), which would free input that libxml2 still reads afterwards.
 */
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

/*
 * Default attributes are refused because, like entities, they can make a small file expand
 * enormously.
 */
static void on_attribute_list(void *context, const xmlChar *element, const xmlChar *name, int type,
                              int presence, const xmlChar *fallback, xmlEnumeration *choices)
{
    xmlFreeEnumeration(choices);
    refuse_declaration(context, "ATTLIST", element);
}

static void report_malformed(Stream *self, int line, const char *cause)
{
    int conflict = qp_xml_input_find_conflict(&self->input);
    if (conflict > 0) {
        qp_problems_add(self->problems, &qp_malformed_xml_check, conflict,
                        _("the file has an unresolved merge conflict"));
        return;
    }
    if (self->depth == 0 && *self->input.start == '{') {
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

/* Reports only the first error, since the later ones follow from it. */
static void on_error(void *context, ReportedError *error)
{
    Stream *self = context;
    bool harmless = error->code == XML_WAR_NS_URI ||
                    (error->level == XML_ERR_WARNING && error->code != XML_WAR_UNDECLARED_ENTITY);
    if (self->stopped || harmless)
        return;

    /* A failed conversion has no line number. The parser will fail again where it has one. */
    if (error->line == 0 && (error->domain == XML_FROM_I18N || error->domain == XML_FROM_IO))
        return;
    if (is_wrong_encoding(error)) {
        qp_problems_add(
            self->problems, &qp_malformed_xml_check, error->line + self->input.skipped_lines,
            _("the text is not UTF-8; save it as UTF-8, or name its encoding in the first line"));
        self->stopped = true;
        return;
    }
    report_malformed(self, MAX(error->line, 1) + self->input.skipped_lines,
                     error->message != NULL ? error->message : "");
    self->stopped = true;
}

/* Checks what could grow without bound between two callbacks, and then ends the input early. */
static int on_read(void *context, char *buffer, int size)
{
    Stream *self = context;
    bool may_go_on =
        !self->stopped && check_doctype_length(self) &&
        check_attributes(self, qp_xml_input_count_attributes(&self->input), RUNAWAY_ATTRIBUTES);

    return may_go_on ? qp_xml_input_read(&self->input, buffer, size) : 0;
}

static void clear_attribute(gpointer attribute)
{
    g_free(((QpXmlAttribute *)attribute)->value);
}

static void parse(Stream *self)
{
    xmlSAXHandler sax = {
        .initialized = XML_SAX2_MAGIC,
        .startDocument = on_document_start,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .externalSubset = on_doctype_end,
        .entityDecl = on_entity,
        .unparsedEntityDecl = on_unparsed_entity,
        .attributeDecl = on_attribute_list,
        .serror = on_error,
    };

    /* Some errors bypass the parser's handler, and would be printed. */
    xmlSetStructuredErrorFunc(self, on_error);
    self->parser = xmlCreateIOParserCtxt(&sax, self, on_read, NULL, self, XML_CHAR_ENCODING_NONE);

    /*
     * NOENT decodes "&amp;" in attributes. It can expand nothing else, since there is no handler to
     * look entities up. HUGE lifts the limit of 10 MB on one value. A byte-order mark overrules the
     * declaration, which an editor that saves as UTF-8 leaves as it was.
     */
    xmlCtxtUseOptions(self->parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE |
                                        (self->input.has_utf8_mark ? XML_PARSE_IGNORE_ENC : 0));
    if (xmlParseDocument(self->parser) != 0 && !self->stopped) {
        report_malformed(self, current_line(self), _("the text is not in its declared encoding"));
        self->stopped = true;
    }
    xmlCtxtReset(self->parser); /* frees any declared entities */
    xmlFreeParserCtxt(self->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
}

bool qp_xml_stream(GBytes *bytes, const QpXmlHandler *handler, gpointer data, QpProblems *problems)
{
    Stream self = {handler, data, problems, .input = qp_xml_input_open(bytes)};
    if (self.input.document == self.input.end) {
        qp_problems_add(problems, &qp_malformed_xml_check, 1, _("the file is empty"));
        return false;
    }

    g_autoptr(GString) xml = g_string_new(NULL);
    g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(QpXmlAttribute));
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_array_set_clear_func(attributes, clear_attribute);
    self.names = names;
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

char *qp_xml_declared_encoding(GBytes *bytes)
{
    QpXmlInput input = qp_xml_input_open(bytes);
    xmlTextReader *reader =
        xmlReaderForMemory(input.document, (int)(input.end - input.document), NULL, NULL,
                           XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);

    xmlTextReaderRead(reader);
    char *encoding = g_strdup((const char *)xmlTextReaderConstEncoding(reader));
    xmlFreeTextReader(reader);
    return encoding;
}
