/* Helpers for parsing, comparing and quoting text. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Part of a longer string; it is not terminated. */
typedef struct {
    const char *start;
    gsize length;
} QpSpan;

const char *qp_text_skip_space(const char *text);

bool qp_text_equal_ignoring_space(const char *a, const char *b);

/* Reads a decimal integer in [min, max] and moves the cursor past it. */
bool qp_text_scan_integer(const char **cursor, gint64 min, gint64 max, gint64 *value);

/* Reads the next line, without the white space around it. Returns false at the end of the text. */
bool qp_text_next_line(const char **cursor, QpSpan *line);

/* Returns the position of `word` in a NULL-terminated list, ignoring ASCII case, or -1. */
int qp_text_find_keyword(const char *const *keywords, const char *word);

/* Returns whether text ends with any of a NULL-terminated list, ignoring ASCII case. */
bool qp_text_has_any_suffix(const char *text, const char *const *endings);

/* Sorts an array of strings by their bytes. */
void qp_text_sort(GPtrArray *texts);

/* Returns the string keys of a table in that order. The table still owns them. */
GPtrArray *qp_text_sorted_keys(GHashTable *table);

/* Returns the name that `word` most likely misspells, or NULL when none is close. */
const char *qp_text_nearest(const char *const *names, const char *word);

/*
 * Appends "did you mean" to `message` if `word` is close to one of `names`. Frees or returns
 * `message`.
 */
char *qp_text_suggest(char *message, const char *const *names, const char *word);

/*
 * Returns valid UTF-8 in which control characters and changes of text direction are escaped, as
 * \x1b or \u202e, so that text from a file cannot drive a terminal or disguise a message.
 */
char *qp_text_printable(const char *text);

/* Like qp_text_printable(), but keeps line feeds. */
char *qp_text_printable_lines(const char *text);

/*
 * Like qp_text_printable(), for a JSON document on one line. It uses JSON's escapes, so no value
 * changes.
 */
char *qp_text_printable_json(const char *json);

/* Returns the start of `text`, short enough to quote in a message. */
char *qp_text_excerpt(const char *text);

/*
 * Turns a name into lower-case words and hyphens, for an id or a file name. Returns a copy of
 * `fallback` if nothing is left.
 */
char *qp_text_slug(const char *name, const char *fallback);

/*
 * Replaces the characters that an id cannot have with hyphens. Returns a copy of `fallback` if the
 * text is blank or NULL.
 */
char *qp_text_as_id(const char *text, const char *fallback);

/* Returns the stem itself for number 1, and "stem-2", "stem-3" and so on for later numbers. */
char *qp_text_numbered(const char *stem, int number);
