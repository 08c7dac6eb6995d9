/*
 * The open documents and their undo history. A command is whatever happens between begin and
 * commit, to any number of documents. Undo puts back snapshots, so no command needs an inverse.
 * Documents that share a command are companions, and are saved or discarded together.
 */
#pragma once

#include "document/document.h"

typedef struct QpWorkspace QpWorkspace;

typedef enum {
    QP_UNDO,
    QP_REDO,
} QpHistoryDirection;

QpWorkspace *qp_workspace_new(void);
void qp_workspace_free(QpWorkspace *self);

/* Adding takes the document. Closing frees it, and drops its part of the history. */
void qp_workspace_add(QpWorkspace *self, QpDocument *document);
void qp_workspace_close(QpWorkspace *self, QpDocument *document);

/*
 * A hidden document has no tab: a command had to change it, but the user has not opened it. It is
 * closed with its last shown companion. Hidden documents come after the shown ones.
 */
void qp_workspace_add_hidden(QpWorkspace *self, QpDocument *document);
void qp_workspace_show(QpWorkspace *self, QpDocument *document);
void qp_workspace_hide(QpWorkspace *self, QpDocument *document);
guint qp_workspace_count_shown(const QpWorkspace *self);

/* Moves a shown document to another position among the shown ones. */
void qp_workspace_reorder(QpWorkspace *self, QpDocument *document, guint position);

guint qp_workspace_count(const QpWorkspace *self);
QpDocument *qp_workspace_get(const QpWorkspace *self, guint index);

/* Returns -1 for a document that is not open. */
int qp_workspace_index_of(const QpWorkspace *self, const QpDocument *document);

/*
 * Returns the document for a file, by whatever name it was opened, or NULL. If the file is missing,
 * `path` must be spelled as the document's is.
 */
QpDocument *qp_workspace_find(const QpWorkspace *self, const char *path);

/* Returns the document for a level of a Sokoban file, or NULL. */
QpDocument *qp_workspace_find_in_collection(const QpWorkspace *self, const char *path, guint index);

/* Returns an open library with unsaved changes that the document includes, or NULL. */
QpDocument *qp_workspace_unsaved_library(const QpWorkspace *self, const QpDocument *document);

/* Gives a library the game type of the open levels that include it, if they all have the same. */
void qp_workspace_infer_library_rules(const QpWorkspace *self, QpDocument *library);

/* Returns a companion of the document that has edits, or NULL. */
QpDocument *qp_workspace_unsaved_companion(const QpWorkspace *self, const QpDocument *document);

/* Returns a shown companion, or NULL. With `has_edits`, it must have edits too. */
QpDocument *qp_workspace_shown_companion(const QpWorkspace *self, const QpDocument *document,
                                         bool has_edits);

/* Returns whether a hidden companion of the document has edits. */
bool qp_workspace_has_hidden_edits(const QpWorkspace *self, const QpDocument *document);

/* Returns the companions that have edits and a file of their own. The array does not own them. */
GPtrArray *qp_workspace_companions_to_save(const QpWorkspace *self, const QpDocument *document);

/* Makes companions of an array of QpDocument, by recording a command that changes nothing. */
void qp_workspace_make_companions(QpWorkspace *self, const char *label, const GPtrArray *documents);

/* Reads a document's libraries again. Those that are open are used as they are, saved or not. */
void qp_workspace_link(const QpWorkspace *self, QpDocument *document);

/* Begins a command. `label` is translated text that outlives the workspace. */
void qp_workspace_begin(QpWorkspace *self, const char *label);
bool qp_workspace_in_command(const QpWorkspace *self);

/* Adds a document to the command, and returns its level for changing until the command ends. */
QpLevel *qp_workspace_edit(QpWorkspace *self, QpDocument *document);

bool qp_workspace_has_changed(const QpWorkspace *self, const QpDocument *document);

/* Ends the command. One that changed nothing is not recorded. */
void qp_workspace_commit(QpWorkspace *self);

/* Does the same, but a run of such commands with one label, as in typing, is undone as one. */
void qp_workspace_commit_merging(QpWorkspace *self);

/* Ends such a run. */
void qp_workspace_stop_merging(QpWorkspace *self);

void qp_workspace_cancel(QpWorkspace *self);

/* Returns the labels of a document's commands, oldest first. Those after `n_done` are undone. */
GPtrArray *qp_workspace_history(const QpWorkspace *self, const QpDocument *document, guint *n_done);

/* Returns the label of the command that a document would undo or redo, or NULL. */
const char *qp_workspace_next_label(const QpWorkspace *self, const QpDocument *document,
                                    QpHistoryDirection direction);

/* Returns a companion that must first undo or redo its own commands before that one, or NULL. */
QpDocument *qp_workspace_blocking_document(const QpWorkspace *self, const QpDocument *document,
                                           QpHistoryDirection direction);

/* Undoes or redoes a document's next command. Returns how many documents it changed. */
guint qp_workspace_step_history(QpWorkspace *self, const QpDocument *document,
                                QpHistoryDirection direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpWorkspace, qp_workspace_free)
