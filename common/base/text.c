#include "base/text.h"

#include "base/i18n.h"

#include <string.h>

enum {
    EXCERPT_CHARACTERS = 48,
    LONGEST_SLUG = 60, /* in bytes */
    LONGEST_COMPARED_NAME = 64,
};

const char *qp_text_skip_space(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

bool qp_text_equal_ignoring_space(const char *a, const char *b)
{
    for (;; a++, b++) {
        a = qp_text_skip_space(a);
        b = qp_text_skip_space(b);
        if (*a != *b || *a == '\0')
            return *a == *b;
    }
}

bool qp_text_scan_integer(const char **cursor, gint64 min, gint64 max, gint64 *value)
{
    const char *start = qp_text_skip_space(*cursor);
    const char *digits = start + (*start == '-' || *start == '+');
    if (!g_ascii_isdigit(*digits))
        return false;

    /* An overflow saturates, which is outside any range that callers ask for. */
    char *end = NULL;
    *value = g_ascii_strtoll(start, &end, 10);
    *cursor = end;
    return *value >= min && *value <= max;
}

bool qp_text_next_line(const char **cursor, QpSpan *line)
{
    const char *start = *cursor;
    if (*start == '\0')
        return false;

    const char *end = start + strcspn(start, "\n");
    *cursor = *end == '\n' ? end + 1 : end;
    while (start < end && g_ascii_isspace(*start))
        start++;
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    *line = (QpSpan){start, (gsize)(end - start)};
    return true;
}

int qp_text_find_keyword(const char *const *keywords, const char *word)
{
    for (int i = 0; keywords[i] != NULL; i++) {
        if (g_ascii_strcasecmp(keywords[i], word) == 0)
            return i;
    }
    return -1;
}

/*
 * Returns the edit distance between two short names, ignoring case. Swapping two neighbouring
 * letters counts as one edit.
 */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    guint8 edits[LONGEST_COMPARED_NAME + 1][LONGEST_COMPARED_NAME + 1] = {{0}};

    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
                best = MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = MIN(best, edits[i - 1][j - 1] + differ);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = (guint8)best;
        }
    }
    return edits[a_length][b_length];
}

const char *qp_text_nearest(const char *const *names, const char *word)
{
    int word_length = (int)strnlen(word, LONGEST_COMPARED_NAME);
    int fewest = word_length / 3 + 2;
    const char *nearest = NULL;

    for (const char *const *name = names; *name != NULL; name++) {
        int length = (int)strnlen(*name, LONGEST_COMPARED_NAME);
        int edits = edit_distance(word, word_length, *name, length);
        if (edits < fewest && edits < MAX(length, word_length)) {
            fewest = edits;
            nearest = *name;
        }
    }
    return nearest;
}

char *qp_text_suggest(char *message, const char *const *names, const char *word)
{
    const char *nearest = qp_text_nearest(names, word);
    if (nearest == NULL)
        return message;

    g_autofree char *cause = message;
    /* Translators: an error message, then the name that was probably meant. */
    return g_strdup_printf(_("%s; did you mean \"%s\"?"), cause, nearest);
}

/* Returns whether a terminal or a log viewer would act on the character, or XML cannot hold it. */
static bool needs_escape(gunichar character)
{
    bool sets_direction = character == 0x061c || character == 0x200e || character == 0x200f ||
                          (character >= 0x202a && character <= 0x202e) ||
                          (character >= 0x2066 && character <= 0x2069);
    bool breaks_line = character == 0x2028 || character == 0x2029;

    return g_unichar_iscntrl(character) || sets_direction || breaks_line || character == 0xfffe ||
           character == 0xffff;
}

typedef enum {
    ESCAPE_ONE_LINE,
    ESCAPE_LINES,
    ESCAPE_JSON,
} EscapeStyle;

static char *escape(const char *text, EscapeStyle style)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *escaped = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!needs_escape(character) || (character == '\n' && style == ESCAPE_LINES))
            g_string_append_unichar(escaped, character);
        else if (character > 0xff || style == ESCAPE_JSON)
            g_string_append_printf(escaped, "\\u%04x", character);
        else
            g_string_append_printf(escaped, "\\x%02x", character);
    }
    return g_string_free(escaped, FALSE);
}

char *qp_text_printable(const char *text)
{
    return escape(text, ESCAPE_ONE_LINE);
}

char *qp_text_printable_lines(const char *text)
{
    return escape(text, ESCAPE_LINES);
}

char *qp_text_printable_json(const char *json)
{
    return escape(json, ESCAPE_JSON);
}

char *qp_text_excerpt(const char *text)
{
    const char *end = text;
    for (int i = 0; i < EXCERPT_CHARACTERS && *end != '\0'; i++)
        end = g_utf8_next_char(end);
    return g_strdup_printf("%.*s%s", (int)(end - text), text, *end != '\0' ? "…" : "");
}

char *qp_text_slug(const char *name, const char *fallback)
{
    GString *slug = g_string_new(NULL);
    bool after_gap = false;

    for (const char *at = name; *at != '\0' && slug->len < LONGEST_SLUG;
         at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character)) {
            g_string_append(slug, after_gap && slug->len > 0 ? "-" : "");
            g_string_append_unichar(slug, g_unichar_tolower(character));
        }
        after_gap = !g_unichar_isalnum(character);
    }
    return g_string_free(g_string_append(slug, slug->len > 0 ? "" : fallback), FALSE);
}

char *qp_text_as_id(const char *text, const char *fallback)
{
    GString *id = g_string_new(NULL);
    bool has_gap = false;

    for (; text != NULL && *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        bool is_barred =
            g_unichar_isspace(character) || g_unichar_iscntrl(character) || character == '#';
        if (!is_barred)
            g_string_append_unichar(has_gap && id->len > 0 ? g_string_append_c(id, '-') : id,
                                    character);
        has_gap = is_barred;
    }
    return g_string_free(id->len > 0 ? id : g_string_assign(id, fallback), FALSE);
}

char *qp_text_numbered(const char *stem, int number)
{
    return number > 1 ? g_strdup_printf("%s-%d", stem, number) : g_strdup(stem);
}

bool qp_text_has_any_suffix(const char *text, const char *const *endings)
{
    gsize length = strlen(text);

    for (; *endings != NULL; endings++) {
        if (length >= strlen(*endings) &&
            g_ascii_strcasecmp(text + length - strlen(*endings), *endings) == 0)
            return true;
    }
    return false;
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

void qp_text_sort(GPtrArray *texts)
{
    g_ptr_array_sort(texts, compare_texts);
}

GPtrArray *qp_text_sorted_keys(GHashTable *table)
{
    GPtrArray *keys = g_ptr_array_sized_new(g_hash_table_size(table));
    GHashTableIter iter;
    gpointer key = NULL;

    g_hash_table_iter_init(&iter, table);
    while (g_hash_table_iter_next(&iter, &key, NULL))
        g_ptr_array_add(keys, key);
    qp_text_sort(keys);
    return keys;
}
