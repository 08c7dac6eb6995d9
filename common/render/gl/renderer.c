#include "render/gl/renderer.h"

#include "base/error.h"
#include "base/i18n.h"
#include "render/gl/atlas.h"
#include "render/gl/ground.h"
#include "render/gl/pattern-textures.h"
#include "render/gl/render-target.h"
#include "render/gl/scenery.h"

#include <string.h>

typedef enum {
    PROGRAM_FLAT,
    PROGRAM_SOLID,
    PROGRAM_SPRITE,
    PROGRAM_GROUND,
    PROGRAM_MARKS,
    N_PROGRAMS,
} Program;

static const char *const program_sources[N_PROGRAMS] = {
    [PROGRAM_FLAT] = "flat.frag",     [PROGRAM_SOLID] = "solid.frag",
    [PROGRAM_SPRITE] = "sprite.frag", [PROGRAM_GROUND] = "ground.frag",
    [PROGRAM_MARKS] = "marks.frag",
};

struct QpRenderer {
    bool is_software;
    GLuint programs[N_PROGRAMS]; /* for the grid of `board` */
    QpRenderTarget targets[2];   /* by quality */
    QpPatternTextures surfaces;
    QpGround ground;
    QpScenery *scenery;
    QpAtlas *atlas;

    QpBoard *board; /* as it was last drawn, or NULL */
    guint looks_serial;
    GHashTable *looks; /* symbol → the QpTerrainLook that it was drawn with */

    QpModelSink figures;
    GArray *sprites;
    QpBuffer stream;
};

static bool is_software_driver(void)
{
    const char *device = qp_gl_device_name();
    return device != NULL &&
           (strstr(device, "llvmpipe") != NULL || strstr(device, "softpipe") != NULL ||
            strstr(device, "SwiftShader") != NULL || strstr(device, "Basic Render") != NULL);
}

QpRenderer *qp_renderer_new(GError **error)
{
    if (!qp_gl_is_recent_enough()) {
        qp_refuse(error, _("The graphics driver offers only version %s."),
                  (const char *)glGetString(GL_VERSION));
        return NULL;
    }

    QpRenderer *self = g_new0(QpRenderer, 1);
    self->is_software = is_software_driver();
    self->scenery = qp_scenery_new();
    self->atlas = qp_atlas_new();
    self->looks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->figures = (QpModelSink){qp_mesh_new(), qp_mesh_new()};
    self->sprites = g_array_new(FALSE, FALSE, sizeof(QpSprite));
    return self;
}

void qp_renderer_free(QpRenderer *self)
{
    for (int i = 0; i < N_PROGRAMS; i++)
        glDeleteProgram(self->programs[i]);
    qp_render_target_clear(&self->targets[QP_QUALITY_DRAFT]);
    qp_render_target_clear(&self->targets[QP_QUALITY_FINE]);
    qp_pattern_textures_clear(&self->surfaces);
    qp_ground_clear(&self->ground);
    qp_scenery_free(self->scenery);
    qp_atlas_free(self->atlas);
    g_hash_table_unref(self->looks);
    qp_buffer_clear(&self->stream);
    g_clear_pointer(&self->board, qp_board_free);
    g_array_unref(self->figures.solids);
    g_array_unref(self->figures.shadows);
    g_array_unref(self->sprites);
    g_free(self);
}

bool qp_renderer_is_software(const QpRenderer *self)
{
    return self->is_software;
}

static bool compile_programs(QpRenderer *self, QpGridKind kind, GError **error)
{
    if (self->board != NULL && qp_board_grid(self->board).kind == kind)
        return true;

    g_clear_pointer(&self->board, qp_board_free);
    for (int i = 0; i < N_PROGRAMS; i++) {
        glDeleteProgram(self->programs[i]);
        self->programs[i] = qp_program_new(program_sources[i], kind, error);
        if (self->programs[i] == 0)
            return false;
    }
    return true;
}

static bool is_visibly_changed(const QpBoard *old, const QpScene *scene, gunichar symbol,
                               const QpTerrainLook *drawn)
{
    QpTerrainLook look = qp_scene_terrain_look(scene, symbol);
    QpTerrainLook missing = qp_terrain_look(NULL, NULL);

    return memcmp(&look, drawn != NULL ? drawn : &missing, sizeof look) != 0 && old != NULL &&
           qp_board_holds(old, symbol) && qp_board_holds(qp_level_board(scene->level), symbol);
}

/*
 * Records each symbol's current look. Returns whether a symbol that is on both the old board and
 * the new one has changed its look, in which case every cell must be uploaded again.
 */
static bool update_looks(QpRenderer *self, const QpScene *scene, const QpBoard *old)
{
    bool differs = false;
    GHashTableIter iter;
    gpointer symbol = NULL;
    gpointer drawn = NULL;

    for (guint i = 0; i < qp_level_count(scene->level, QP_SECTION_LEGEND); i++) {
        symbol = GUINT_TO_POINTER(
            qp_as_legend(qp_level_get(scene->level, QP_SECTION_LEGEND, i))->symbol);
        if (!g_hash_table_contains(self->looks, symbol))
            g_hash_table_insert(self->looks, symbol, NULL);
    }
    g_hash_table_iter_init(&iter, self->looks);
    while (g_hash_table_iter_next(&iter, &symbol, &drawn)) {
        QpTerrainLook look = qp_scene_terrain_look(scene, GPOINTER_TO_UINT(symbol));
        differs = differs || is_visibly_changed(old, scene, GPOINTER_TO_UINT(symbol), drawn);
        g_hash_table_iter_replace(&iter, g_memdup2(&look, sizeof look));
    }
    return differs;
}

/* Uploads only the cells that differ from the last frame's. */
static void update_board(QpRenderer *self, const QpScene *scene)
{
    const QpBoard *board = qp_level_board(scene->level);
    QpGrid grid = qp_board_grid(board);
    g_autoptr(QpBoard) old = self->board;

    bool is_recoloured = (old == NULL || self->looks_serial != scene->looks_serial) &&
                         update_looks(self, scene, old);

    if (old == NULL || !qp_grid_equal(qp_board_grid(old), grid) || is_recoloured) {
        qp_ground_resize(&self->ground, grid);
        qp_ground_update(&self->ground, scene, qp_grid_box(grid));
        qp_scenery_invalidate_all(self->scenery);
    } else {
        g_autoptr(GArray) changes = qp_board_changes(old, board);
        for (guint i = 0; i < changes->len; i++) {
            qp_ground_update(&self->ground, scene, g_array_index(changes, QpBox, i));
            qp_scenery_invalidate(self->scenery, grid, g_array_index(changes, QpBox, i));
        }
    }
    self->board = qp_board_copy(board);
    self->looks_serial = scene->looks_serial;
}

static void add_sprite(QpRenderer *self, QpSprite sprite)
{
    if (sprite.height > 0 && sprite.opacity > 0)
        g_array_append_val(self->sprites, sprite);
}

static void add_figure(QpRenderer *self, const QpFigure *figure, const QpScene *scene,
                       const QpProjection *projection)
{
    guint first_solid = self->figures.solids->len;
    guint first_shadow = self->figures.shadows->len;

    add_sprite(self, qp_figure_build(figure, scene, projection, self->figures));
    qp_mesh_fade(self->figures.solids, first_solid, figure->opacity);
    qp_mesh_fade(self->figures.shadows, first_shadow, figure->opacity);
}

static void build_figures(QpRenderer *self, const QpScene *scene, const QpProjection *projection)
{
    g_array_set_size(self->figures.solids, 0);
    g_array_set_size(self->figures.shadows, 0);
    g_array_set_size(self->sprites, 0);

    for (guint i = 0; i < scene->figures->len; i++)
        add_figure(self, &g_array_index(scene->figures, QpFigure, i), scene, projection);
    for (guint i = 0; i < scene->ghosts->len; i++)
        add_figure(self, &g_array_index(scene->ghosts, QpFigure, i), scene, projection);
    for (guint i = 0; i < scene->beams->len; i++) {
        QpBeam beam = g_array_index(scene->beams, QpBeam, i);
        QpGridKind kind = qp_level_grid(scene->level).kind;
        qp_model_add_beam(self->figures, qp_layout_centre(kind, beam.from),
                          qp_layout_centre(kind, beam.to));
    }
    for (guint i = 0; i < scene->billboards->len; i++)
        add_sprite(self, qp_billboard_build(&g_array_index(scene->billboards, QpBillboard, i),
                                            projection));
}

static GLuint use(const QpRenderer *self, Program program, mat4s matrix)
{
    qp_program_use(self->programs[program], matrix);
    return self->programs[program];
}

static const float above_walls = 0.57F;

static void draw_mesh(QpRenderer *self, const GArray *mesh)
{
    qp_buffer_upload(&self->stream, mesh);
    qp_buffer_draw(&self->stream);
}

static void draw_backdrop(QpRenderer *self, bool dark)
{
    QpRgb top = dark ? 0x323a48 : 0xe9ecef;
    QpRgb bottom = dark ? 0x1d222b : 0xc9cfd6;
    vec3s no_texel = GLMS_VEC3_ZERO_INIT;
    g_autoptr(GArray) mesh = qp_mesh_new();

    qp_mesh_add_quad(mesh, (QpVertex[]){qp_vertex(qp_vec3(-1, 1, 0), no_texel, top, 1),
                                        qp_vertex(qp_vec3(-1, -1, 0), no_texel, bottom, 1),
                                        qp_vertex(qp_vec3(1, -1, 0), no_texel, bottom, 1),
                                        qp_vertex(qp_vec3(1, 1, 0), no_texel, top, 1)});
    use(self, PROGRAM_FLAT, glms_mat4_identity());
    draw_mesh(self, mesh);
}

/* Flat things are painted in order, without the depth test. Only what stands up needs it. */
static void draw_board(QpRenderer *self, const QpScene *scene, const QpProjection *projection)
{
    use(self, PROGRAM_FLAT, projection->matrix);
    qp_scenery_draw(self->scenery, QP_SCENERY_TABLE_SHADOWS);

    glEnable(GL_DEPTH_TEST);
    qp_ground_draw(&self->ground, scene, use(self, PROGRAM_GROUND, projection->matrix));
    glDisable(GL_DEPTH_TEST);
    qp_ground_draw_marks(&self->ground, scene, use(self, PROGRAM_MARKS, projection->matrix));
    use(self, PROGRAM_FLAT, projection->matrix);
    qp_scenery_draw(self->scenery, QP_SCENERY_GROUND_SHADOWS);
    draw_mesh(self, self->figures.shadows);

    glEnable(GL_DEPTH_TEST);
    use(self, PROGRAM_SOLID, projection->matrix);
    qp_scenery_draw(self->scenery, QP_SCENERY_SOLIDS);
    draw_mesh(self, self->figures.solids);

    glDepthMask(GL_FALSE);
    qp_ground_draw_raised_marks(
        &self->ground, scene,
        use(self, PROGRAM_MARKS, glms_translate(projection->matrix, qp_vec3(0, above_walls, 0))));
    glDepthMask(GL_TRUE);
}

bool qp_renderer_draw(QpRenderer *self, const QpScene *scene, float pixel_ratio, QpQuality quality,
                      GError **error)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    if (!compile_programs(self, qp_level_grid(scene->level).kind, error))
        return false;
    qp_pattern_textures_prepare(&self->surfaces, scene, self->is_software && pixel_ratio <= 1);
    update_board(self, scene);
    qp_scenery_prepare(self->scenery, scene, &projection);
    build_figures(self, scene, &projection);

    qp_render_target_begin(
        &self->targets[quality], (int)lroundf(projection.viewport.x * pixel_ratio),
        (int)lroundf(projection.viewport.y * pixel_ratio), quality == QP_QUALITY_FINE ? 4 : 0);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    draw_backdrop(self, scene->dark);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_board(self, scene, &projection);

    glDepthMask(GL_FALSE);
    use(self, PROGRAM_SPRITE, glms_mat4_identity());
    qp_atlas_draw(self->atlas, self->sprites, &projection, pixel_ratio);
    qp_render_target_end(&self->targets[quality]);
    return true;
}
