/* Writes records as canonical XML: two spaces a level, one element a line, fields in order. */
#pragma once

#include "model/record.h"

#define QP_XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

/* The record's notes, start tag and translations. Its children follow at `depth` + 1. */
void qp_record_write_start(GString *out, const QpRecord *record, int depth);
void qp_record_write_end(GString *out, const QpRecord *record, int depth);

/* A whole record. `text` is its content, or NULL. */
void qp_record_write(GString *out, const QpRecord *record, const char *text, int depth);
