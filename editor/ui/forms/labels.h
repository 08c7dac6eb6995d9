/* What the forms call the elements, attributes and keywords of the format. */
#pragma once

#include "rules/ruleset.h"

/* Translated. A word that has no label stands for itself. */
const char *qp_keyword_label(const char *word);
const char *qp_type_label(const QpRecordType *type);

/* The same, for a word that may read otherwise as the value of a field, or in an element. */
const char *qp_keyword_label_in(const char *topic, const char *word);
const char *qp_field_label(const QpRecord *record, const QpField *field);

/* What a list calls a record. */
char *qp_record_label(const QpRecord *record);
