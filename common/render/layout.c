#include "render/layout.h"

static float row_pitch(QpGridKind kind)
{
    return kind == QP_GRID_HEX ? sqrtf(3) / 2 : 1;
}

static float row_shift(QpGridKind kind, int y)
{
    return kind == QP_GRID_HEX && (y & 1) ? 0.5F : 0;
}

static float turn_angle(QpGridKind kind)
{
    return 2 * GLM_PIf / (float)qp_grid_directions(kind);
}

vec3s qp_layout_centre(QpGridKind kind, QpCell cell)
{
    return qp_vec3((float)cell.x + row_shift(kind, cell.y), 0, (float)cell.y * row_pitch(kind));
}

/*
 * A point belongs to the cell with the nearest centre, which is in one of the two rows around it.
 */
QpCell qp_layout_cell_at(QpGridKind kind, vec3s point)
{
    int row = (int)floorf(point.z / row_pitch(kind));
    QpCell north = {(int)floorf(point.x - row_shift(kind, row) + 0.5F), row};
    QpCell south = {(int)floorf(point.x - row_shift(kind, row + 1) + 0.5F), row + 1};

    return glms_vec3_distance2(point, qp_layout_centre(kind, north)) <
                   glms_vec3_distance2(point, qp_layout_centre(kind, south))
               ? north
               : south;
}

vec3s qp_layout_direction_vector(QpGridKind kind, int direction)
{
    float angle = turn_angle(kind) * (float)direction;
    return qp_vec3(cosf(angle), 0, sinf(angle));
}

vec3s qp_layout_corner(QpGridKind kind, int direction)
{
    float angle = turn_angle(kind) * ((float)direction - 0.5F);
    float radius = 0.5F / cosf(turn_angle(kind) / 2);
    return qp_vec3(radius * cosf(angle), 0, radius * sinf(angle));
}

QpBounds qp_layout_bounds(QpGridKind kind, QpBox box)
{
    float half_depth = kind == QP_GRID_HEX ? 1 / sqrtf(3) : 0.5F;
    float shift = row_shift(kind, qp_box_height(box) > 1 ? 1 : box.min.y);

    return (QpBounds){
        qp_vec3((float)box.min.x - 0.5F, 0, (float)box.min.y * row_pitch(kind) - half_depth),
        qp_vec3((float)box.max.x + 0.5F + shift, 0,
                (float)box.max.y * row_pitch(kind) + half_depth),
    };
}
