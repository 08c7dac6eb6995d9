/*
 * Finds where a definition is used, and renames it there. A level's definition is used only in that
 * level. A library's may be used in any open document, and in the files of the library's campaign,
 * or of its folder if there is no game.xml.
 */
#pragma once

#include "document/workspace.h"

typedef struct QpDefinitionUses QpDefinitionUses;

/* `definition` is one of the document's own, or one that it includes. */
QpDefinitionUses *qp_definition_uses_find(QpWorkspace *workspace, QpDocument *document,
                                          const QpRecord *definition);
void qp_definition_uses_free(QpDefinitionUses *self);

/* Returns a line for each file that uses the definition or could not be read. It may be empty. */
char *qp_definition_uses_describe(const QpDefinitionUses *self);

/*
 * Changes the definition's id and name everywhere, within a command. Files that were not open
 * become hidden documents. A refusal changes nothing.
 */
bool qp_definition_uses_rename(QpDefinitionUses *self, const char *id, const char *name,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDefinitionUses, qp_definition_uses_free)
