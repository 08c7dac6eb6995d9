/* What the files of the bench share. */
#pragma once

#include "tools/editor-context.h"

struct _QpEditorContext {
    GObject parent;
    QpWorkspace *workspace;
    QpDocument *document;
    QpIndex *index;
    QpLevel *indexed;
    QpLevel *linked; /* the level when its libraries were last read */

    const QpTool *tool;
    QpBrush brush;
    char *side;
    QpCell selection;
    QpRecordPath inspected_path;
    QpSelection area;
    QpGrid area_grid; /* that the area is on */

    /* The whole board before and after its latest twists, and their sum. */
    QpLevel *before_transform, *after_transform;
    QpTransform total_transform;

    QpStroke stroke;
    guint n_placed; /* as the command began */
};

/* bench.c */

/* Announces a change, and then why some of it was refused. `refusal` may be NULL. */
void qp_editor_context_emit_changes(QpEditorContext *self, const GError *refusal);

/* Ends the open command. */
void qp_editor_context_close_command(QpEditorContext *self, bool merging);

/* Says so if the command that has just ended lost any pieces. */
void qp_editor_context_report_lost_pieces(QpEditorContext *self);

/* bench-supplies.c */

/* Makes the supplies ones that the current level has. */
void qp_editor_context_update_brush(QpEditorContext *self);
void qp_editor_context_choose_picked(QpEditorContext *self, const QpRecord *picked);
void qp_editor_context_clear_brush(QpEditorContext *self);
