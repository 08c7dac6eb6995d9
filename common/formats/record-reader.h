/* Reads XML into a tree of records, using the tables of their types. */
#pragma once

#include "formats/xml-stream.h"
#include "model/record.h"

/*
 * Returns the record type for a root element, or reports why the file cannot be read and returns
 * NULL.
 */
typedef const QpRecordType *(*QpRootChooser)(const QpXmlTag *root, QpProblems *problems);

/*
 * Reads a document. Unknown names and bad values are reported, and left out of the tree. Returns
 * NULL if the file could not be read to its end.
 */
QpRecord *qp_records_read(GBytes *bytes, QpRootChooser choose_root, QpProblems *problems);

/* Reports a `format` that is newer than this version reads. */
bool qp_root_has_known_format(const QpXmlTag *root, QpProblems *problems);
