#include "formats/xml-input.h"

#include <libxml/encoding.h>
#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum {
    UNCOUNTED_BYTES = 1 << 14,
};

static void find_code_units(QpXmlInput *self)
{
    xmlCharEncoding encoding = xmlDetectCharEncoding((const xmlChar *)self->document,
                                                     (int)MIN(self->end - self->document, 4));
    bool is_big_endian =
        encoding == XML_CHAR_ENCODING_UTF16BE || encoding == XML_CHAR_ENCODING_UCS4BE;

    self->unit_size = 1;
    if (encoding == XML_CHAR_ENCODING_UTF16LE || encoding == XML_CHAR_ENCODING_UTF16BE)
        self->unit_size = 2;
    if (encoding == XML_CHAR_ENCODING_UCS4LE || encoding == XML_CHAR_ENCODING_UCS4BE)
        self->unit_size = 4;
    self->ascii_offset = is_big_endian ? self->unit_size - 1 : 0;
}

QpXmlInput qp_xml_input_open(GBytes *bytes)
{
    gsize size = g_bytes_get_size(bytes);
    const char *start = size > 0 ? g_bytes_get_data(bytes, NULL) : "";
    QpXmlInput self = {start, start + size, start};

    self.has_utf8_mark =
        size > strlen(UTF8_MARK) && memcmp(start, UTF8_MARK, strlen(UTF8_MARK)) == 0;
    if (self.has_utf8_mark && g_ascii_isspace(start[strlen(UTF8_MARK)]))
        self.document += strlen(UTF8_MARK);
    for (; self.document < self.end && g_ascii_isspace(*self.document); self.document++)
        self.skipped_lines += *self.document == '\n';
    self.unread = self.unscanned = self.last_report = self.document;
    find_code_units(&self);
    return self;
}

int qp_xml_input_read(QpXmlInput *self, char *buffer, int size)
{
    int count = (int)MIN(size, self->end - self->unread);

    memcpy(buffer, self->unread, (gsize)count);
    self->unread += count;
    return count;
}

/* Returns the character of a code unit if it is ASCII, and otherwise any that is not markup. */
static char ascii_of(const QpXmlInput *self, const char *unit)
{
    for (gsize i = 0; i < self->unit_size; i++) {
        if (i != self->ascii_offset && unit[i] != '\0')
            return '?';
    }
    return unit[self->ascii_offset];
}

void qp_xml_input_note_report(QpXmlInput *self)
{
    self->last_report = self->unread;
}

/* Whether the characters that were scanned last spell `text`, which has at most four. */
static bool has_scanned(const QpXmlInput *self, const char *text)
{
    gsize length = strlen(text);
    return memcmp(self->recent + sizeof self->recent - length, text, length) == 0;
}

static void scan_in_tag(QpXmlInput *self, char character)
{
    static const char *const brackets[][2] = {
        {"\"", "\""}, {"'", "'"}, {"<!--", "-->"}, {"<![", "]]>"}, {"<?", "?>"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(brackets); i++) {
        if (has_scanned(self, brackets[i][0]))
            self->awaited = brackets[i][1];
    }
    if (self->awaited != NULL)
        memset(self->recent, 0, sizeof self->recent); /* so that "<!-->" does not end a comment */
    self->n_attributes += character == '=';
}

/* Counts the "=" in each tag, outside of values, comments, CDATA and processing instructions. */
static void scan(QpXmlInput *self, char character)
{
    memmove(self->recent, self->recent + 1, sizeof self->recent - 1);
    self->recent[sizeof self->recent - 1] = character;
    if (self->awaited != NULL && !has_scanned(self, self->awaited))
        return;

    if (character == '<' || character == '>') {
        self->is_in_tag = character == '<';
        self->n_attributes = 0;
    }
    if (self->awaited != NULL)
        self->awaited = NULL;
    else if (self->is_in_tag)
        scan_in_tag(self, character);
}

int qp_xml_input_count_attributes(QpXmlInput *self)
{
    if (self->unread - self->last_report < UNCOUNTED_BYTES)
        return 0;
    for (; self->unread - self->unscanned >= (gssize)self->unit_size;
         self->unscanned += self->unit_size)
        scan(self, ascii_of(self, self->unscanned));
    return self->n_attributes;
}

int qp_xml_input_find_tag_line(const QpXmlInput *self, int first, int last)
{
    int found = first;
    int line = self->skipped_lines + 1;
    bool is_blank = true; /* whether the line has had only white space so far */

    for (const char *unit = self->document;
         self->end - unit >= (gssize)self->unit_size && (line < last || (line == last && is_blank));
         unit += self->unit_size) {
        char character = ascii_of(self, unit);
        if (character == '<' && is_blank)
            found = MAX(found, line);
        is_blank = character == '\n' || (is_blank && g_ascii_isspace(character));
        line += character == '\n';
    }
    return found;
}

int qp_xml_input_find_conflict(const QpXmlInput *self)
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
