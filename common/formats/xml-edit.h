/*
 * Changes parts of an XML file and leaves its other bytes alone. The parser gives no offsets, so
 * this finds the tags itself, in text that the parser has already accepted.
 */
#pragma once

#include "base/text-file.h"
#include "base/text.h"

/* Offsets in the file's text. For <empty/>, the content starts and ends at `end`. */
typedef struct {
    gsize start, content_start, content_end, end;
    QpSpan name;
} QpXmlElement;

/* Decodes a file in the encoding that it declares. */
QpTextFile *qp_xml_edit_open(GBytes *bytes, GError **error);

/* Returns the QpXmlElement directly inside `parent`, or just the root if `parent` is NULL. */
GArray *qp_xml_edit_children(const QpTextFile *file, const QpXmlElement *parent);

/* Compares an element's name. Here and for attributes, case is ignored. */
bool qp_xml_element_is(const QpXmlElement *self, const char *name);

/* These queue replacements in `file`. A NULL value removes the attribute. */
void qp_xml_edit_set_attribute(QpTextFile *file, const QpXmlElement *element, const char *name,
                               const char *value);
void qp_xml_edit_set_text(QpTextFile *file, const QpXmlElement *element, const char *text);
void qp_xml_edit_remove(QpTextFile *file, const QpXmlElement *element);

/*
 * Inserts an element before the tag at `offset`. If that tag begins its line, the element gets a
 * line of its own, indented like `sibling`.
 */
void qp_xml_edit_insert(QpTextFile *file, gsize offset, const QpXmlElement *sibling,
                        const char *xml);
