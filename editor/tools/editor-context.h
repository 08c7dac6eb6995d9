/*
 * The editor's state: the open documents, the current one, and the tool, brush and selection. Every
 * edit goes through it. Panels follow it with qp_editor_context_subscribe(), and with two signals:
 *
 *   "document-closed"  a document has been closed and freed; use the pointer only to compare
 *   "notice"           there is a sentence to show to the user (const char *)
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

/* Both are NULL only while nothing is open. */
QpDocument *qp_editor_context_document(QpEditorContext *self);
const QpLevel *qp_editor_context_level(QpEditorContext *self);

/* Of that level's definitions, sides and zones. It is valid until the next change. */
const QpIndex *qp_editor_context_index(QpEditorContext *self);

/* The result of the latest check of the current document, or NULL. The setter takes ownership. */
const QpProblems *qp_editor_context_problems(QpEditorContext *self);
void qp_editor_context_set_problems(QpEditorContext *self, QpProblems *problems);

/* Takes the document and makes it current. */
void qp_editor_context_add(QpEditorContext *self, QpDocument *document);
void qp_editor_context_switch_to(QpEditorContext *self, QpDocument *document);
void qp_editor_context_close(QpEditorContext *self, QpDocument *document);

/* Moves a shown document to another position among those that are shown. */
void qp_editor_context_reorder(QpEditorContext *self, QpDocument *document, guint position);

/* For a document with a shown companion, and for recovered ones that were companions. */
void qp_editor_context_hide(QpEditorContext *self, QpDocument *document);
void qp_editor_context_group_documents(QpEditorContext *self, const GPtrArray *documents);

/* On failure the document and the old file stay as they were. */
bool qp_editor_context_save(QpEditorContext *self, QpDocument *document, const char *path,
                            GError **error);
bool qp_editor_context_save_in_collection(QpEditorContext *self, QpDocument *document,
                                          GError **error);

/*
 * Also saves `others`, which are QpDocument, to their own files: all of them or none. On failure
 * `failed` gets the document at fault.
 */
bool qp_editor_context_save_together(QpEditorContext *self, QpDocument *document, const char *path,
                                     const GPtrArray *others, QpDocument **failed, GError **error);

/* Both are for a current document whose file has changed. Reloading is a command. */
bool qp_editor_context_reload(QpEditorContext *self, QpProblems *problems);
void qp_editor_context_ignore_file_change(QpEditorContext *self);

/* For when a library or an image of the current level has changed. */
void qp_editor_context_reread_files(QpEditorContext *self);

const QpTool *qp_editor_context_tool(QpEditorContext *self);
void qp_editor_context_set_tool(QpEditorContext *self, const char *id);

/* Choosing supplies takes up the tool that uses them. */
const QpBrush *qp_editor_context_brush(QpEditorContext *self);
void qp_editor_context_choose_terrain(QpEditorContext *self, const char *id);
void qp_editor_context_choose_zone(QpEditorContext *self, const char *id);
void qp_editor_context_choose_prototype(QpEditorContext *self, const QpRecord *prototype);
void qp_editor_context_choose_stamp(QpEditorContext *self, const QpLevel *fragment);

void qp_editor_context_set_tool_options(QpEditorContext *self, QpToolOptions options);

/* The side that units are placed for, or NULL if the level has none. */
const char *qp_editor_context_side(QpEditorContext *self);
void qp_editor_context_choose_side(QpEditorContext *self, const char *id);

/* The selection is a cell, since that stays meaningful across undo. The piece on it may be -1. */
QpCell qp_editor_context_selected_cell(QpEditorContext *self);
int qp_editor_context_selected_piece(QpEditorContext *self);
void qp_editor_context_select(QpEditorContext *self, QpCell cell);

/* The record whose form is open, so that the board can show what it names; or the heading. */
const QpRecordPath *qp_editor_context_inspected_path(QpEditorContext *self);
void qp_editor_context_set_inspected_path(QpEditorContext *self, const QpRecordPath *path);

/* Or it is an area: QpCell, row by row, that never change. NULL if there is none. */
GArray *qp_editor_context_selected_area(QpEditorContext *self);
void qp_editor_context_select_all(QpEditorContext *self, bool invert);

/* Drops the area; or, without one, the piece and the tool in hand. */
void qp_editor_context_deselect(QpEditorContext *self);

/* A patch of the area, or else of the selected piece, or else of the whole board. */
QpLevel *qp_editor_context_copy(QpEditorContext *self);

/* The QpCell that a press would change. */
GArray *qp_editor_context_preview_cells(QpEditorContext *self, QpCell cell);

/* The level to show while the pointer is on a cell: with the stamp in hand put down there. */
QpLevel *qp_editor_context_preview_level(QpEditorContext *self, QpCell cell);

/* A stroke of the current tool. */
bool qp_editor_context_in_stroke(QpEditorContext *self);
const QpTool *qp_editor_context_stroke_tool(QpEditorContext *self); /* or NULL */
void qp_editor_context_press(QpEditorContext *self, QpCell cell, QpCombine combine);
void qp_editor_context_drag(QpEditorContext *self, QpCell cell);
void qp_editor_context_release(QpEditorContext *self);
void qp_editor_context_cancel_stroke(QpEditorContext *self);

/* Commands. Each ends a stroke first. */
void qp_editor_context_step_history(QpEditorContext *self, QpHistoryDirection direction);
void qp_editor_context_step_history_by(QpEditorContext *self, int steps); /* below 0 to undo */
void qp_editor_context_remove_selected(QpEditorContext *self);
void qp_editor_context_set_title(QpEditorContext *self, const char *title);
void qp_editor_context_include(QpEditorContext *self, const char *path);
void qp_editor_context_resize(QpEditorContext *self, QpGrid grid, QpAnchor anchor);
void qp_editor_context_crop(QpEditorContext *self);
void qp_editor_context_nudge(QpEditorContext *self, int right, int down);

/* The stamp in hand, or else the area, or else the whole board. */
void qp_editor_context_rotate_flip(QpEditorContext *self, QpRotateFlip rotate_flip);

/* For a definition that the level has or includes; see document/uses.h. */
char *qp_editor_context_describe_uses(QpEditorContext *self, const QpRecord *definition);
bool qp_editor_context_rename_definition(QpEditorContext *self, const QpRecord *definition,
                                         const char *id, const char *name, GError **error);

/* Any other command: change the level, then commit. `refusal`, if not NULL, becomes a notice. */
QpLevel *qp_editor_context_begin(QpEditorContext *self, const char *label);
void qp_editor_context_commit(QpEditorContext *self, bool merging, const GError *refusal);
