/* A bench, driven as the window drives it. */
#pragma once

#include "tools/editor-context.h"

QpEditorContext *context_with(QpLevel *level);
void stroke(QpEditorContext *context, QpCell from, QpCell to);

/* Drags with the rectangle selection. */
void select_box(QpEditorContext *context, QpCell from, QpCell to, QpCombine combine);

/* The selected area as a zone would spell it. */
void assert_area(QpEditorContext *context, const char *expected);

/* These are for files in the scratch folder. */
QpDocument *open_file(QpEditorContext *context, const char *name);
void save_everything(QpEditorContext *context);

/* Each problem of the current level as "line:check", separated by spaces. */
void assert_problems(QpEditorContext *context, const char *expected);

/* The rows, with a piece shown as its side's initial or "$". */
void assert_board(QpEditorContext *context, const char *expected);
const char *next_undo(QpEditorContext *context);
