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

    const char *unscanned; /* by qp_xml_input_count_attributes() */
    int n_attributes;
    bool is_after_equals;
} QpXmlInput;

/* Skips any white space at the start, which XML forbids but pasted text often has. */
QpXmlInput qp_xml_input_open(GBytes *bytes);

/* Copies up to `size` further bytes, and returns how many there were. */
int qp_xml_input_read(QpXmlInput *self, char *buffer, int size);

/* Call this whenever the parser reports something, and so cannot be in the middle of a tag. */
void qp_xml_input_restart_count(QpXmlInput *self);

/*
 * Returns roughly how many attributes have been read of a start tag that the parser has not
 * reported yet. The first few kilobytes are not looked at, so that ordinary files cost nothing.
 */
int qp_xml_input_count_attributes(QpXmlInput *self);

/* Returns the last line from `first` to `last` that begins with a tag, or else `first`. */
int qp_xml_input_find_tag_line(const QpXmlInput *self, int first, int last);

/* Returns the line of the first Git conflict marker, or 0. */
int qp_xml_input_find_conflict(const QpXmlInput *self);
