#include "render/surround.h"

#include "render/figure.h"
#include "render/noise.h"
#include "render/water-mesh.h"

enum {
    BACKDROP_STEPS = 10, /* along each side */
};

/* Details are left out when a cell is smaller than this many pixels. */
static const float smallest_scale = 14;

/* `x` and `y` are from -1 to 1. */
static QpRgb backdrop_colour(const QpThemeStyle *theme, float x, float y)
{
    float from_middle = MIN((x * x + y * y) / 1.7F, 1);

    if (theme->surround != QP_SURROUND_SEA)
        return qp_rgb_mix((QpRgb)theme->horizon, (QpRgb)theme->sky, sqrtf(from_middle));

    float farness = (y + 1) / 2;
    QpRgb water =
        qp_rgb_mix((QpRgb)theme->sky, (QpRgb)theme->horizon, 0.15F + 0.8F * farness * farness);
    return qp_rgb_scale(water, 1.05F - 0.2F * from_middle);
}

GArray *qp_surround_backdrop(const QpThemeStyle *theme)
{
    static const QpCell corners[] = {{0, 1}, {0, 0}, {1, 0}, {1, 1}};
    GArray *mesh = qp_mesh_new();

    for (int row = 0; row < BACKDROP_STEPS; row++) {
        for (int column = 0; column < BACKDROP_STEPS; column++) {
            QpVertex quad[4];
            for (int i = 0; i < 4; i++) {
                float x = 2 * (float)(column + corners[i].x) / BACKDROP_STEPS - 1;
                float y = 2 * (float)(row + corners[i].y) / BACKDROP_STEPS - 1;
                quad[i] =
                    qp_vertex(qp_vec3(x, y, 1), qp_vec3(0, 0, 0), backdrop_colour(theme, x, y), 1);
            }
            qp_mesh_add_quad(mesh, quad);
        }
    }
    return mesh;
}

/* Returns the squares of a lattice on the ground that are around the camera's target. */
static QpBox lattice_in_view(const QpCamera *camera, float spacing)
{
    if (qp_camera_cell_size(camera) < smallest_scale)
        return QP_EMPTY_BOX;

    float reach =
        0.7F * glms_vec2_max(camera->viewport) / qp_camera_cell_size(camera) / spacing + 1;
    vec3s middle = glms_vec3_divs(camera->target, spacing);
    return (QpBox){{(int)floorf(middle.x - reach), (int)floorf(middle.z - reach)},
                   {(int)ceilf(middle.x + reach), (int)ceilf(middle.z + reach)}};
}

/* Returns a random point in one square of a lattice. */
static vec3s point_in(QpCell square, float spacing, float height)
{
    return qp_vec3(((float)square.x + qp_noise(square.x, square.y, 20)) * spacing, height,
                   ((float)square.y + qp_noise(square.x, square.y, 21)) * spacing);
}

/* The puffs are opaque, so that they merge into one shape. A darker copy lies behind them. */
static void add_cloud(GArray *decals, const QpScene *scene, QpCell square, vec3s centre)
{
    static const struct {
        float across, up, radius;
    } puffs[] = {{-1.15F, 0, 0.4F},
                 {-0.6F, 0.16F, 0.58F},
                 {0.1F, 0.34F, 0.74F},
                 {0.8F, 0.1F, 0.52F},
                 {1.3F, -0.04F, 0.34F}};
    QpRgb lit = qp_rgb_scale(qp_rgb_mix((QpRgb)scene->theme.horizon, 0xffffff, 0.04F), 1.12F);
    QpRgb shaded = qp_rgb_mix((QpRgb)scene->theme.horizon, (QpRgb)scene->theme.sky, 0.25F);
    QpProjection projection = qp_camera_projection(&scene->camera);
    float size = 0.6F + 0.6F * qp_noise(square.x, square.y, 23);
    float side = qp_noise(square.x, square.y, 24) < 0.5F ? -size : size;

    for (int layer = 0; layer < 2; layer++) {
        for (gsize i = 0; i < G_N_ELEMENTS(puffs); i++) {
            vec3s place =
                qp_vec3_along(qp_vec3_along(centre, projection.right, side * puffs[i].across),
                              projection.up, size * (puffs[i].up + 0.13F * (float)layer));
            qp_decals_add_facing(decals, &projection, place, size * puffs[i].radius,
                                 (QpDecalStyle){{0, 0.1F, 0}, layer == 0 ? shaded : lit, 1});
        }
    }
}

static void add_clouds(GArray *decals, const QpScene *scene)
{
    const float spacing = 6.5F;
    QpBox box = lattice_in_view(&scene->camera, spacing);

    for (QpCell square = box.min; square.y <= box.max.y; square.y++) {
        for (square.x = box.min.x; square.x <= box.max.x; square.x++)
            add_cloud(decals, scene, square, point_in(square, spacing, -4));
    }
}

static void add_table_boards(GArray *decals, const QpScene *scene)
{
    const float width = 1.3F;
    const float length = 5;
    QpBox box = lattice_in_view(&scene->camera, width);
    QpDecalStyle joint = {QP_DECAL_SQUARE, 0, 0.22F};
    float west = (float)box.min.x * width;
    float east = (float)box.max.x * width;

    for (int row = box.min.y; row <= box.max.y; row++) {
        float z = (float)row * width;
        qp_decals_add(decals, qp_vec3((west + east) / 2, QP_SURROUND_LEVEL, z),
                      qp_vec3((east - west) / 2, 0, 0), qp_vec3(0, 0, 0.025F), joint);
        for (int board = (int)floorf(west / length); (float)board * length < east; board++)
            qp_decals_add(decals,
                          qp_vec3(((float)board + qp_noise(0, row, 25)) * length, QP_SURROUND_LEVEL,
                                  z + width / 2),
                          qp_vec3(0.02F, 0, 0), qp_vec3(0, 0, width / 2), joint);
    }
}

void qp_surround_add_details(GArray *decals, const QpScene *scene)
{
    if (scene->theme.surround == QP_SURROUND_SKY)
        add_clouds(decals, scene);
    else if (scene->theme.surround == QP_SURROUND_TABLE)
        add_table_boards(decals, scene);
}

void qp_surround_add_waves(GArray *decals, const QpScene *scene)
{
    const float spacing = 1.7F;
    if (scene->theme.surround != QP_SURROUND_SEA)
        return;

    QpLighting lighting = qp_lighting_of(&scene->theme);
    QpGridKind kind = qp_level_grid(scene->level).kind;
    QpBox box = lattice_in_view(&scene->camera, spacing);
    for (QpCell square = box.min; square.y <= box.max.y; square.y++) {
        for (square.x = box.min.x; square.x <= box.max.x; square.x++) {
            vec3s point = point_in(square, spacing, QP_SURROUND_LEVEL);
            if (qp_board_get(qp_level_board(scene->level), qp_layout_cell_at(kind, point)) ==
                QP_NO_TERRAIN)
                qp_water_add_wavelet(decals, &lighting, point, 0.8F,
                                     qp_noise(square.x, square.y, 22));
        }
    }
}
