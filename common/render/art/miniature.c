#include "render/art/miniature.h"

#include "model/theme.h"
#include "render/art/picture.h"
#include "render/art/raster.h"
#include "render/art/thumbnail.h"
#include "render/figure.h"
#include "render/scenery-mesh.h"

enum {
    GOAL_COLOUR = 0xffc933,
    OUTLINE_WIDTH = 2,
};

static const float camera_yaw = -0.35F;
static const float camera_pitch = 0.68F;

/* How far the theme's light is mixed with daylight, since a small night scene is hard to read. */
static const float daylight_share = 0.55F;

typedef struct {
    QpRaster raster;
    QpProjection projection;
    QpLighting lighting;
} Miniature;

static vec3s light_on(const Miniature *self, vec3s normal)
{
    float facing = MAX(glms_vec3_dot(normal, self->lighting.toward_sun), 0);

    return glms_vec3_lerp(qp_vec3_along(self->lighting.shade, self->lighting.sun, facing),
                          glms_vec3_broadcast(0.72F + 0.55F * facing), daylight_share);
}

static vec3s project(const Miniature *self, vec3s point)
{
    vec2s at = qp_projection_to_screen(&self->projection, point);
    return qp_vec3(at.x, at.y, -qp_projection_depth(&self->projection, point));
}

/* Patterns are left out. The middle of a cell is lighter than its sides, which shows the grid. */
static void add_mesh(Miniature *self, const GArray *mesh)
{
    QpRasterVertex corners[3];

    for (guint i = 0; i < mesh->len; i++) {
        const QpVertex *vertex = &g_array_index(mesh, QpVertex, i);
        vec3s colour = qp_vec3(vertex->colour[0], vertex->colour[1], vertex->colour[2]);
        float brightness = 1 + vertex->line_darkness * (vertex->inset - 0.5F);
        vec3s light = glms_vec3_scale(light_on(self, vertex->normal), brightness);

        corners[i % 3] = (QpRasterVertex){project(self, vertex->position),
                                          glms_vec4(glms_vec3_mul(colour, light), 255)};
        if (i % 3 == 2)
            qp_raster_add_triangle(&self->raster, corners);
    }
}

static void add_instance(Miniature *self, const QpInstance *instance)
{
    const QpModel3d *model = instance->model;
    g_autofree QpRasterVertex *corners = g_new(QpRasterVertex, model->vertices->len);
    mat4s joints[QP_MAX_JOINTS];

    qp_pose_joints(model, instance->clip, instance->time, joints);
    for (guint i = 0; i < model->joints->len; i++)
        joints[i] = glms_mat4_mul(instance->matrix, joints[i]);
    for (guint i = 0; i < model->vertices->len; i++) {
        const QpModelVertex *vertex = &g_array_index(model->vertices, QpModelVertex, i);
        mat4s matrix = qp_pose_vertex_matrix(vertex, joints);
        vec3s normal = glms_vec3_normalize(glms_mat4_mulv3(matrix, vertex->normal, 0));

        corners[i] = qp_raster_vertex(vertex, light_on(self, normal), instance->tint);
        corners[i].position = project(self, glms_mat4_mulv3(matrix, vertex->position, 1));
    }
    qp_raster_add_model(&self->raster, model, corners);
}

/* It stops at a number of vertices, so that a crowd of detailed models cannot stall the map. */
static void add_instances(Miniature *self, const GArray *instances)
{
    const gsize max_vertices = 400000;
    gsize n_vertices = 0;

    for (guint i = 0; i < instances->len && n_vertices < max_vertices; i++) {
        const QpInstance *instance = &g_array_index(instances, QpInstance, i);
        n_vertices += instance->model->vertices->len;
        add_instance(self, instance);
    }
}

static void add_goals(GArray *mesh, const QpScene *scene)
{
    for (guint i = 0; i < scene->goals->len; i++) {
        vec3s centre = qp_relief_point(scene, g_array_index(scene->goals, QpCell, i));
        vec3s diamond[4];

        centre.y += 0.03F;
        for (int corner = 0; corner < 4; corner++)
            diamond[corner] = qp_vec3_along(
                centre, qp_layout_direction_vector(QP_GRID_SQUARE, 3 - corner), 0.38F);
        qp_mesh_add_polygon(mesh, diamond, 4, (QpMaterial){GOAL_COLOUR, QP_SURFACE_SMOOTH});
    }
}

static void draw_standees(const GArray *sprites, cairo_t *cr)
{
    for (guint i = 0; i < sprites->len; i++) {
        const QpSprite *sprite = &g_array_index(sprites, QpSprite, i);
        if (sprite->gauge.max_hp > 0 || sprite->picture.kind != QP_PICTURE_CARD)
            continue;

        cairo_save(cr);
        cairo_translate(cr,
                        sprite->centre.x - sprite->height * qp_picture_aspect(&sprite->picture) / 2,
                        sprite->centre.y - sprite->height / 2);
        qp_picture_draw(&sprite->picture, cr, sprite->height);
        cairo_restore(cr);
    }
}

static void draw_lamp_glows(const Miniature *self, const GArray *lamps, cairo_t *cr)
{
    for (guint i = 0; i < lamps->len; i++) {
        const QpLamp *lamp = &g_array_index(lamps, QpLamp, i);
        vec3s at = project(self, lamp->position);
        float radius = 0.9F * qp_projection_scale_at(&self->projection, lamp->position);
        cairo_pattern_t *glow = cairo_pattern_create_radial(at.x, at.y, 0, at.x, at.y, radius);

        qp_paint_add_stop(glow, 0, lamp->colour, 0.6 * self->lighting.lamps);
        qp_paint_add_stop(glow, 1, lamp->colour, 0);
        cairo_set_source(cr, glow);
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
        cairo_fill(cr);
        cairo_pattern_destroy(glow);
    }
}

/* A terrain's picture is replaced by its mean colour. */
static QpScene *new_scene(const QpLevel *level, vec2s viewport)
{
    QpScene *scene = qp_scene_new();

    qp_scene_show_level(scene, level);
    qp_scene_set_theme(scene, qp_theme_style_of(level, NULL));
    for (guint i = 0; i < scene->terrain_looks->len; i++) {
        QpTerrainLook *look = &g_array_index(scene->terrain_looks, QpTerrainLook, i);
        *look = (QpTerrainLook){look->pattern, qp_terrain_look_mean(*look), look->prop};
    }
    scene->camera.yaw = camera_yaw;
    scene->camera.pitch = camera_pitch;
    scene->camera.viewport = viewport;

    float margin = scene->theme.border != QP_BORDER_NONE ? viewport.x / 14 : 0;
    qp_camera_fit(&scene->camera, qp_level_grid(level), (QpInsets){margin, 0, margin, margin});
    return scene;
}

static void draw_thumbnail(const QpLevel *level, cairo_t *cr, cairo_rectangle_t area)
{
    cairo_translate(cr, area.x + area.width / 8, area.y + area.height / 8);
    qp_thumbnail_draw(level, cr, area.width * 3 / 4, area.height * 3 / 4);
}

static void draw_scene(Miniature *self, const QpScene *scene, cairo_t *cr, cairo_rectangle_t area)
{
    g_auto(QpSceneryMesh) mesh =
        qp_scenery_mesh_build(scene, qp_grid_box(qp_level_grid(scene->level)));
    g_auto(QpDrawList) figures = qp_draw_list();

    self->projection = qp_camera_projection(&scene->camera);
    self->lighting = qp_lighting_of(&scene->theme);
    qp_figures_build(scene, &self->projection, &figures);
    add_goals(mesh.solids, scene);
    add_mesh(self, mesh.solids);
    add_instances(self, mesh.props);
    add_instances(self, figures.instances);
    qp_raster_outline(&self->raster, OUTLINE_WIDTH);
    qp_raster_finish(&self->raster, cr, area);

    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / self->raster.width, area.height / self->raster.height);
    draw_standees(figures.sprites, cr);
    draw_lamp_glows(self, mesh.lamps, cr);
}

void qp_miniature_draw(const QpLevel *level, cairo_t *cr, cairo_rectangle_t area)
{
    Miniature self;
    if (!qp_raster_init(&self.raster, cr, area))
        return;

    g_autoptr(QpScene) scene =
        new_scene(level, (vec2s){{(float)self.raster.width, (float)self.raster.height}});
    cairo_save(cr);
    if (qp_camera_cell_size(&scene->camera) >= QP_DETAIL_SCALE) {
        draw_scene(&self, scene, cr, area);
    } else {
        qp_raster_finish(&self.raster, cr, area);
        draw_thumbnail(level, cr, area);
    }
    cairo_restore(cr);
}
