/* The labels of a theme's attributes and values, for qp_keyword_label_in(). */
#pragma once

#include "model/game-type.h"

extern const QpWordLabel qp_theme_labels[];
