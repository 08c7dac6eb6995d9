#include "render/models.h"

#include "rules/random.h"

enum {
    MOST_RING_POINTS = 20,
};

typedef struct {
    vec3s points[MOST_RING_POINTS];
    int count;
} Ring;

/* One level of a shape that is made by stacking rings. */
typedef struct {
    float height, scale;
} Course;

static float random_between(QpRandom *random, float low, float high)
{
    return glm_lerp(low, high, (float)(qp_random_next(random) >> 48) / 65536);
}

/* A regular polygon around the origin. */
static Ring polygon(int count, float radius, float rotation)
{
    Ring ring = {.count = count};
    for (int i = 0; i < count; i++) {
        float angle = rotation + 2 * GLM_PIf * (float)i / (float)count;
        ring.points[i] = qp_vec3(radius * cosf(angle), 0, radius * sinf(angle));
    }
    return ring;
}

static Ring place(Ring outline, vec3s centre, Course course)
{
    centre.y += course.height;
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = qp_vec3_along(centre, outline.points[i], course.scale);
    return outline;
}

static void cast_shadow(QpModelSink sink, Ring outline, vec3s centre, float scale)
{
    centre.y = 0;
    Ring footprint = place(outline, centre, (Course){0, scale});
    if (sink.shadows != NULL)
        qp_mesh_add_shadow(sink.shadows, footprint.points, footprint.count, 0.42F);
}

static void stack(GArray *mesh, Ring outline, vec3s centre, const Course *courses, gsize count,
                  QpMaterial material)
{
    Ring lower = place(outline, centre, courses[0]);
    for (gsize i = 1; i < count; i++) {
        Ring upper = place(outline, centre, courses[i]);
        qp_mesh_add_band(mesh, lower.points, upper.points, outline.count, material);
        lower = upper;
    }
    if (courses[count - 1].scale > 0)
        qp_mesh_add_lid(mesh, lower.points, lower.count, material);
}

static void add_block(QpModelSink sink, QpGridKind kind, vec3s centre, QpMaterial material)
{
    static const Course courses[] = {{0, 0.98F}, {0.5F, 0.98F}, {0.55F, 0.89F}};
    Ring outline = {.count = qp_grid_directions(kind)};
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = qp_layout_corner(kind, i);

    stack(sink.solids, outline, centre, courses, G_N_ELEMENTS(courses), material);
    cast_shadow(sink, outline, centre, 1);
}

/* Each ring is turned against the one below and roughened, which cuts the stone into facets. */
static void add_stone(QpModelSink sink, vec3s centre, float radius, float height, QpRandom *random,
                      QpMaterial material)
{
    static const Course courses[] = {{0, 0.94F}, {0.42F, 1}, {0.85F, 0.62F}, {1, 0}};
    const int sides = 6;
    float rotation = random_between(random, 0, GLM_PIf);
    Ring lower = {0};

    cast_shadow(sink, polygon(sides, radius, rotation), centre, 1.05F);
    for (int level = 0; level < (int)G_N_ELEMENTS(courses); level++) {
        Ring upper = polygon(sides, radius, rotation + GLM_PIf * (float)level / (float)sides);
        for (int i = 0; i < sides; i++) {
            upper.points[i].y = level > 0 ? random_between(random, -0.12F, 0.12F) * height : 0;
            upper.points[i] =
                glms_vec3_scale(upper.points[i], random_between(random, 0.86F, 1.06F));
        }
        upper =
            place(upper, centre, (Course){courses[level].height * height, courses[level].scale});

        for (int i = 0; level > 0 && i < sides; i++) {
            int next = (i + 1) % sides;
            vec3s standing[] = {lower.points[i], upper.points[i], lower.points[next]};
            vec3s hanging[] = {lower.points[next], upper.points[i], upper.points[next]};
            qp_mesh_add_face(sink.solids, standing, NULL, 3, material);
            if (courses[level].scale > 0)
                qp_mesh_add_face(sink.solids, hanging, NULL, 3, material);
        }
        lower = upper;
    }
}

static void add_boulders(QpModelSink sink, vec3s centre, QpRandom *random, QpRgb colour)
{
    QpMaterial material = {qp_rgb_scale(colour, 1.22F), QP_PATTERN_ROCK};
    vec3s aside = polygon(1, 1, random_between(random, 0, GLM_PIf)).points[0];
    float height = random_between(random, 0.48F, 0.66F);

    add_stone(sink, qp_vec3_along(centre, aside, -0.05F), 0.4F, height, random, material);
    add_stone(sink, qp_vec3_along(centre, aside, 0.31F), 0.17F, 0.22F, random, material);
}

static void add_tree(QpModelSink sink, vec3s centre, QpRandom *random, QpRgb colour)
{
    static const Course trunk[] = {{0, 0.2F}, {0.2F, 0.16F}};
    float size = random_between(random, 0.86F, 1.04F);
    float rotation = random_between(random, 0, GLM_PIf);

    cast_shadow(sink, polygon(7, 0.42F * size, rotation), centre, 1);
    stack(sink.solids, polygon(5, 0.42F, 0), centre, trunk, G_N_ELEMENTS(trunk),
          (QpMaterial){0x8a603c, QP_SURFACE_SMOOTH});
    for (int i = 0; i < 3; i++) {
        float tier = (float)i;
        Course cone[] = {{(0.15F + 0.22F * tier) * size, 1 - 0.25F * tier},
                         {(0.62F + 0.19F * tier) * size, 0}};
        stack(sink.solids, polygon(7, 0.43F * size, rotation + tier), centre, cone,
              G_N_ELEMENTS(cone),
              (QpMaterial){qp_rgb_scale(colour, 0.82F + 0.17F * tier), QP_SURFACE_SMOOTH});
    }
}

void qp_model_add_prop(QpModelSink sink, QpGridKind kind, QpCell cell, QpTerrainLook look)
{
    vec3s centre = qp_layout_centre(kind, cell);
    QpRandom random = {(guint64)(guint32)cell.y << 32 | (guint32)cell.x};

    if (look.prop == QP_PROP_BLOCK)
        add_block(sink, kind, centre, (QpMaterial){look.colour, (int)look.pattern});
    else if (look.prop == QP_PROP_BOULDER)
        add_boulders(sink, centre, &random, look.colour);
    else if (look.prop == QP_PROP_TREE)
        add_tree(sink, centre, &random, look.colour);
}

void qp_model_add_crate(QpModelSink sink, vec3s centre)
{
    static const vec2s whole_face[] = {{{0, 1}}, {{0, 0}}, {{1, 0}}, {{1, 1}}};
    const QpMaterial wood = {QP_CRATE_COLOUR, QP_SURFACE_CRATE};
    Ring outline = polygon(4, 0.43F, GLM_PI_4f);
    Ring lower = place(outline, centre, (Course){0, 1});
    Ring upper = place(outline, centre, (Course){0.56F, 1});
    const vec3s *top = upper.points;

    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        vec3s side[] = {lower.points[i], top[i], top[next], lower.points[next]};
        qp_mesh_add_face(sink.solids, side, whole_face, 4, wood);
    }
    qp_mesh_add_face(sink.solids, (vec3s[]){top[3], top[2], top[1], top[0]}, whole_face, 4, wood);
    cast_shadow(sink, outline, centre, 1.1F);
}

void qp_model_add_base(QpModelSink sink, vec3s centre, QpRgb colour)
{
    static const Course courses[] = {{0, 1}, {0.06F, 1}, {0.09F, 0.88F}};
    Ring outline = polygon(MOST_RING_POINTS, 0.39F, 0);

    stack(sink.solids, outline, centre, courses, G_N_ELEMENTS(courses),
          (QpMaterial){colour, QP_SURFACE_SMOOTH});
    cast_shadow(sink, outline, centre, 1);
}
