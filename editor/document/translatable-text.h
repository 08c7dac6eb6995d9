/* The texts of a document that players read, for a translator to go through. */
#pragma once

#include "document/record-path.h"

typedef struct {
    QpPath path;
    const QpField *field;
} QpPhrase;

/* Its own, and not those of its libraries. An array of QpPhrase. */
GArray *qp_phrases_list(const QpLevel *level);

/* What players read if there is no translation. */
const char *qp_phrase_original(const QpPhrase *self, const QpLevel *level);

/* NULL if it has none. */
const char *qp_phrase_translation(const QpPhrase *self, const QpLevel *level, const char *language);

/* `text` is NULL to remove the translation. */
bool qp_phrase_translate(const QpPhrase *self, QpLevel *level, const char *language,
                         const char *text, GError **error);

/* The languages that they have been translated into. */
GPtrArray *qp_phrases_languages(const GArray *phrases, const QpLevel *level);
