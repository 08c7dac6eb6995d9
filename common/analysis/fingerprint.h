/* Detects levels that have the same board and pieces, even when shifted, rotated or mirrored. */
#pragma once

#include "model/level.h"

typedef enum {
    QP_SIMILARITY_NONE,
    QP_SIMILARITY_SAME,
    QP_SIMILARITY_ROTATED,
    QP_SIMILARITY_MIRRORED,
} QpSimilarity;

/* Hashes of a level's passable cells, with their terrain and everything on them. */
typedef struct {
    int n_rotations;
    guint64 views[2 * QP_MAX_DIRECTIONS]; /* for each rotation, then each mirrored one */
    guint64 least; /* the smallest view, which is the same for all similar levels */
} QpFingerprint;

QpFingerprint qp_fingerprint_of(const QpLevel *level);
QpSimilarity qp_fingerprint_compare(const QpFingerprint *a, const QpFingerprint *b);
