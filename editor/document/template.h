/* Making a new level from a template. */
#pragma once

#include "games/editing.h"

QpLevel *qp_template_new_level(const QpTemplate *self, const char *title, QpGrid grid);
