/*
 * The only door to libxml2. It streams a document with exact line numbers, expands no entity,
 * opens no other file, and hands back what is not ours as text.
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

    /* `end_line` is the line on which the piece of text or the note ends. */
    void (*text)(gpointer data, const char *text, gsize length, int end_line);

    /* A comment, processing instruction, document type or whole foreign element. Optional. */
    void (*note)(gpointer data, const char *xml, int end_line);
} QpXmlHandler;

/* Returns whether the whole document was read. Faults of the XML itself go to `problems`. */
bool qp_xml_stream(GBytes *bytes, const QpXmlHandler *handler, gpointer data, QpProblems *problems);

/* NULL if the tag does not have it. */
const char *qp_xml_attribute(const QpXmlTag *tag, const char *name);

/* NULL if the bytes do not even begin as XML. */
char *qp_xml_root_name(GBytes *bytes);

/* Returns the encoding that a document declares, or NULL. qp_xml_stream() must have accepted it. */
char *qp_xml_declared_encoding(GBytes *bytes);
