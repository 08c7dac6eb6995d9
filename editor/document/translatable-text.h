/* Lists the texts of a document that players read, and edits their translations. */
#pragma once

#include "document/record-path.h"

typedef struct {
    QpRecordPath path;
    const QpField *field;
} QpTranslatable;

/* Returns an array of QpTranslatable for the level's own texts, without those of its libraries. */
GArray *qp_translatables_list(const QpLevel *level);

/* Returns what players read if there is no translation. */
const char *qp_translatable_original(const QpTranslatable *self, const QpLevel *level);

/* Returns the translation into a language, or NULL. */
const char *qp_translatable_translation(const QpTranslatable *self, const QpLevel *level,
                                        const char *language);

/* Sets a translation, or removes it if `text` is NULL. */
bool qp_translatable_translate(const QpTranslatable *self, QpLevel *level, const char *language,
                               const char *text, GError **error);

/* Returns the languages that any of the texts has been translated into. */
GPtrArray *qp_translatables_languages(const GArray *texts, const QpLevel *level);
