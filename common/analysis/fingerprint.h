/* Whether two levels have the same board and pieces, however it is shifted, turned or mirrored. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_UNLIKE,
    QP_LIKE_AS_IT_IS,
    QP_LIKE_TURNED,
    QP_LIKE_MIRRORED,
} QpLikeness;

/* Digests of the passable cells, with their terrain and all that is on them. */
typedef struct {
    int n_turns;
    guint64 views[2 * QP_MAX_DIRECTIONS]; /* each turn, and then each turn of the mirror image */
    guint64 least;                        /* of those, which levels that are alike share */
} QpFingerprint;

QpFingerprint qp_fingerprint_of(const QpLevel *level);
QpLikeness qp_likeness_of(const QpFingerprint *a, const QpFingerprint *b);
