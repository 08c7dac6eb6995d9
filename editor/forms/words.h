/* What the forms call the elements, attributes and keywords of the format. */
#pragma once

#include "rules/ruleset.h"

/* Translated. A word that has no label stands for itself. */
const char *qp_word_label(const char *word);
const char *qp_type_label(const QpRecordType *type);

/* Whether a field means anything, given the game, which may be NULL, and the other fields. */
bool qp_field_is_relevant(const QpRuleset *ruleset, const QpRecord *record, const QpField *field);

/* What a list calls a record. */
char *qp_record_label(const QpRecord *record);
