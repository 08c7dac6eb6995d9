/*
 * Finds out what has changed in an editor context, by comparing it with a snapshot. No command has
 * to declare what it changes, so undo, redo and reloading are reported like any other edit. Levels
 * are copied on write, which makes the comparison one of a few pointers for each document.
 */
#pragma once

#include "tools/editor-context.h"

typedef struct QpChangeTracker QpChangeTracker;

QpChangeTracker *qp_change_tracker_new(void);
void qp_change_tracker_free(QpChangeTracker *self);

/*
 * Returns what differs from the snapshot, and takes a new snapshot. Appends each QpDocument that is
 * no longer open to `closed`. It does not compare the history, the problems, the inspected path or
 * the tool options, each of which the context changes in one known place.
 */
QpChanges qp_change_tracker_update(QpChangeTracker *self, QpEditorContext *context,
                                   GPtrArray *closed);
