#pragma once

#include "base/options.h"
#include "formats/output.h"

/* Writes a PNG of a level as it starts, with no display. `path` is NULL for the samples. */
QpExitStatus qp_screenshot_take(const char *path, guint number, const char *out, QpForce force);
