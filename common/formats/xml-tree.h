/* Reads a whole XML document into memory, for formats whose parts refer to each other. */
#pragma once

#include "model/problem.h"

typedef struct QpXmlNode QpXmlNode;

struct QpXmlNode {
    const char *name;
    const char **attributes; /* names and values in turn, and then NULL */
    GString *text;           /* NULL if there is only white space */
    int line;
    const char *file; /* interned, for problems; NULL in the file that was asked for */
    QpXmlNode *first, *last, *next, *parent;
};

/*
 * Names an element that may occur millions of times in these parents. It gets no node: one of its
 * attributes is appended to the parent's text.
 */
typedef struct {
    const char *parents[2], *element, *attribute;
} QpXmlFold;

/*
 * Returns NULL and adds the cause to `problems` if the document is malformed or has too many
 * elements.
 */
QpXmlNode *qp_xml_tree_read(GBytes *bytes, const char *file, QpXmlFold fold, QpProblems *problems);
void qp_xml_tree_free(QpXmlNode *root);

/* These return NULL if there is no such attribute or child, and accept a NULL node. */
const char *qp_xml_node_get(const QpXmlNode *self, const char *attribute);
const QpXmlNode *qp_xml_node_child(const QpXmlNode *self, const char *name);

/* Returns the next sibling with the same name. */
const QpXmlNode *qp_xml_node_next(const QpXmlNode *self);

void qp_xml_node_report(const QpXmlNode *self, QpProblems *problems, const QpCheck *check,
                        const char *format, ...) G_GNUC_PRINTF(4, 5);

/*
 * Reads a numeric attribute. Returns `fallback` if it is missing, and also reports it if it is not
 * a number in the range.
 */
double qp_xml_node_number(const QpXmlNode *self, const char *attribute, double fallback,
                          double least, double most, QpProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpXmlNode, qp_xml_tree_free)
