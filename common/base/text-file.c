#include "base/text-file.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/options.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* The bytes that Windows-1252 leaves unassigned. iconv refuses them, so they are read as "?". */
#define UNASSIGNED_BYTES "\x81\x8d\x8f\x90\x9d"

typedef struct {
    gsize start, end;
    char *text;
} Replacement;

bool qp_encoding_exists(const char *name)
{
    /* iconv takes "" for the locale's encoding, and a suffix such as "//IGNORE" drops text. */
    g_autofree char *converted = g_convert("", 0, "UTF-8", name, NULL, NULL, NULL);
    return converted != NULL && g_ascii_isalnum(*name) && strchr(name, '/') == NULL;
}

const char *qp_line_after(const char *line)
{
    line += strcspn(line, "\r\n");
    return line + (line[0] == '\r' && line[1] == '\n' ? 2 : line[0] != '\0');
}

static int count_lines(const char *text)
{
    int count = 1;

    for (; *text != '\0'; text++)
        count += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return count;
}

static void choose_encoding(QpTextFile *self, const char *data, gsize size, const char *named)
{
    bool has_utf8_mark = size >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0;

    self->mark_length = has_utf8_mark ? 3 : 0;
    if (size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0)) {
        self->mark_length = 2;
        named = *data == '\xff' ? "UTF-16LE" : "UTF-16BE";
    } else if ((named == NULL || has_utf8_mark) && g_utf8_validate_len(data, size, NULL)) {
        named = "UTF-8";
    }
    self->is_assumed = named == NULL;
    self->encoding = g_strdup(named != NULL ? named : "Windows-1252");
}

/* Sets `text` to as much as can be decoded, and returns whether that is all. */
static bool decode(QpTextFile *self, const char *data, gsize size)
{
    if (self->is_assumed && memchr(data, '\0', size) != NULL)
        return false;

    g_autofree char *copy = self->is_assumed ? g_strndup(data, size) : NULL;
    gsize n_read = 0;

    if (copy != NULL)
        data = g_strdelimit(copy, UNASSIGNED_BYTES, '?');
    self->text =
        g_convert(data, (gssize)size, "UTF-8", self->encoding, &n_read, &self->length, NULL);
    if (self->text == NULL)
        self->text = g_convert(data, (gssize)n_read, "UTF-8", self->encoding, NULL, NULL, NULL);
    return self->text != NULL && n_read == size &&
           g_utf8_validate_len(self->text, self->length, NULL);
}

static void clear_replacement(gpointer replacement)
{
    g_free(((Replacement *)replacement)->text);
}

QpTextFile *qp_text_file_new(GBytes *bytes, const char *encoding, int *bad_line, GError **error)
{
    g_autoptr(QpTextFile) self = g_new0(QpTextFile, 1);
    gsize size = g_bytes_get_size(bytes);
    const char *data = size > 0 ? g_bytes_get_data(bytes, NULL) : "";

    self->bytes = g_bytes_ref(bytes);
    self->replacements = g_array_new(FALSE, FALSE, sizeof(Replacement));
    g_array_set_clear_func(self->replacements, clear_replacement);
    choose_encoding(self, data, size, encoding);
    if (decode(self, data + self->mark_length, size - self->mark_length))
        return g_steal_pointer(&self);

    if (self->is_assumed) {
        qp_refuse(
            error,
            _("it has NUL characters, so it is binary, or UTF-16 that needs --encoding UTF-16LE"));
        return NULL;
    }
    if (bad_line != NULL)
        *bad_line = self->text != NULL ? count_lines(self->text) : 1;
    qp_refuse(error, _("this line is not %s text"), self->encoding);
    return NULL;
}

void qp_text_file_free(QpTextFile *self)
{
    g_free(self->text);
    g_free(self->encoding);
    g_bytes_unref(self->bytes);
    g_array_unref(self->replacements);
    g_free(self);
}

const char *qp_encoding_note(void)
{
    return _("the text is not UTF-8, so it is read as Windows-1252; --encoding names another");
}

void qp_encoding_print_note(const char *path)
{
    g_autofree char *name = qp_text_printable(path);
    fprintf(stderr, "%s: note: %s\n", name, qp_encoding_note());
}

static char *unify_line_ends(char *text)
{
    char *out = text;

    for (const char *in = text; *in != '\0'; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}

char *qp_text_file_decode(GBytes *bytes, const char *path, GError **error)
{
    int line = 0;
    g_autoptr(GError) cause = NULL;
    g_autoptr(QpTextFile) file = qp_text_file_new(bytes, qp_encoding_option(), &line, &cause);

    if (file == NULL) {
        if (line > 0)
            qp_refuse(error, _("line %d: %s"), line, cause->message);
        else
            g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    if (file->is_assumed && path != NULL)
        qp_encoding_print_note(path);
    return unify_line_ends(g_steal_pointer(&file->text));
}

bool qp_text_file_can_hold(const QpTextFile *self, const char *text)
{
    g_autofree char *encoded = g_convert(text, -1, self->encoding, "UTF-8", NULL, NULL, NULL);
    return encoded != NULL;
}

/*
 * Returns the line ending of the line before `offset`, or that of the first line if there is none
 * before.
 */
static const char *line_end_near(const QpTextFile *self, gsize offset)
{
    const char *at = self->text + offset;

    while (at > self->text && at[-1] != '\n' && at[-1] != '\r')
        at--;
    if (at == self->text)
        at = qp_line_after(at);
    if (at > self->text && at[-1] == '\r')
        return "\r";
    return at > self->text + 1 && at[-1] == '\n' && at[-2] == '\r' ? "\r\n" : "\n";
}

void qp_text_file_replace(QpTextFile *self, gsize start, gsize end, const char *replacement)
{
    GString *text = g_string_new(NULL);
    const char *line_end = strchr(replacement, '\n') != NULL ? line_end_near(self, start) : "";

    for (const char *at = replacement; *at != '\0'; at++) {
        if (*at == '\n')
            g_string_append(text, line_end);
        else
            g_string_append_c(text, *at);
    }
    g_array_append_vals(self->replacements, &(Replacement){start, end, g_string_free(text, FALSE)},
                        1);
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    const Replacement *first = a;
    const Replacement *second = b;
    return (first->start > second->start) - (first->start < second->start);
}

/* Returns how many of the file's bytes hold the text between two offsets. */
static gsize encoded_length(const QpTextFile *self, gsize start, gsize end)
{
    gsize length = 0;
    g_free(g_convert(self->text + start, (gssize)(end - start), self->encoding, "UTF-8", NULL,
                     &length, NULL));
    return length;
}

/* Builds the new bytes, and the text that they are meant to hold. */
static bool splice(const QpTextFile *self, GString *bytes, GString *text, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(self->bytes, &size);
    gsize text_done = 0;
    gsize bytes_done = self->mark_length;

    g_string_append_len(bytes, data, (gssize)bytes_done);
    for (guint i = 0; i < self->replacements->len; i++) {
        const Replacement *change = &g_array_index(self->replacements, Replacement, i);
        gsize start = MAX(change->start, text_done);
        gsize end = MAX(change->end, start);
        gsize kept = encoded_length(self, text_done, start);
        gsize length = 0;
        g_autofree char *encoded =
            g_convert(change->text, -1, self->encoding, "UTF-8", NULL, &length, NULL);
        if (encoded == NULL)
            return qp_refuse(error, _("the file is in %s, which lacks a character of the new text"),
                             self->encoding);

        g_string_append_len(bytes, data + bytes_done, (gssize)MIN(kept, size - bytes_done));
        g_string_append_len(bytes, encoded, (gssize)length);
        g_string_append_len(text, self->text + text_done, (gssize)(start - text_done));
        g_string_append(text, change->text);
        bytes_done += kept + encoded_length(self, start, end);
        bytes_done = MIN(bytes_done, size);
        text_done = end;
    }
    g_string_append_len(bytes, data + bytes_done, (gssize)(size - bytes_done));
    g_string_append(text, self->text + text_done);
    return true;
}

GBytes *qp_text_file_apply(QpTextFile *self, GError **error)
{
    GString *spliced = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);

    g_array_sort(self->replacements, compare_starts);
    bool is_done = splice(self, spliced, text, error);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(spliced);
    g_array_set_size(self->replacements, 0);
    if (!is_done)
        return NULL;

    /*
     * Verify the result, since an encoding with shift states may encode the same text in a
     * different number of bytes.
     */
    g_autoptr(QpTextFile) result =
        qp_text_file_new(bytes, self->is_assumed ? NULL : self->encoding, NULL, NULL);
    if (result != NULL && g_str_equal(result->text, text->str))
        return g_steal_pointer(&bytes);
    qp_refuse(error, _("this text in %s cannot be changed in place; convert it to UTF-8"),
              self->encoding);
    return NULL;
}
