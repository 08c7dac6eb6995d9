/*
 * Streams an XML document through libxml2, with exact line numbers. It expands no declared entity,
 * opens no other file, and hands back comments and foreign elements as text.
 */
#pragma once

#include "model/problem.h"

typedef struct {
    const char *name;
    char *value;
} QpXmlAttribute;

typedef struct {
    const char *name;
    const char *namespace_uri; /* NULL, unless the root has one */
    int line, end_line;        /* of the start tag */
    const GArray *attributes;  /* QpXmlAttribute: those in no namespace */
    const char *foreign;       /* the others, and namespace declarations, as XML */
} QpXmlTag;

typedef struct {
    /* Returns false to stop reading. */
    bool (*open)(gpointer data, const QpXmlTag *tag);
    void (*close)(gpointer data);

    /* `end_line` is the line on which the piece of text or the foreign node ends. */
    void (*text)(gpointer data, const char *text, gsize length, int end_line);

    /*
     * Receives a comment, processing instruction, DOCTYPE or whole foreign element. It may be NULL.
     */
    void (*foreign_node)(gpointer data, const char *xml, int end_line);
} QpXmlHandler;

/* Returns whether the whole document was read. Errors in the XML itself go to `problems`. */
bool qp_xml_stream(GBytes *bytes, const QpXmlHandler *handler, gpointer data, QpProblems *problems);

/* Returns an attribute's value, or NULL. */
const char *qp_xml_attribute(const QpXmlTag *tag, const char *name);

/* Returns the name of the root element, or NULL if the bytes do not begin as XML. */
char *qp_xml_root_name(GBytes *bytes);

/* Returns the encoding that a document declares, or NULL. qp_xml_stream() must have accepted it. */
char *qp_xml_declared_encoding(GBytes *bytes);
