/*
 * Rewrites the strings in a level's records, as when an id is renamed or a file moves to another
 * folder.
 */
#pragma once

#include "model/level.h"

/* Called for each string field of a record. Returns the field's new text, or NULL to keep it. */
typedef char *(*QpStringRewriter)(const QpRecord *record, const QpField *field, gconstpointer data);

/*
 * Returns a rewritten copy of a record and its children, or a new reference to the record if
 * nothing changes.
 */
QpRecord *qp_record_rewrite_strings(const QpRecord *record, QpStringRewriter rewrite,
                                    gconstpointer data);

/* Rewrites every record of a level, except the definitions from its libraries. */
void qp_level_rewrite_strings(QpLevel *level, QpStringRewriter rewrite, gconstpointer data);

/*
 * Returns a copy of a record with a new text, which must have as many lines. XML comments stay on
 * the lines where they were.
 */
QpRecord *qp_record_with_text(const QpRecord *record, const char *text);

/*
 * Returns a copy of a record for use in another file. It drops the line number, and the foreign
 * XML, whose namespace prefixes that file may not declare.
 */
QpRecord *qp_record_detach(const QpRecord *record);
