/* Changes the <theme> of a level or a campaign. */
#pragma once

#include "document/document.h"

/*
 * Sets one of qp_theme_type's fields from text as a file would spell it; NULL makes it inherited
 * again. The path of an audio file is imported into the document's game. The <theme> is added when
 * it is first needed, and removed once it holds nothing. `level` is the document's, within a
 * command.
 */
bool qp_theme_set_field(QpDocument *document, QpLevel *level, const QpField *field,
                        const char *text, GError **error);
