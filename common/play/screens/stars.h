/* The stars that a win earns, as the result and the map of levels show them. */
#pragma once

#include "play/screen.h"

enum {
    QP_MAX_STARS = 3,
};

/*
 * A win earns one star, a second if it needed no help, and a third if it also meets any par.
 * `unaided_score` is negative for a win with help.
 */
int qp_stars_for_win(const QpLevel *level, gint64 unaided_score);

/* Returns a row of QP_MAX_STARS stars, each `size` pixels wide, of which `count` are lit. */
QpNode *qp_stars_node(int count, int size, QpAlign align);
