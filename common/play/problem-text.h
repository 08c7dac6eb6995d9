/* The texts of messages that say why a file or a level is refused. */
#pragma once

#include "model/problem.h"

/* Returns a heading such as "“a.xml” cannot be opened". */
char *qp_refusal_heading(const char *path);

/* Returns the first few problems, with paths relative to `path`. Prints all on standard error. */
char *qp_problems_describe(const QpProblems *problems, const char *path);
