/* A text file in any encoding, whose parts can be replaced while all other bytes stay. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *text;      /* UTF-8 without a byte-order mark; the line ends are the file's own */
    gsize length;    /* of `text` */
    char *encoding;  /* as iconv names it */
    bool is_assumed; /* The file is not UTF-8 and no encoding was named, so it is Windows-1252. */

    GBytes *bytes;
    gsize mark_length;
    GArray *replacements;
} QpTextFile;

bool qp_encoding_exists(const char *name);

/*
 * A byte-order mark decides the encoding, and then `encoding`. If that is NULL too, the file is
 * UTF-8 or else Windows-1252. For bytes that are not text in the encoding, the result is NULL and
 * `bad_line` says where they are. It is left alone for a binary file of no known encoding.
 */
QpTextFile *qp_text_file_new(GBytes *bytes, const char *encoding, int *bad_line, GError **error);
void qp_text_file_free(QpTextFile *self);

/* The translated note for text whose encoding `is_assumed`, and a way to print it on stderr. */
const char *qp_encoding_note(void);
void qp_encoding_print_note(const char *path);

/*
 * Decodes text by the same rule and the --encoding option, and turns its line ends into "\n". If it
 * has to assume Windows-1252, it prints the note for `path`, unless that is NULL.
 */
char *qp_text_file_decode(GBytes *bytes, const char *path, GError **error);

/* Whether the file's encoding has all the characters of `text`. */
bool qp_text_file_can_hold(const QpTextFile *self, const char *text);

/*
 * Plans to replace the text between two offsets. Each "\n" in the replacement becomes the line end
 * that the file has there. Offsets always refer to the text as it was read.
 */
void qp_text_file_replace(QpTextFile *self, gsize start, gsize end, const char *replacement);

/* The file's bytes with the planned replacements, which are then forgotten. */
GBytes *qp_text_file_apply(QpTextFile *self, GError **error);

/* The start of the line after the one that `line` is in, or the end of the text. */
const char *qp_line_after(const char *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTextFile, qp_text_file_free)
