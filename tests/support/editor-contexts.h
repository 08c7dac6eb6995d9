/* Helpers that drive an editor context as the window does. */
#pragma once

#include "tools/editor-context.h"

QpEditorContext *context_with(QpLevel *level);
void stroke(QpEditorContext *context, QpCell from, QpCell to);

/* Drags with the tool that selects a rectangle. */
void select_box(QpEditorContext *context, QpCell from, QpCell to, QpCombine combine);

/* Checks the selected area, spelled like a zone's cells. */
void assert_area(QpEditorContext *context, const char *expected);

/* Open a file of the scratch folder, and save every open document to its file. */
QpDocument *open_file(QpEditorContext *context, const char *name);
void save_everything(QpEditorContext *context);

/* Checks the current level's problems, each written as "line:check" and separated by spaces. */
void assert_problems(QpEditorContext *context, const char *expected);

/* Checks the board's rows. A unit is written as its side's initial, and any other piece as "$". */
void assert_board(QpEditorContext *context, const char *expected);
const char *next_undo(QpEditorContext *context);
