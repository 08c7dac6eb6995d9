/* Decodes a text file, and replaces parts of it while leaving all its other bytes unchanged. */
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
 * Decodes a file. A byte-order mark decides the encoding. Without one it is `encoding`, or if that
 * is NULL, UTF-8 if the bytes are valid as such and otherwise Windows-1252. On failure this returns
 * NULL and sets `bad_line`, except that it leaves `bad_line` alone for a binary file.
 */
QpTextFile *qp_text_file_new(GBytes *bytes, const char *encoding, int *bad_line, GError **error);
void qp_text_file_free(QpTextFile *self);

/* Return or print on stderr the translated note for text whose encoding `is_assumed`. */
const char *qp_encoding_note(void);
void qp_encoding_print_note(const char *path);

/*
 * Decodes text by the same rule and the --encoding option, and turns its line ends into "\n". If it
 * has to assume Windows-1252, it prints the note for `path`, unless that is NULL.
 */
char *qp_text_file_decode(GBytes *bytes, const char *path, GError **error);

/* Returns whether the file's encoding has all the characters of `text`. */
bool qp_text_file_can_hold(const QpTextFile *self, const char *text);

/*
 * Queues a replacement of the text between two offsets. Each "\n" in it becomes the line ending
 * that the file uses there. Offsets always refer to the original text.
 */
void qp_text_file_replace(QpTextFile *self, gsize start, gsize end, const char *replacement);

/* Returns the file's bytes with the queued replacements made, and empties the queue. */
GBytes *qp_text_file_apply(QpTextFile *self, GError **error);

/* Returns the start of the line after the one that `line` is in, or the end of the text. */
const char *qp_line_after(const char *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTextFile, qp_text_file_free)
