/*
 * Where a definition is used: in its own file and, if that is a library, in the open documents and
 * the files of its game that see it. Without a game.xml, its folder stands for the game.
 */
#pragma once

#include "document/workspace.h"

typedef struct QpUses QpUses;

/* The definition is one of the document's own, or one that it includes. */
QpUses *qp_uses_find(QpWorkspace *workspace, QpDocument *document, const QpRecord *definition);
void qp_uses_free(QpUses *self);

/* A line for each file that uses it or could not be read. Empty if there is none. */
char *qp_uses_describe(const QpUses *self);

/*
 * Changes its id and its name everywhere, within a command. Files that were not open become hidden
 * documents. A refusal changes nothing.
 */
bool qp_uses_rename(QpUses *self, const char *id, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpUses, qp_uses_free)
