/* The texts of a document that players read, for a translator to go through. */
#pragma once

#include "document/record-path.h"

typedef struct {
    QpRecordPath path;
    const QpField *field;
} QpTranslatable;

/* Its own, and not those of its libraries. An array of QpTranslatable. */
GArray *qp_translatables_list(const QpLevel *level);

/* What players read if there is no translation. */
const char *qp_translatable_original(const QpTranslatable *self, const QpLevel *level);

/* NULL if it has none. */
const char *qp_translatable_translation(const QpTranslatable *self, const QpLevel *level,
                                        const char *language);

/* `text` is NULL to remove the translation. */
bool qp_translatable_translate(const QpTranslatable *self, QpLevel *level, const char *language,
                               const char *text, GError **error);

/* The languages that they have been translated into. */
GPtrArray *qp_translatables_languages(const GArray *phrases, const QpLevel *level);
