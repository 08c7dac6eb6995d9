/* The labels that forms show for the format's elements, attributes and keywords. */
#pragma once

#include "rules/ruleset.h"

/* Returns a word's translated label, or the word itself if it has none. */
const char *qp_keyword_label(const char *word);
const char *qp_type_label(const QpRecordType *type);

/*
 * The same, but prefers the label that the word has within `topic`, which is a field or an element.
 */
const char *qp_keyword_label_in(const char *topic, const char *word);
const char *qp_field_label(const QpRecord *record, const QpField *field);

/* Returns the name that lists show for a record, which must not be an award. */
char *qp_record_label(const QpRecord *record);

/* Returns an award's count and the name of its card, or the card's id if it is not defined. */
char *qp_award_label(const QpAward *award, const QpIndex *index);
