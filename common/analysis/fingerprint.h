/* Whether two levels have the same board and pieces, however it is shifted, turned or mirrored. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_SIMILARITY_NONE,
    QP_SIMILARITY_SAME,
    QP_SIMILARITY_ROTATED,
    QP_SIMILARITY_MIRRORED,
} QpSimilarity;

/* Digests of the passable cells, with their terrain and all that is on them. */
typedef struct {
    int n_rotations;
    guint64 views[2 * QP_MAX_DIRECTIONS]; /* each turn, and then each turn of the mirror image */
    guint64 least;                        /* of those, which levels that are alike share */
} QpFingerprint;

QpFingerprint qp_fingerprint_of(const QpLevel *level);
QpSimilarity qp_fingerprint_compare(const QpFingerprint *a, const QpFingerprint *b);
