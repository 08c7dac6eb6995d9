/*
 * The bytes that formats/xml-stream.c feeds to libxml2, and the few facts about them that libxml2's
 * callbacks do not report. libxml2 does all the decoding.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *start, *end; /* of the file */
    const char *document;    /* the first byte that libxml2 gets */
    const char *unread;
    int skipped_lines; /* before `document` */
    bool has_utf8_mark;

    /* The size of a code unit, and the position in it of the byte that holds an ASCII character. */
    gsize unit_size, ascii_offset;

    const char *last_report; /* what `unread` was when the parser last reported something */

    /* The state of qp_xml_input_count_attributes(). */
    const char *unscanned;
    const char *awaited; /* the text that ends the current value or comment, or NULL */
    char recent[4];
    bool is_in_tag;
    int n_attributes;
} QpXmlInput;

/* Skips any white space at the start, which XML forbids but pasted text often has. */
QpXmlInput qp_xml_input_open(GBytes *bytes);

/* Copies up to `size` further bytes, and returns how many there were. */
int qp_xml_input_read(QpXmlInput *self, char *buffer, int size);

/* Call this whenever the parser reports something, and so cannot be in the middle of a tag. */
void qp_xml_input_note_report(QpXmlInput *self);

/*
 * Returns how many attributes have been read of a start tag that the parser has not reported yet.
 * It returns 0 until the parser has been silent for a few kilobytes, so ordinary files cost
 * nothing.
 */
int qp_xml_input_count_attributes(QpXmlInput *self);

/* Returns the last line from `first` to `last` that begins with a tag, or else `first`. */
int qp_xml_input_find_tag_line(const QpXmlInput *self, int first, int last);

/* Returns the line of the first Git conflict marker, or 0. */
int qp_xml_input_find_conflict(const QpXmlInput *self);
