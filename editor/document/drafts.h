/*
 * Copies of unsaved work, kept apart from the designer's files. Each running editor has a folder
 * of them and holds a lock in it, so a folder whose lock is free was left by a crash.
 */
#pragma once

#include "document/workspace.h"

typedef struct QpDrafts QpDrafts;

/* `root` holds the folders of all editors. Nothing is made there until there is a draft. */
QpDrafts *qp_drafts_new(const char *root);

/* Deletes this editor's own drafts. Orphaned drafts that it found are left on disk. */
void qp_drafts_free(QpDrafts *self);

/*
 * Writes drafts of changed documents on another thread, and deletes those of saved or closed ones.
 */
void qp_drafts_update(QpDrafts *self, const QpWorkspace *workspace);

/* Only deletes the drafts of saved or closed documents, which is cheap enough to do at once. */
void qp_drafts_prune(QpDrafts *self, const QpWorkspace *workspace);

/* Returns why a draft could not be written since the last call, or NULL. */
char *qp_drafts_take_failure(QpDrafts *self);

/*
 * Returns a QpDocument for each draft that a crash left. Other editors cannot find them meanwhile.
 */
GPtrArray *qp_drafts_find_orphaned(QpDrafts *self);

/* Waits until every update is on disk, and deletes the orphaned drafts unless an update failed. */
void qp_drafts_delete_orphaned(QpDrafts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDrafts, qp_drafts_free)
