#include "formats/tiled/matrix.h"

#include <math.h>

QpMatrix qp_matrix_translation(QpPoint offset)
{
    return (QpMatrix){{1, 0}, {0, 1}, offset};
}

QpMatrix qp_matrix_scaling(double x, double y)
{
    return (QpMatrix){{x, 0}, {0, y}};
}

QpMatrix qp_matrix_rotation(double degrees)
{
    double cosine = cos(degrees * G_PI / 180);
    double sine = sin(degrees * G_PI / 180);

    /* A quarter turn must be exact, or a point on a cell's edge could fall to either side. */
    if (fmod(degrees, 90) == 0)
        return (QpMatrix){{round(cosine), round(sine)}, {-round(sine), round(cosine)}};
    return (QpMatrix){{cosine, sine}, {-sine, cosine}};
}

static QpPoint apply_to_vector(QpMatrix self, QpPoint vector)
{
    return qp_point_add(qp_point_scale(self.across, vector.x), qp_point_scale(self.down, vector.y));
}

QpMatrix qp_matrix_then(QpMatrix first, QpMatrix second)
{
    return (QpMatrix){apply_to_vector(second, first.across), apply_to_vector(second, first.down),
                      qp_matrix_apply(second, first.origin)};
}

double qp_matrix_determinant(QpMatrix self)
{
    return self.across.x * self.down.y - self.across.y * self.down.x;
}

QpMatrix qp_matrix_invert(QpMatrix self)
{
    double determinant = qp_matrix_determinant(self);
    if (determinant == 0)
        return (QpMatrix){0};

    QpMatrix inverse = {{self.down.y / determinant, -self.across.y / determinant},
                        {-self.down.x / determinant, self.across.x / determinant}};
    inverse.origin = qp_point_scale(apply_to_vector(inverse, self.origin), -1);
    return inverse;
}

QpPoint qp_matrix_apply(QpMatrix self, QpPoint point)
{
    return qp_point_add(apply_to_vector(self, point), self.origin);
}
