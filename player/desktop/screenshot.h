/* The --screenshot option, which draws a level without a display. */
#pragma once

#include "base/options.h"
#include "formats/output.h"

/*
 * Writes a PNG of a level at its start. `number` counts from 1. A NULL `path` means the samples.
 */
QpExitStatus qp_screenshot_take(const char *path, guint number, const char *out, QpForce force);
