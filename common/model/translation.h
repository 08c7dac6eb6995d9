/* A record's texts in other languages. They are part of the record, and go wherever it goes. */
#pragma once

#include "model/record.h"

/* A <translation>: one language's version of the translatable fields of its parent. */
typedef struct {
    QpRecord record;
    char *language;
    char *title, *name, *words, *briefing, *ending, *credits;
    int outdated; /* The original has changed since, so this is kept but not shown. */
} QpTranslation;

QP_DECLARE_RECORD(QpTranslation, translation)

static inline guint qp_record_n_translations(const QpRecord *self)
{
    return self->translations != NULL ? self->translations->len : 0;
}

/* Whether a field holds text that players read, and so can be translated. */
bool qp_field_is_translatable(const QpField *field);
bool qp_record_type_is_translatable(const QpRecordType *type);

/* Checks that a language is a code such as "de", "zh_CN" or "pt-BR". */
bool qp_language_check(const char *language, GError **error);
bool qp_language_equal(const char *language, const char *other);

/* Returns a field's translation into exactly that language, or NULL. */
const char *qp_record_translation(const QpRecord *self, const char *field, const char *language);

/* Returns the translation that a field had before its text changed, or NULL. */
const char *qp_record_outdated_translation(const QpRecord *self, const char *field,
                                           const char *language);

/*
 * Returns a field's text in the user's language if it has a translation, or else the field itself,
 * which may be NULL.
 */
const char *qp_record_localised_text(const QpRecord *self, const char *field);

/*
 * Sets a field's translation, or removes it if `text` is NULL. The record must not be shared yet.
 */
bool qp_record_translate(QpRecord *self, const char *field, const char *language, const char *text,
                         GError **error);

/*
 * Marks a field's translations as outdated, after its text has changed. The record must not be
 * shared yet.
 */
void qp_record_outdate_translations(QpRecord *self, const char *field);

/*
 * Returns a copy of a record and its children, with their texts in the user's language and no
 * translations.
 */
QpRecord *qp_record_localise(const QpRecord *self);
