/* The libraries, samples and templates that are compiled in. Their paths start with /org/qipan. */
#pragma once

#include "base/embedded.h"

/* Returns the contents of one, or NULL if there is no such file. */
GBytes *qp_builtin_read(const char *path);
