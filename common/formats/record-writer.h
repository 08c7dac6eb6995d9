/* Writes records as canonical XML: indented by two spaces, one element a line, fields in order. */
#pragma once

#include "model/record.h"

#define QP_XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

/*
 * Writes the comments before a record, its start tag and its translations. The caller then writes
 * its children at `depth` + 1.
 */
void qp_record_write_start(GString *out, const QpRecord *record, int depth);
void qp_record_write_end(GString *out, const QpRecord *record, int depth);

/* Writes a whole record. `text` is its content, or NULL. */
void qp_record_write(GString *out, const QpRecord *record, const char *text, int depth);

/* Whether a record or any record inside it has comments or other foreign XML. */
bool qp_record_has_foreign_xml(const QpRecord *record);
