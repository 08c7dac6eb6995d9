/* A bench, driven as the window drives it. */
#pragma once

#include "tools/bench.h"

QpBench *bench_with(QpLevel *level);
void stroke(QpBench *bench, QpCell from, QpCell to);

/* The rows, with a piece shown as its side's initial or "$". */
void assert_board(QpBench *bench, const char *expected);
const char *next_undo(QpBench *bench);
