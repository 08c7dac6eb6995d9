/* A record's texts in other languages. They are part of the record, and go wherever it goes. */
#pragma once

#include "model/record.h"

/* It has only those texts that its record can have. */
typedef struct {
    QpRecord record;
    char *language;
    char *title, *name, *words, *briefing, *ending, *credits;
    int outdated; /* The texts have changed since, so it is kept but not shown. */
} QpTranslation;

QP_DECLARE_RECORD(QpTranslation, translation)

static inline guint qp_record_n_translations(const QpRecord *self)
{
    return self->translations != NULL ? self->translations->len : 0;
}

/* Whether a field of another record holds words for players. */
bool qp_field_is_translatable(const QpField *field);
bool qp_record_type_is_translatable(const QpRecordType *type);

/* A code such as "de", "zh_CN" or "pt-BR". */
bool qp_language_check(const char *language, GError **error);
bool qp_language_equal(const char *language, const char *other);

/* NULL if the field has no translation into that very language. */
const char *qp_record_translation(const QpRecord *self, const char *field, const char *language);

/* What the field was translated as before it changed, or NULL. */
const char *qp_record_outdated_translation(const QpRecord *self, const char *field,
                                           const char *language);

/* What to show of a field: its translation for the user, or else itself, which may be NULL. */
const char *qp_record_localised_text(const QpRecord *self, const char *field);

/* For a record that is not shared yet. `text` is NULL to remove the translation. */
bool qp_record_translate(QpRecord *self, const char *field, const char *language, const char *text,
                         GError **error);

/* For the same, when a field has been reworded. */
void qp_record_outdate_translations(QpRecord *self, const char *field);

/* The record and all below it as the user reads them, with no translations. */
QpRecord *qp_record_localise(const QpRecord *self);
