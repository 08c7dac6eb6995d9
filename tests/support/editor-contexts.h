/* A bench, driven as the window drives it. */
#pragma once

#include "tools/editor-context.h"

QpBench *bench_with(QpLevel *level);
void stroke(QpBench *bench, QpCell from, QpCell to);

/* Drags with the rectangle selection. */
void select_box(QpBench *bench, QpCell from, QpCell to, QpCombine combine);

/* The selected area as a zone would spell it. */
void assert_area(QpBench *bench, const char *expected);

/* These are for files in the scratch folder. */
QpDocument *open_file(QpBench *bench, const char *name);
void save_everything(QpBench *bench);

/* Each problem of the current level as "line:check", separated by spaces. */
void assert_problems(QpBench *bench, const char *expected);

/* The rows, with a piece shown as its side's initial or "$". */
void assert_board(QpBench *bench, const char *expected);
const char *next_undo(QpBench *bench);
