/* Changing one thing, such as an id or a folder, wherever a level spells it. */
#pragma once

#include "model/level.h"

/* Is asked about each string that a record has. Returns its new text, or NULL to keep it. */
typedef char *(*QpStringRewriter)(const QpRecord *record, const QpField *field, gconstpointer data);

/* The record itself, with another reference, if nothing in it or below it changes. */
QpRecord *qp_record_rewrite_strings(const QpRecord *record, QpStringRewriter rewrite,
                                    gconstpointer data);

/* What its libraries define is left alone. */
void qp_level_rewrite_strings(QpLevel *level, QpStringRewriter rewrite, gconstpointer data);

/* A copy with another text of as many lines. The comments between them stay where they were. */
QpRecord *qp_record_with_text(const QpRecord *record, const char *text);

/* A copy for another file: it has no line, and no markup, whose prefixes that file may lack. */
QpRecord *qp_record_detach(const QpRecord *record);
