/* The editor context's struct, and the functions that its source files share. */
#pragma once

#include "tools/change-tracker.h"
#include "tools/editor-context.h"

struct _QpEditorContext {
    GObject parent;
    QpWorkspace *workspace;
    QpDocument *document;
    QpIndex *index;
    QpLevel *indexed;
    QpLevel *linked;    /* a copy of the level, to notice when its includes change */
    QpCollection *game; /* the game that lists the level, or NULL */

    const QpTool *tool;
    QpBrush brush;
    char *side;
    QpCell selection;
    QpRecordPath inspected_path;
    QpSelection area;
    QpGrid area_grid; /* the grid on which the area was selected */

    /*
     * The level before and after the latest run of whole-board turns and flips, and their combined
     * transform.
     */
    QpLevel *before_transform, *after_transform;
    QpTransform total_transform;

    QpStroke stroke;
    QpBoard *before_stroke; /* what the stroke's `before` points to; NULL until the first */
    guint n_placed;         /* how many pieces and goals there were when the command began */

    QpProblems *problems; /* NULL until the current document has been checked */

    QpChangeTracker *tracker;
    QpChanges pending; /* not delivered yet; what the tracker cannot see is added here directly */
    bool is_emitting;
};

/* editor-context-signals.c */

void qp_editor_context_register_signals(void);

/* Tells the subscribers what has changed, and then shows `refusal` as a notice if it is not NULL.
 */
void qp_editor_context_emit_changes(QpEditorContext *self, const GError *refusal);

/* editor-context.c */

/* Ends the open command. */
void qp_editor_context_close_command(QpEditorContext *self, bool merging);

/* Shows a notice if the command that has just ended removed any pieces. */
void qp_editor_context_report_lost_pieces(QpEditorContext *self);

/* editor-context-files.c */

/* Returns whether a document's latest command is the reloading of its file. */
bool qp_editor_context_was_last_reloaded(QpEditorContext *self, const QpDocument *document);

/* editor-context-brush.c */

/* Replaces anything in the brush that the current level does not define. */
void qp_editor_context_update_brush(QpEditorContext *self);
void qp_editor_context_choose_picked(QpEditorContext *self, const QpRecord *picked);
