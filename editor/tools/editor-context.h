/*
 * The editor's state: the open documents, the current one, and the tool, brush and selection. Every
 * edit goes through it. Panels follow it with qp_editor_context_subscribe(), and with two signals:
 *
 *   "document-closed"  a document has been closed and freed; use the pointer only to compare
 *   "notice"           there is a sentence to show to the user (const char *, or NULL for none)
 */
#pragma once

#include "document/board-transform.h"
#include "document/record-path.h"
#include "document/workspace.h"
#include "model/index.h"
#include "tools/changes.h"
#include "tools/tool.h"

#include <glib-object.h>

#define QP_TYPE_EDITOR_CONTEXT (qp_editor_context_get_type())
G_DECLARE_FINAL_TYPE(QpEditorContext, qp_editor_context, QP, EDITOR_CONTEXT, GObject)

QpEditorContext *qp_editor_context_new(void);

/* NULL takes away the notice that is on show. */
void qp_editor_context_show_notice(QpEditorContext *self, const char *notice);
const QpWorkspace *qp_editor_context_workspace(QpEditorContext *self);

/*
 * Calls `func(object, QpChanges)` once after each operation that makes any of the changes in
 * `mask`, with all the changes that it made. The subscription ends when the GObject is disposed.
 *
 * QP_CHANGES_IN_DOCUMENT are delivered only while a document is open. Calls are never nested: the
 * changes that a subscriber makes are delivered after all subscribers have had the earlier ones.
 */
void qp_editor_context_subscribe(QpEditorContext *self, QpChanges mask, GCallback func,
                                 gpointer object);

/* The same for a plain struct. End it with g_signal_handlers_disconnect_by_data(). */
void qp_editor_context_subscribe_data(QpEditorContext *self, QpChanges mask, GCallback func,
                                      gpointer data);

/* Return the current document and its level. Both are NULL while no document is open. */
QpDocument *qp_editor_context_document(QpEditorContext *self);
const QpLevel *qp_editor_context_level(QpEditorContext *self);

/*
 * Returns an index of everything in that level that has an id. It is valid until the next change.
 */
const QpIndex *qp_editor_context_index(QpEditorContext *self);

/*
 * Get and set the result of the latest check of the current document, which is NULL until there is
 * one. The setter takes ownership.
 */
const QpProblems *qp_editor_context_problems(QpEditorContext *self);
void qp_editor_context_set_problems(QpEditorContext *self, QpProblems *problems);

/* Opens a document, taking ownership of it, and makes it current. */
void qp_editor_context_add(QpEditorContext *self, QpDocument *document);
void qp_editor_context_switch_to(QpEditorContext *self, QpDocument *document);
void qp_editor_context_close(QpEditorContext *self, QpDocument *document);

/* Moves a shown document to another position among those that are shown. */
void qp_editor_context_reorder(QpEditorContext *self, QpDocument *document, guint position);

/*
 * Hides a document in place of closing it, since it shares commands with one that is still shown.
 */
void qp_editor_context_hide(QpEditorContext *self, QpDocument *document);

/* Joins recovered documents by an empty command, so that they are saved together as before. */
void qp_editor_context_group_documents(QpEditorContext *self, const GPtrArray *documents);

/*
 * Save a document to a path, or into its Sokoban file. On failure, the document and the old file
 * are unchanged.
 */
bool qp_editor_context_save(QpEditorContext *self, QpDocument *document, const char *path,
                            GError **error);
bool qp_editor_context_save_in_collection(QpEditorContext *self, QpDocument *document,
                                          GError **error);

/*
 * Saves a document, and also each QpDocument in `others` to its own file. Either all are saved or
 * none is. On failure, `failed` is set to the document that caused it.
 */
bool qp_editor_context_save_together(QpEditorContext *self, QpDocument *document, const char *path,
                                     const GPtrArray *others, QpDocument **failed, GError **error);

/*
 * These handle a change that another program made to the current document's file. The first loads
 * that version, as a command that can be undone. The second lets the next save overwrite it.
 */
bool qp_editor_context_reload(QpEditorContext *self, QpProblems *problems);
void qp_editor_context_ignore_file_change(QpEditorContext *self);

/*
 * Compares every open document with its file. One that is not current and has no edits is reloaded
 * if its file has changed. Any other that has a tab counts as modified while its file is lost.
 */
void qp_editor_context_follow_files(QpEditorContext *self);

/* Closes the hidden documents that have no edits, and whose files are missing or unreadable. */
void qp_editor_context_close_obsolete(QpEditorContext *self);

/* Reads the current level's libraries and art again, after their files have changed. */
void qp_editor_context_reread_files(QpEditorContext *self);

const QpTool *qp_editor_context_tool(QpEditorContext *self);
void qp_editor_context_set_tool(QpEditorContext *self, const char *id);

/* Each of the "choose" functions also switches to a tool that uses what was chosen. */
const QpBrush *qp_editor_context_brush(QpEditorContext *self);
void qp_editor_context_choose_terrain(QpEditorContext *self, const char *id);
void qp_editor_context_choose_heights(QpEditorContext *self, QpHeightBrush heights);
void qp_editor_context_choose_zone(QpEditorContext *self, const char *id);
void qp_editor_context_choose_prototype(QpEditorContext *self, const QpRecord *prototype);
void qp_editor_context_choose_stamp(QpEditorContext *self, const QpLevel *fragment);

void qp_editor_context_set_tool_options(QpEditorContext *self, QpToolOptions options);

/* Returns the id of the side that pieces are placed for, or NULL if the level has no sides. */
const char *qp_editor_context_side(QpEditorContext *self);
void qp_editor_context_choose_side(QpEditorContext *self, const char *id);

/*
 * A piece is selected by its cell, since a cell keeps its meaning across undo. The selected piece
 * is a position among the level's pieces, or -1.
 */
QpCell qp_editor_context_selected_cell(QpEditorContext *self);
int qp_editor_context_selected_piece(QpEditorContext *self);
void qp_editor_context_select(QpEditorContext *self, QpCell cell);

/*
 * The inspected path leads to the record whose form is open, so that the canvas can mark what that
 * record refers to. It is QP_ATTRIBUTES_PATH while no form is open.
 */
const QpRecordPath *qp_editor_context_inspected_path(QpEditorContext *self);
void qp_editor_context_set_inspected_path(QpEditorContext *self, const QpRecordPath *path);

/* Returns the QpCell of the selected area, row by row, or NULL. The array is never modified. */
GArray *qp_editor_context_selected_area(QpEditorContext *self);
void qp_editor_context_select_all(QpEditorContext *self, bool invert);

/* Deselects the area. If there is none, deselects the piece and switches to the select tool. */
void qp_editor_context_deselect(QpEditorContext *self);

/*
 * Returns a fragment of the selected area, or else of the selected piece, or else of the whole
 * board.
 */
QpLevel *qp_editor_context_copy(QpEditorContext *self);

/* Returns the QpCell that a press on a cell would change. */
GArray *qp_editor_context_preview_cells(QpEditorContext *self, QpCell cell);

/*
 * Returns a copy of the level to show while the pointer is on a cell. With the stamp tool, it has
 * the stamp pasted there.
 */
QpLevel *qp_editor_context_preview_level(QpEditorContext *self, QpCell cell);

/* These drive a stroke of the current tool. */
bool qp_editor_context_in_stroke(QpEditorContext *self);
const QpTool *qp_editor_context_stroke_tool(QpEditorContext *self); /* NULL outside a stroke */
void qp_editor_context_press(QpEditorContext *self, QpCell cell, QpCombine combine);
void qp_editor_context_drag(QpEditorContext *self, QpCell cell);
void qp_editor_context_release(QpEditorContext *self);
void qp_editor_context_cancel_stroke(QpEditorContext *self);

/* The functions from here on are commands. Each first ends any stroke in progress. */
void qp_editor_context_step_history(QpEditorContext *self, QpHistoryDirection direction);
void qp_editor_context_step_history_by(QpEditorContext *self, int steps); /* negative to undo */
void qp_editor_context_remove_selected(QpEditorContext *self);
void qp_editor_context_set_title(QpEditorContext *self, const char *title);
void qp_editor_context_include(QpEditorContext *self, const char *path);
void qp_editor_context_resize(QpEditorContext *self, QpGrid grid, QpAnchor anchor);
void qp_editor_context_crop(QpEditorContext *self);
void qp_editor_context_nudge(QpEditorContext *self, int right, int down);

/* Turns or flips the stamp in hand, or else the selected area, or else the whole board. */
void qp_editor_context_rotate_flip(QpEditorContext *self, QpRotateFlip rotate_flip);

/* These work on a definition that the level has or includes. See document/definition-uses.h. */
char *qp_editor_context_describe_uses(QpEditorContext *self, const QpRecord *definition);
bool qp_editor_context_rename_definition(QpEditorContext *self, const QpRecord *definition,
                                         const char *id, const char *name, GError **error);

/*
 * Any other command calls the first function, changes the level that it returns, and calls the
 * second. With `merging`, consecutive commands with one label are undone together. `refusal`, if
 * not NULL, is shown as a notice.
 */
QpLevel *qp_editor_context_begin(QpEditorContext *self, const char *label);
void qp_editor_context_commit(QpEditorContext *self, bool merging, const GError *refusal);

/* Makes the next command a step of its own to undo, even if it is committed with `merging`. */
void qp_editor_context_stop_merging(QpEditorContext *self);
