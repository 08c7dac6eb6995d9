/*
 * Copies of unsaved work, kept apart from the designer's files. Each running editor has a folder
 * of them and holds a lock in it, so a folder whose lock is free was left by a crash.
 */
#pragma once

#include "document/workspace.h"

typedef struct QpDrafts QpDrafts;

/* `root` holds the folders of all editors. Nothing is made there until there is a draft. */
QpDrafts *qp_drafts_new(const char *root);

/* For an orderly end: its own drafts are deleted, and any that it found are left. */
void qp_drafts_free(QpDrafts *self);

/* Drafts what has changed, and drops the drafts of what was saved or closed, on another thread. */
void qp_drafts_update(QpDrafts *self, const QpWorkspace *workspace);

/* Only the dropping, which costs too little to put off. */
void qp_drafts_prune(QpDrafts *self, const QpWorkspace *workspace);

/* Why a draft could not be written since the last call, or NULL. */
char *qp_drafts_take_failure(QpDrafts *self);

/* The QpDocument that crashed editors left. No other editor is offered them meanwhile. */
GPtrArray *qp_drafts_find_orphaned(QpDrafts *self);

/* Deletes those, once every update so far is on disk; if one failed, they stay. */
void qp_drafts_delete_orphaned(QpDrafts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDrafts, qp_drafts_free)
