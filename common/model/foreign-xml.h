/* XML that is not ours (comments, other namespaces), kept as text so that saving can restore it. */
#pragma once

#include <glib.h>

typedef struct {
    char *xml;
    gsize offset; /* for a note inside an element, how much of the element's text came before */
} QpForeignNode;

/* Reference-counted, and never changed once its element has been read. */
typedef struct {
    GString *attributes; /* each with a space before it */
    GArray *before;      /* QpForeignNode */
    GArray *inside;      /* QpForeignNode that no child element follows */
    GArray *after;       /* QpForeignNode; only the root has these */
} QpForeignXml;

/* Returns `*slot`, making it first if need be: most elements never have any markup. */
QpForeignXml *qp_foreign_xml_ensure(QpForeignXml **slot);
QpForeignXml *qp_foreign_xml_copy(const QpForeignXml *self);
QpForeignXml *qp_foreign_xml_ref(QpForeignXml *self);
void qp_foreign_xml_unref(QpForeignXml *self);

GArray *qp_foreign_nodes_new(void);
