/* Marks the blank lines, hidden lines and comment blocks in Sokoban text. */
#pragma once

#include "formats/sokoban/text-layout.h"

/* Sets `roles`, and takes the diagrams in comment blocks out of `boards`. */
void qp_text_layout_assign_roles(QpTextLayout *self);
