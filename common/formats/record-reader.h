/* Reads XML into a tree of records, by their tables. */
#pragma once

#include "formats/xml-stream.h"
#include "model/record.h"

/* Decides what a file is from its root, or reports why it cannot be read and returns NULL. */
typedef const QpRecordType *(*QpRootChooser)(const QpXmlTag *root, QpProblems *problems);

/*
 * Reports every unknown name and bad value, and leaves those out of the tree.
 * Returns NULL if the file could not be read to its end.
 */
QpRecord *qp_records_read(GBytes *bytes, QpRootChooser choose_root, QpProblems *problems);

/* Reports a `format` that is newer than this version reads. */
bool qp_root_has_known_format(const QpXmlTag *root, QpProblems *problems);
