/* Reading and quoting text that people typed. */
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

/* Takes the next line without the white space around it. Returns false at the end. */
bool qp_text_next_line(const char **cursor, QpSpan *line);

/* The position of `word` in a NULL-terminated list, ignoring ASCII case, or -1. */
int qp_text_find_keyword(const char *const *keywords, const char *word);

/* Whether text ends with any of a NULL-terminated list, ignoring ASCII case. */
bool qp_text_has_any_suffix(const char *text, const char *const *endings);

/* Sorts an array of strings by their bytes. */
void qp_text_sort(GPtrArray *texts);

/* Returns the string keys of a table in that order. The table still owns them. */
GPtrArray *qp_text_sorted_keys(GHashTable *table);

/* The name that `word` most likely misspells, or NULL when none is close. */
const char *qp_text_nearest(const char *const *names, const char *word);

/* `message`, followed by a suggestion if `word` is close to one of `names`. Takes `message`. */
char *qp_text_suggest(char *message, const char *const *names, const char *word);

/*
 * Returns valid UTF-8 in which control characters and changes of text direction are escaped, as
 * \x1b or \u202e, so that text from a file cannot drive a terminal or disguise a message.
 */
char *qp_text_printable(const char *text);

/* The same, but line feeds stay. */
char *qp_text_printable_lines(const char *text);

/* The same for a JSON document on one line. It uses JSON's escapes, so no value changes. */
char *qp_text_printable_json(const char *json);

/* The start of `text`, short enough to quote in a message. */
char *qp_text_excerpt(const char *text);

/* A name in lower case with hyphens, fit for an id or a file; or `fallback` if nothing is left. */
char *qp_text_slug(const char *name, const char *fallback);

/* Text that may be NULL, with hyphens for what an id cannot have; or `fallback` if it is blank. */
char *qp_text_as_id(const char *text, const char *fallback);

/* The stem, then "stem-2", "stem-3" and so on, as `number` counts from 1. */
char *qp_text_numbered(const char *stem, int number);
