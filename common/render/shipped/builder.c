#include "render/shipped/builder.h"

#include "render/layout.h"
#include "render/look.h"
#include "rules/random.h"

enum {
    MAX_CORNERS = 16,
    COLOUR_MASK = 0xffffff,
};

/* The state while one copy of one solid is built. */
typedef struct {
    QpModel3d *model;
    const QpFigureDesign *design;
    const QpSolid *solid;
    mat4s matrix;
    QpJoint joint;
    QpPaint paint;
    QpRandom random;
} Builder;

typedef struct {
    vec3s corners[MAX_CORNERS];
    int count;
} Polygon;

/* Returns a number from -1 to 1. */
static float next_noise(Builder *self)
{
    return (float)(qp_random_next(&self->random) >> 48) / 32768 - 1;
}

static QpRgb design_colour(const Builder *self)
{
    switch (self->paint & ~(QpPaint)COLOUR_MASK) {
    case QP_PAINT_SKIN:
        return (QpRgb)self->design->skin_colour;
    case QP_PAINT_HAIR:
        return (QpRgb)self->design->hair_colour;
    case QP_PAINT_CLOTH:
        return (QpRgb)self->design->colour;
    case QP_PAINT_TRIM:
        return (QpRgb)self->design->trim_colour;
    default:
        return 0xffffff;
    }
}

static QpModelVertex painted_vertex(Builder *self)
{
    QpPaint flag = self->paint & ~(QpPaint)COLOUR_MASK;
    float brightness = self->solid->roughness > 0 ? 0.95F + 0.05F * next_noise(self) : 1;
    QpModelVertex vertex = {.colour = {[3] = 255},
                            .joints = {(guint8)self->joint},
                            .weights = {255},
                            .side_tint = flag == QP_PAINT_TINTED ? 255 : 0,
                            .glow = flag == QP_PAINT_GLOWING ? 255 : 0};

    for (int i = 0; i < 3; i++)
        vertex.colour[i] = (guint8)(brightness * (float)qp_rgb_channel(self->paint, i) *
                                    (float)qp_rgb_channel(design_colour(self), i) / 255);
    return vertex;
}

static vec3s area_vector(const Polygon *polygon)
{
    vec3s sum = GLMS_VEC3_ZERO_INIT;

    for (int i = 2; i < polygon->count; i++)
        sum = glms_vec3_add(
            sum, glms_vec3_cross(glms_vec3_sub(polygon->corners[i - 1], polygon->corners[0]),
                                 glms_vec3_sub(polygon->corners[i], polygon->corners[0])));
    return sum;
}

static Polygon reversed(const Polygon *polygon)
{
    Polygon result = {.count = polygon->count};

    for (int i = 0; i < polygon->count; i++)
        result.corners[i] = polygon->corners[polygon->count - 1 - i];
    return result;
}

/* Adds a convex face whose corners are anticlockwise. A prop's underside is left out. */
static void add_face(Builder *self, Polygon face)
{
    float top = 0;

    if (glms_mat4_det(self->matrix) < 0)
        face = reversed(&face);
    for (int i = 0; i < face.count; i++) {
        face.corners[i] = glms_mat4_mulv3(self->matrix, face.corners[i], 1);
        top = MAX(top, face.corners[i].y);
    }
    vec3s area = area_vector(&face);
    if (glms_vec3_norm(area) < 0.01F || (self->design == NULL && top < 0.01F))
        return;

    QpModelVertex vertex = painted_vertex(self);
    guint32 first = self->model->vertices->len;
    vertex.normal = glms_vec3_normalize(area);
    for (guint32 i = 0; i < (guint32)face.count; i++) {
        guint32 triangle[] = {first, first + i - 1, first + i};
        vertex.position = glms_vec3_scale(face.corners[i], QP_SOLID_UNIT);
        g_array_append_val(self->model->vertices, vertex);
        if (i >= 2)
            g_array_append_vals(self->model->indices, triangle, 3);
    }
}

static vec3s position_of(const QpSolidPoint *point)
{
    return qp_vec3(point->x, point->y, point->z);
}

/* Returns a corner of a ring of radius 1. The middle of one side is at (0, 1). */
static vec2s ring_corner(int n_sides, int corner)
{
    static const vec2s rounded_square[] = {{{0.56F, 1}},  {{1, 0.56F}},   {{1, -0.56F}},
                                           {{0.56F, -1}}, {{-0.56F, -1}}, {{-1, -0.56F}},
                                           {{-1, 0.56F}}, {{-0.56F, 1}}};
    if (n_sides == ROUNDED_SQUARE)
        return rounded_square[corner];

    float half_step = GLM_PIf / (float)n_sides;
    float angle = half_step * (float)(2 * corner + 1);
    return glms_vec2_divs((vec2s){{sinf(angle), cosf(angle)}}, cosf(half_step));
}

static float ring_radius(const QpSolid *solid, int ring)
{
    return solid->kind == QP_SOLID_LATHE ? solid->points[ring].x : solid->points[ring].radius;
}

/* Returns the direction of a tube between two of its points, which may be past its ends. */
static vec3s tube_direction(const QpSolid *solid, int from, int to)
{
    return glms_vec3_normalize(
        glms_vec3_sub(position_of(&solid->points[MIN(to, solid->n_points - 1)]),
                      position_of(&solid->points[MAX(from, 0)])));
}

static Polygon ring_at(Builder *self, int index)
{
    const QpSolid *solid = self->solid;
    vec3s centre = position_of(&solid->points[index]);
    vec3s across = qp_vec3(1, 0, 0);
    vec3s forward = qp_vec3(0, 0, 1);
    float radius = ring_radius(solid, index);
    Polygon ring = {.count = solid->n_sides == ROUNDED_SQUARE ? 8 : solid->n_sides};

    if (solid->kind == QP_SOLID_LATHE) {
        centre.x = 0;
    } else {
        /* Every ring is squared to the same axis, so that the tube does not twist. */
        vec3s whole = tube_direction(solid, 0, solid->n_points);
        vec3s axis = fabsf(whole.z) > 0.6F && fabsf(whole.x) < 0.6F ? across : forward;
        vec3s along = tube_direction(solid, index - 1, index + 1);
        across = glms_vec3_normalize(glms_vec3_cross(along, axis));
        forward = glms_vec3_cross(across, along);
    }
    for (int i = 0; i < ring.count; i++) {
        vec2s corner = glms_vec2_scale(ring_corner(solid->n_sides, i), radius);
        ring.corners[i] = qp_vec3_along(qp_vec3_along(centre, across, corner.x), forward, corner.y);
        for (int axis = 0; radius > 0 && axis < 3; axis++) {
            bool is_on_ground = axis == 1 && centre.y == 0;
            ring.corners[i].raw[axis] += is_on_ground ? 0 : solid->roughness * next_noise(self);
        }
    }
    return ring;
}

/* Joins two rings. A rough band is not flat, so each of its triangles is a face of its own. */
static void add_band(Builder *self, const Polygon *lower, const Polygon *upper, bool as_triangles)
{
    for (int i = 0; i < lower->count; i++) {
        int next = (i + 1) % lower->count;
        vec3s a = lower->corners[i];
        vec3s b = lower->corners[next];
        vec3s c = upper->corners[next];
        vec3s d = upper->corners[i];

        if (as_triangles) {
            add_face(self, (Polygon){{a, b, c}, 3});
            add_face(self, (Polygon){{a, c, d}, 3});
        } else {
            add_face(self, (Polygon){{a, b, c, d}, 4});
        }
    }
}

static void add_rings(Builder *self)
{
    const QpSolid *solid = self->solid;
    Polygon lower = ring_at(self, 0);

    if (!solid->is_open)
        add_face(self, reversed(&lower));
    for (int i = 1; i < solid->n_points; i++) {
        Polygon upper = ring_at(self, i);
        bool has_tip = ring_radius(solid, i - 1) == 0 || ring_radius(solid, i) == 0;

        add_band(self, &lower, &upper, has_tip || solid->roughness > 0);
        if (solid->points[i].paint != 0)
            self->paint = solid->points[i].paint;
        lower = upper;
    }
    if (!solid->is_open)
        add_face(self, lower);
}

/* Returns the outline of a plate or a decal, anticlockwise as seen from +z. */
static Polygon outline_of(const QpSolid *solid)
{
    Polygon outline = {.count = solid->n_points};

    for (int i = 0; i < outline.count; i++)
        outline.corners[i] = position_of(&solid->points[i]);
    return area_vector(&outline).z < 0 ? reversed(&outline) : outline;
}

static void add_plate(Builder *self)
{
    Polygon outline = outline_of(self->solid);
    vec3s normal = glms_vec3_normalize(area_vector(&outline));
    vec3s middle = GLMS_VEC3_ZERO_INIT;

    for (int i = 0; i < outline.count; i++)
        middle = qp_vec3_along(middle, outline.corners[i], 1 / (float)outline.count);
    vec3s front = qp_vec3_along(middle, normal, self->solid->thickness / 2);
    vec3s back = qp_vec3_along(middle, normal, -self->solid->thickness / 2);

    for (int i = 0; i < outline.count; i++) {
        vec3s next = outline.corners[(i + 1) % outline.count];
        add_face(self, (Polygon){{outline.corners[i], next, front}, 3});
        add_face(self, (Polygon){{next, outline.corners[i], back}, 3});
    }
}

/* Darkens a solid toward its foot, which sets it off from the one below as a soft shadow would. */
static void shade_downward(GArray *vertices, guint first)
{
    float bottom = G_MAXFLOAT;
    float top = -G_MAXFLOAT;

    for (guint i = first; i < vertices->len; i++) {
        bottom = MIN(bottom, g_array_index(vertices, QpModelVertex, i).position.y);
        top = MAX(top, g_array_index(vertices, QpModelVertex, i).position.y);
    }
    for (guint i = first; i < vertices->len; i++) {
        QpModelVertex *vertex = &g_array_index(vertices, QpModelVertex, i);
        float depth = (top - vertex->position.y) / MAX(top - bottom, 0.3F);
        for (int channel = 0; vertex->glow == 0 && channel < 3; channel++)
            vertex->colour[channel] = (guint8)((float)vertex->colour[channel] * (1 - 0.2F * depth));
    }
}

static void add_solid(Builder builder)
{
    guint first = builder.model->vertices->len;

    builder.random = (QpRandom){first};
    if (builder.solid->kind == QP_SOLID_PLATE)
        add_plate(&builder);
    else if (builder.solid->kind == QP_SOLID_DECAL)
        add_face(&builder, outline_of(builder.solid));
    else
        add_rings(&builder);
    shade_downward(builder.model->vertices, first);
}

versors qp_solids_rotation(float roll, float pitch, float yaw)
{
    return glms_quat_mul(
        glms_quat(glm_rad(yaw), 0, 1, 0),
        glms_quat_mul(glms_quat(glm_rad(pitch), 1, 0, 0), glms_quat(glm_rad(roll), 0, 0, 1)));
}

static mat4s matrix_of(const QpSolid *solid)
{
    vec3s scale;
    for (int i = 0; i < 3; i++)
        scale.raw[i] = solid->scale[i] != 0 ? solid->scale[i] / 100 : 1;

    mat4s matrix = glms_scale(
        glms_quat_mat4(qp_solids_rotation(solid->roll, solid->pitch, solid->yaw)), scale);
    matrix.col[3] = (vec4s){{solid->at[0], solid->at[1], solid->at[2], 1}};
    return matrix;
}

void qp_solids_build(const QpSolid *solids, mat4s place, QpJoint joint,
                     const QpFigureDesign *design, QpModel3d *model)
{
    for (const QpSolid *solid = solids; solid != NULL && solid->points != NULL; solid++) {
        int n_around = MAX(solid->n_around, 1);

        for (int i = 0; i < n_around * (solid->is_mirrored ? 2 : 1); i++) {
            Builder builder = {model, design, solid, .paint = solid->paint,
                               .joint = solid->joint != QP_JOINT_ROOT ? solid->joint : joint};
            mat4s copy = glms_rotate_y(place, 2 * GLM_PIf * (float)i / (float)n_around);

            if (i >= n_around) {
                copy = glms_scale(copy, qp_vec3(-1, 1, 1));
                builder.joint +=
                    builder.joint >= QP_JOINT_LEFT_ARM && solid->joint != QP_JOINT_ROOT;
            }
            builder.matrix = glms_mat4_mul(copy, matrix_of(solid));
            add_solid(builder);
        }
    }

    g_array_set_size(model->parts, 1);
    g_array_index(model->parts, QpModelPart, 0) = (QpModelPart){0, model->indices->len, -1};
}

void qp_solids_add_joint(QpModel3d *model, int parent, vec3s pivot)
{
    QpModelNode node = {parent, pivot, GLMS_QUAT_IDENTITY_INIT, GLMS_VEC3_ONE_INIT};
    QpModelJoint joint = {(int)model->nodes->len, glms_translate_make(glms_vec3_negate(pivot))};

    if (parent >= 0)
        node.translation = glms_mat4_mulv3(
            g_array_index(model->joints, QpModelJoint, parent).inverse_bind, pivot, 1);
    g_array_append_val(model->nodes, node);
    g_array_append_val(model->joints, joint);
}
