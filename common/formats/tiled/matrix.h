/* Points and affine transforms in the plane. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} QpPoint;

/* Maps x, y to x * `across` + y * `down` + `origin`. */
typedef struct {
    QpPoint across, down, origin;
} QpMatrix;

static inline QpPoint qp_point_add(QpPoint a, QpPoint b)
{
    return (QpPoint){a.x + b.x, a.y + b.y};
}

static inline QpPoint qp_point_subtract(QpPoint a, QpPoint b)
{
    return (QpPoint){a.x - b.x, a.y - b.y};
}

static inline QpPoint qp_point_scale(QpPoint point, double factor)
{
    return (QpPoint){point.x * factor, point.y * factor};
}

QpMatrix qp_matrix_translation(QpPoint offset);
QpMatrix qp_matrix_scaling(double x, double y);
QpMatrix qp_matrix_rotation(double degrees); /* clockwise, with y pointing down */

/* Returns the transform that applies `first` and then `second`. */
QpMatrix qp_matrix_then(QpMatrix first, QpMatrix second);

/* The determinant is negative if the transform mirrors, and 0 if it has no inverse. */
double qp_matrix_determinant(QpMatrix self);
QpMatrix qp_matrix_invert(QpMatrix self);
QpPoint qp_matrix_apply(QpMatrix self, QpPoint point);
