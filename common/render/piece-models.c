#include "render/piece-models.h"

#include "render/ring.h"

#include <string.h>

enum {
    ROUND_SIDES = 24,
};

/* The tint is multiplied by these greys. */
static QpMaterial grey(float brightness)
{
    return (QpMaterial){qp_rgb_scale(0xffffff, brightness), QP_SURFACE_SMOOTH};
}

/* Makes a rigid model of a mesh, and frees the mesh. */
static QpModel3d *model_of(GArray *mesh)
{
    QpModel3d *model = qp_model_3d_new();
    QpModelNode root = {-1, .rotation = GLMS_QUAT_IDENTITY_INIT, .scale = GLMS_VEC3_ONE_INIT};
    QpModelJoint joint = {0, GLMS_MAT4_IDENTITY_INIT};
    QpModelPart part = {0, mesh->len, .texture = -1};

    g_array_append_val(model->nodes, root);
    g_array_append_val(model->joints, joint);
    g_array_append_val(model->parts, part);
    for (guint32 i = 0; i < mesh->len; i++) {
        const QpVertex *source = &g_array_index(mesh, QpVertex, i);
        QpModelVertex vertex = {source->position, source->normal, .weights = {255},
                                .side_tint = 255};
        memcpy(vertex.colour, source->colour, sizeof vertex.colour);
        g_array_append_val(model->vertices, vertex);
        g_array_append_val(model->indices, i);
    }
    g_array_unref(mesh);
    return model;
}

/* One face of a box. Its points are given from -1 to 1 along two axes. */
typedef struct {
    vec3s centre, across, up, normal;
} Face;

static vec3s point_on(const Face *face, vec2s point, float depth)
{
    vec3s flat =
        qp_vec3_along(qp_vec3_along(face->centre, face->across, point.x), face->up, point.y);
    return qp_vec3_along(flat, face->normal, -depth);
}

static void add_panel(GArray *mesh, const Face *face, const vec2s *points, int count, float depth,
                      float brightness)
{
    vec3s corners[6];

    for (int i = 0; i < count; i++)
        corners[i] = point_on(face, points[i], depth);
    qp_mesh_add_polygon(mesh, corners, count, grey(brightness));
}

/* Adds a frame around sunken planks, with a diagonal brace. */
static void add_box_face(GArray *mesh, Face face)
{
    static const vec2s square[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    const float inner = 0.72F;
    const float brace = 0.5F;
    const float depth = 0.035F;

    for (int i = 0; i < 4; i++) {
        vec2s from = glms_vec2_scale(square[i], inner);
        vec2s to = glms_vec2_scale(square[(i + 1) % 4], inner);
        add_panel(mesh, &face, (vec2s[]){square[i], square[(i + 1) % 4], to, from}, 4, 0,
                  i % 2 == 0 ? 1 : 0.94F);
        qp_mesh_add_polygon(mesh,
                            (vec3s[]){point_on(&face, from, 0), point_on(&face, to, 0),
                                      point_on(&face, to, depth), point_on(&face, from, depth)},
                            4, grey(0.55F));
    }
    for (int plank = 0; plank < 4; plank++) {
        float low = inner * ((float)plank / 2 - 1);
        float high = low + inner / 2;
        add_panel(mesh, &face,
                  (vec2s[]){{{-inner, low}}, {{inner, low}}, {{inner, high}}, {{-inner, high}}}, 4,
                  depth, plank % 2 == 0 ? 0.66F : 0.76F);
    }
    add_panel(mesh, &face,
              (vec2s[]){{{-inner, -inner}},
                        {{-brace, -inner}},
                        {{inner, brace}},
                        {{inner, inner}},
                        {{brace, inner}},
                        {{-inner, -brace}}},
              6, depth / 3, 0.92F);
}

const QpModel3d *qp_box_model(void)
{
    static QpModel3d *model;
    const float half_width = 0.35F;
    const float half_height = 0.29F;
    if (model != NULL)
        return model;

    GArray *mesh = qp_mesh_new();
    for (int side = 0; side < 4; side++) {
        vec3s normal = qp_layout_direction_vector(QP_GRID_SQUARE, side);
        add_box_face(mesh, (Face){qp_vec3_along(qp_vec3(0, half_height, 0), normal, half_width),
                                  glms_vec3_scale(qp_vec3(normal.z, 0, -normal.x), half_width),
                                  qp_vec3(0, half_height, 0), normal});
    }
    add_box_face(mesh, (Face){qp_vec3(0, 2 * half_height, 0), qp_vec3(half_width, 0, 0),
                              qp_vec3(0, 0, -half_width), qp_vec3(0, 1, 0)});
    model = model_of(mesh);
    return model;
}

static QpModel3d *stack_model(QpRing outline, const QpSlice *slices, gsize count)
{
    GArray *mesh = qp_mesh_new();

    qp_ring_stack(mesh, outline, slices, count);
    return model_of(mesh);
}

const QpModel3d *qp_half_counter_model(void)
{
    static const QpSlice slices[] = {{0, 1, 0.85F},
                                     {0.045F, 1, 0.9F},
                                     {QP_COUNTER_HEIGHT / 2, 0.9F, 1},
                                     {QP_COUNTER_HEIGHT / 2, 0.78F, 1},
                                     {0.06F, 0.72F, 0.93F}};
    static QpModel3d *model;

    if (model == NULL)
        model = stack_model(qp_ring_polygon(ROUND_SIDES, 0.42F), slices, G_N_ELEMENTS(slices));
    return model;
}

const QpModel3d *qp_base_model(void)
{
    static const QpSlice slices[] = {{0, 1, 1}, {0.06F, 1, 1}, {0.09F, 0.88F, 1}};
    static QpModel3d *model;

    if (model == NULL)
        model = stack_model(qp_ring_polygon(ROUND_SIDES, 0.39F), slices, G_N_ELEMENTS(slices));
    return model;
}

const QpModel3d *qp_pennant_model(void)
{
    static const vec2s pole[] = {
        {{-0.018F, 0}}, {{0.018F, 0}}, {{0.018F, 1.05F}}, {{-0.018F, 1.05F}}};
    static const vec2s flag[] = {{{0.018F, 0.62F}}, {{0.36F, 0.86F}}, {{0.018F, 1.02F}}};
    static QpModel3d *model;

    if (model == NULL) {
        Face front = {GLMS_VEC3_ZERO_INIT, qp_vec3(1, 0, 0), qp_vec3(0, 1, 0), qp_vec3(0, 0, 1)};
        GArray *mesh = qp_mesh_new();

        add_panel(mesh, &front, pole, G_N_ELEMENTS(pole), 0, 0.45F);
        add_panel(mesh, &front, flag, G_N_ELEMENTS(flag), 0, 1);
        model = model_of(mesh);
    }
    return model;
}

const QpModel3d *qp_tile_model(QpGridKind kind)
{
    static const QpSlice slices[] = {
        {0, 0.94F, 0.8F}, {0.15F, 0.94F, 0.9F}, {0.24F, 0.76F, 1}, {0.27F, 0.5F, 1}};
    static QpModel3d *models[2];
    QpModel3d **model = &models[kind == QP_GRID_HEX];

    if (*model == NULL)
        *model = stack_model(qp_ring_of_cell(kind), slices, G_N_ELEMENTS(slices));
    return *model;
}
