#include "render/gl/passes.h"

#include "render/gl/frame-uniforms.h"
#include "render/mark-mesh.h"
#include "render/particles.h"
#include "render/relief.h"
#include "render/surround.h"

static const struct {
    int shadow_map_side;
    float weather_density;
} qualities[] = {
    [QP_QUALITY_LOW] = {1024, 0.5F},
    [QP_QUALITY_MEDIUM] = {1024, 0.7F},
    [QP_QUALITY_HIGH] = {2048, 1},
};

void qp_passes_init(QpPasses *self)
{
    *self = (QpPasses){.scenery = qp_scenery_new(),
                       .instances = qp_instance_drawer_new(),
                       .atlas = qp_atlas_new(),
                       .figures = qp_draw_list()};
}

void qp_passes_clear(QpPasses *self)
{
    qp_programs_clear(&self->programs);
    qp_pattern_textures_clear(&self->patterns);
    qp_scenery_free(self->scenery);
    qp_instance_drawer_free(self->instances);
    qp_atlas_free(self->atlas);
    qp_shadow_map_clear(&self->shadow_map);
    glDeleteBuffers(1, &self->uniform_buffer);
    qp_buffer_clear(&self->backdrop);
    qp_buffer_clear(&self->decals);
    qp_buffer_clear(&self->marks);
    qp_draw_list_clear(&self->figures);
}

static bool has_near_cells(const QpPasses *self)
{
    return qp_box_area(self->view->near_cells) > 0;
}

/* Props that have an idle clip play it, unless the scenery is kept from frame to frame. */
static void animate_props(const QpPasses *self)
{
    float time = self->quality > QP_QUALITY_LOW ? self->time : 0;

    for (guint i = 0; i < self->view->props->len; i++) {
        QpInstance *prop = &g_array_index(self->view->props, QpInstance, i);
        if (prop->clip != NULL && prop->clip->duration > 0)
            prop->time = fmodf(time, prop->clip->duration);
    }
}

void qp_passes_prepare(QpPasses *self, bool is_software)
{
    const QpScene *scene = self->scene;

    self->projection = qp_camera_projection(&scene->camera);
    self->programs.options =
        (qp_level_grid(scene->level).kind == QP_GRID_HEX ? QP_SHADER_HEX : QP_SHADER_PLAIN) |
        (self->quality == QP_QUALITY_HIGH ? QP_SHADER_SOFT_SHADOWS : QP_SHADER_PLAIN);
    qp_pattern_textures_prepare(&self->patterns, scene, is_software && self->pixel_ratio <= 1);
    qp_instance_drawer_next_frame(self->instances);
    self->view = qp_scenery_prepare(self->scenery, scene, &self->projection);
    animate_props(self);

    qp_draw_list_empty(&self->figures);
    self->figures.time = self->time;
    self->figures.has_true_shadows = self->quality > QP_QUALITY_LOW;
    qp_figures_build(scene, &self->projection, &self->figures);

    QpBounds lit =
        qp_relief_bounds(scene, has_near_cells(self) ? self->view->near_cells : (QpBox){0});
    QpFrameUniforms uniforms = qp_frame_uniforms(
        scene, &self->projection, qp_shadow_view(qp_lighting_of(&scene->theme).toward_sun, lit),
        self->view->lamps, self->time);
    qp_frame_uniforms_upload(&uniforms, &self->uniform_buffer);
}

static void begin_solids(void)
{
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

/* The offset lets a decal show on a surface that it lies in. */
static void begin_decals(void)
{
    begin_solids();
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1.5F, -2);
}

static void draw_decals(QpPasses *self, const GArray *decals)
{
    qp_programs_use(&self->programs, QP_PROGRAM_DECAL, QP_SHADER_PLAIN);
    qp_buffer_upload(&self->decals, decals, qp_decal_attributes);
    qp_buffer_draw(&self->decals);
}

static void draw_near_scenery(QpPasses *self)
{
    if (!has_near_cells(self))
        return;

    qp_instance_drawer_draw(self->instances, &self->programs, self->view->props);
    qp_programs_use(&self->programs, QP_PROGRAM_TERRAIN, QP_SHADER_PLAIN);
    qp_scenery_draw(self->scenery, QP_SCENERY_SOLIDS);
}

void qp_passes_draw_shadows(QpPasses *self)
{
    guint options = self->programs.options;

    self->programs.options = QP_SHADER_DEPTH_ONLY;
    begin_solids();
    qp_shadow_map_begin(&self->shadow_map, qualities[self->quality].shadow_map_side);
    draw_near_scenery(self);
    if (self->figures.has_true_shadows)
        qp_instance_drawer_draw(self->instances, &self->programs, self->figures.instances);
    qp_shadow_map_end();
    self->programs.options = options;
}

/* The backdrop comes last, so that it is drawn only where it shows. */
void qp_passes_draw_scenery(QpPasses *self)
{
    g_autoptr(GArray) backdrop = qp_surround_backdrop(&self->scene->theme);
    g_autoptr(GArray) details = qp_decals_new();

    begin_solids();
    glClear(GL_DEPTH_BUFFER_BIT);
    qp_shadow_map_bind(&self->shadow_map);
    draw_near_scenery(self);
    qp_scenery_draw_far_cells(self->scenery, &self->programs, self->scene);

    glDepthMask(GL_FALSE);
    qp_programs_use(&self->programs, QP_PROGRAM_BACKDROP, QP_SHADER_PLAIN);
    qp_buffer_upload(&self->backdrop, backdrop, qp_vertex_attributes);
    qp_buffer_draw(&self->backdrop);

    begin_decals();
    qp_surround_add_details(details, self->scene);
    draw_decals(self, details);
    qp_scenery_draw(self->scenery, QP_SCENERY_SHADING);
}

/* Goals are drawn again, more faintly, where scenery hides them. */
static void draw_marks(QpPasses *self)
{
    g_autoptr(GArray) mesh = qp_mark_mesh_build(self->scene, self->view->near_cells);
    if (mesh->len == 0)
        return;

    GLuint program = qp_programs_use(&self->programs, QP_PROGRAM_MARKS, QP_SHADER_PLAIN);
    GLint is_hidden = glGetUniformLocation(program, "u_is_hidden");
    qp_buffer_upload(&self->marks, mesh, qp_mark_attributes);
    glUniform1i(is_hidden, false);
    qp_buffer_draw(&self->marks);
    if (self->scene->goals->len > 0) {
        glDepthFunc(GL_GREATER);
        glUniform1i(is_hidden, true);
        qp_buffer_draw(&self->marks);
        glDepthFunc(GL_LEQUAL);
    }
}

void qp_passes_draw_figures(QpPasses *self)
{
    g_autoptr(GArray) waves = qp_decals_new();

    begin_decals();
    qp_surround_add_waves(waves, self->scene);
    draw_decals(self, waves);
    qp_scenery_draw(self->scenery, QP_SCENERY_WAVES);
    draw_marks(self);
    draw_decals(self, self->figures.decals);

    begin_solids();
    qp_shadow_map_bind(&self->shadow_map);
    qp_instance_drawer_draw(self->instances, &self->programs, self->figures.instances);

    /* What follows is flat, and is painted in order. */
    begin_decals();
    glDisable(GL_DEPTH_TEST);
}

static void add_lamp_glows(const QpPasses *self, GArray *decals)
{
    float strength = qp_lighting_of(&self->scene->theme).lamps;

    for (guint i = 0; strength > 0 && i < self->view->lamps->len; i++) {
        const QpLamp *lamp = &g_array_index(self->view->lamps, QpLamp, i);
        float flicker = 1 + 0.05F * sinf(7 * self->time + 3 * lamp->position.x + lamp->position.z);
        qp_decals_add_facing(decals, &self->projection, lamp->position, 0.6F * flicker,
                             (QpDecalStyle){QP_DECAL_GLOW, lamp->colour, 0.45F * strength, true});
    }
}

void qp_passes_draw_overlays(QpPasses *self)
{
    g_autoptr(GArray) decals = qp_decals_new();

    add_lamp_glows(self, decals);
    if (!self->scene->shows_editing_aids || self->scene->has_ambient_motion)
        qp_particles_add_weather(decals, self->scene, &self->projection, self->time,
                                 qualities[self->quality].weather_density);
    qp_particles_add_effects(decals, self->scene, &self->projection);
    draw_decals(self, decals);

    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_DEPTH_TEST);
    qp_programs_use(&self->programs, QP_PROGRAM_SPRITE, QP_SHADER_PLAIN);
    qp_atlas_draw(self->atlas, self->figures.sprites, &self->projection, self->pixel_ratio);
}
