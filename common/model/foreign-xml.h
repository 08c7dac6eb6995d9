/*
 * XML that Qipan does not interpret, such as comments and other namespaces. It is kept as text, so
 * that saving writes it back.
 */
#pragma once

#include <glib.h>

typedef struct {
    char *xml;
    gsize
        offset; /* for a node inside an element, how many bytes of the element's text precede it */
} QpForeignNode;

/*
 * The foreign XML of one element. It is reference-counted, and never changes once the element has
 * been read.
 */
typedef struct {
    GString *attributes; /* each with a space before it */
    GArray *before;      /* QpForeignNode */
    GArray *inside;      /* QpForeignNode that no child element follows */
    GArray *after;       /* QpForeignNode; only the root has these */
} QpForeignXml;

/*
 * Returns `*slot`, after creating it if it is NULL. Most elements have no foreign XML, so it is
 * created on demand.
 */
QpForeignXml *qp_foreign_xml_ensure(QpForeignXml **slot);
QpForeignXml *qp_foreign_xml_copy(const QpForeignXml *self);
QpForeignXml *qp_foreign_xml_ref(QpForeignXml *self);
void qp_foreign_xml_unref(QpForeignXml *self);

GArray *qp_foreign_nodes_new(void);
