/*
 * Where a definition is used: in its own file and, if that is a library, in the open documents and
 * the files of its game that see it. Without a game.xml, its folder stands for the game.
 */
#pragma once

#include "document/workspace.h"

typedef struct QpDefinitionUses QpDefinitionUses;

/* The definition is one of the document's own, or one that it includes. */
QpDefinitionUses *qp_definition_uses_find(QpWorkspace *workspace, QpDocument *document,
                                          const QpRecord *definition);
void qp_definition_uses_free(QpDefinitionUses *self);

/* A line for each file that uses it or could not be read. Empty if there is none. */
char *qp_definition_uses_describe(const QpDefinitionUses *self);

/*
 * Changes its id and its name everywhere, within a command. Files that were not open become hidden
 * documents. A refusal changes nothing.
 */
bool qp_definition_uses_rename(QpDefinitionUses *self, const char *id, const char *name,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDefinitionUses, qp_definition_uses_free)
