/*
 * What the designer is working on and with: the current document, tool, supplies and selection.
 * Every edit goes through it, and every panel follows its signals:
 *
 *   "changed"  any of those, or a level, has changed
 *   "spotlit"  the spotlight has moved
 *   "notice"   a sentence for the designer (const char *)
 */
#pragma once

#include "document/record-path.h"
#include "document/board-transform.h"
#include "document/workspace.h"
#include "model/index.h"
#include "tools/tool.h"

#include <glib-object.h>

#define QP_TYPE_BENCH (qp_bench_get_type())
G_DECLARE_FINAL_TYPE(QpBench, qp_bench, QP, BENCH, GObject)

QpBench *qp_bench_new(void);
void qp_bench_tell(QpBench *self, const char *notice);
const QpWorkspace *qp_bench_workspace(QpBench *self);

/* Both are NULL only while nothing is open. */
QpDocument *qp_bench_document(QpBench *self);
const QpLevel *qp_bench_level(QpBench *self);

/* Of that level's definitions, sides and zones. It is valid until the next change. */
const QpIndex *qp_bench_index(QpBench *self);

/* Takes the document and makes it current. */
void qp_bench_add(QpBench *self, QpDocument *document);
void qp_bench_switch_to(QpBench *self, QpDocument *document);
void qp_bench_close(QpBench *self, QpDocument *document);

/* For a document with a shown companion, and for recovered ones that were companions. */
void qp_bench_hide(QpBench *self, QpDocument *document);
void qp_bench_tie(QpBench *self, const GPtrArray *documents);

/* On failure the document and the old file stay as they were. */
bool qp_bench_save(QpBench *self, QpDocument *document, const char *path, GError **error);
bool qp_bench_save_in_collection(QpBench *self, QpDocument *document, GError **error);

/*
 * Also saves `others`, which are QpDocument, to their own files: all of them or none. On failure
 * `failed` gets the document at fault.
 */
bool qp_bench_save_together(QpBench *self, QpDocument *document, const char *path,
                            const GPtrArray *others, QpDocument **failed, GError **error);

/* Both are for a current document whose file has changed. Reloading is a command. */
bool qp_bench_reload(QpBench *self, QpProblems *problems);
void qp_bench_overrule_file(QpBench *self);

/* For when a library or an image of the current level has changed. */
void qp_bench_reread_files(QpBench *self);

const QpTool *qp_bench_tool(QpBench *self);
void qp_bench_set_tool(QpBench *self, const char *id);

/* Choosing supplies takes up the tool that uses them. */
const QpSupplies *qp_bench_supplies(QpBench *self);
void qp_bench_choose_terrain(QpBench *self, const char *id);
void qp_bench_choose_zone(QpBench *self, const char *id);
void qp_bench_choose_model(QpBench *self, const QpRecord *model);
void qp_bench_choose_stamp(QpBench *self, const QpLevel *patch);

void qp_bench_set_manner(QpBench *self, QpManner manner);

/* The side that units are placed for, or NULL if the level has none. */
const char *qp_bench_side(QpBench *self);
void qp_bench_choose_side(QpBench *self, const char *id);

/* The selection is a cell, since that stays meaningful across undo. The piece on it may be -1. */
QpCell qp_bench_selection(QpBench *self);
int qp_bench_selected_piece(QpBench *self);
void qp_bench_select(QpBench *self, QpCell cell);

/* The record whose form is open, so that the board can show what it names; or the heading. */
const QpPath *qp_bench_spotlight(QpBench *self);
void qp_bench_set_spotlight(QpBench *self, const QpPath *path);

/* Or it is an area: QpCell, row by row, that never change. NULL if there is none. */
GArray *qp_bench_area(QpBench *self);
void qp_bench_select_all(QpBench *self, bool but_the_selected);

/* Drops the area; or, without one, the piece and the tool in hand. */
void qp_bench_deselect(QpBench *self);

/* A patch of the area, or else of the selected piece, or else of the whole board. */
QpLevel *qp_bench_copy(QpBench *self);

/* The QpCell that a press would change. */
GArray *qp_bench_preview(QpBench *self, QpCell cell);

/* The level to show while the pointer is on a cell: with the stamp in hand put down there. */
QpLevel *qp_bench_foresee(QpBench *self, QpCell cell);

/* A stroke of the current tool. */
bool qp_bench_in_stroke(QpBench *self);
const QpTool *qp_bench_stroke_tool(QpBench *self); /* or NULL */
void qp_bench_press(QpBench *self, QpCell cell, QpCombine combine);
void qp_bench_drag(QpBench *self, QpCell cell);
void qp_bench_release(QpBench *self);
void qp_bench_abandon_stroke(QpBench *self);

/* Commands. Each ends a stroke first. */
void qp_bench_travel(QpBench *self, QpTimeDirection direction);
void qp_bench_travel_by(QpBench *self, int steps); /* below 0 to undo */
void qp_bench_remove_selected(QpBench *self);
void qp_bench_rename(QpBench *self, const char *title);
void qp_bench_include(QpBench *self, const char *path);
void qp_bench_resize(QpBench *self, QpGrid grid, QpAnchor anchor);
void qp_bench_crop(QpBench *self);
void qp_bench_nudge(QpBench *self, int right, int down);

/* The stamp in hand, or else the area, or else the whole board. */
void qp_bench_twist(QpBench *self, QpTwist twist);

/* For a definition that the level has or includes; see document/uses.h. */
char *qp_bench_describe_uses(QpBench *self, const QpRecord *definition);
bool qp_bench_rename_definition(QpBench *self, const QpRecord *definition, const char *id,
                                const char *name, GError **error);

/* Any other command: change the level, then commit. `refusal`, if not NULL, becomes a notice. */
QpLevel *qp_bench_begin(QpBench *self, const char *label);
void qp_bench_commit(QpBench *self, bool merging, const GError *refusal);
