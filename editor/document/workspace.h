/*
 * The open documents and their undo history. A command is whatever happens between begin and
 * commit, to any number of documents. Undo puts back snapshots, so no command needs an inverse.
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

/* Takes the document. Closing frees it, and drops its part of the history. */
void qp_workspace_add(QpWorkspace *self, QpDocument *document);
void qp_workspace_close(QpWorkspace *self, QpDocument *document);

/*
 * A hidden document is one that a command had to change, and that nobody has asked to see. It goes
 * when the documents that share its commands do. Hidden ones come last.
 */
void qp_workspace_add_hidden(QpWorkspace *self, QpDocument *document);
void qp_workspace_show(QpWorkspace *self, QpDocument *document);
void qp_workspace_hide(QpWorkspace *self, QpDocument *document);
guint qp_workspace_count_shown(const QpWorkspace *self);

/* Moves a shown document to another position among the shown ones. */
void qp_workspace_reorder(QpWorkspace *self, QpDocument *document, guint position);

guint qp_workspace_count(const QpWorkspace *self);
QpDocument *qp_workspace_get(const QpWorkspace *self, guint index);

/* -1 for a document that is not open. */
int qp_workspace_index_of(const QpWorkspace *self, const QpDocument *document);

/* The document for a file, by whatever name it was opened, or NULL. */
QpDocument *qp_workspace_find(const QpWorkspace *self, const char *path);

/* The document for a level of a Sokoban file, or NULL. */
QpDocument *qp_workspace_find_in_collection(const QpWorkspace *self, const char *path, guint index);

/* An open library with unsaved changes that a document draws on, or NULL. */
QpDocument *qp_workspace_unsaved_library(const QpWorkspace *self, const QpDocument *document);

/* Tells a library the rules of the open levels that draw on it, if they agree. */
void qp_workspace_infer_library_rules(const QpWorkspace *self, QpDocument *library);

/* Another modified document that shares a command with this one, or NULL. */
QpDocument *qp_workspace_unsaved_companion(const QpWorkspace *self, const QpDocument *document);

/* The same, for one that is shown, and modified too if that is asked for. */
QpDocument *qp_workspace_shown_companion(const QpWorkspace *self, const QpDocument *document,
                                         bool is_modified);

/* All the modified companions that have a file of their own. The array does not own them. */
GPtrArray *qp_workspace_companions_to_save(const QpWorkspace *self, const QpDocument *document);

/* Makes companions of some QpDocument, by a command that changes nothing. */
void qp_workspace_make_companions(QpWorkspace *self, const char *label, const GPtrArray *documents);

/* Gives a document its libraries afresh: the open ones as they are now, saved or not. */
void qp_workspace_link(const QpWorkspace *self, QpDocument *document);

/* `label` is translated text that outlives the workspace. */
void qp_workspace_begin(QpWorkspace *self, const char *label);
bool qp_workspace_in_command(const QpWorkspace *self);

/* The level to change. Valid until the command ends. */
QpLevel *qp_workspace_edit(QpWorkspace *self, QpDocument *document);

bool qp_workspace_has_changed(const QpWorkspace *self, const QpDocument *document);

/* A command that changed nothing leaves no trace. */
void qp_workspace_commit(QpWorkspace *self);

/* The same, but a run of these with one label, such as typing, is undone as one. */
void qp_workspace_commit_merging(QpWorkspace *self);

void qp_workspace_cancel(QpWorkspace *self);

/* The labels of a document's commands, oldest first, of which the first `n_done` are in force. */
GPtrArray *qp_workspace_history(const QpWorkspace *self, const QpDocument *document, guint *n_done);

/* The label of the command that a document would undo or redo, or NULL if there is none. */
const char *qp_workspace_next_label(const QpWorkspace *self, const QpDocument *document,
                                    QpHistoryDirection direction);

/* That command has to wait for any document whose own later command is in the way. NULL if none. */
QpDocument *qp_workspace_blocking_document(const QpWorkspace *self, const QpDocument *document,
                                           QpHistoryDirection direction);

/* Returns how many documents it changed. */
guint qp_workspace_step_history(QpWorkspace *self, const QpDocument *document,
                                QpHistoryDirection direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpWorkspace, qp_workspace_free)
