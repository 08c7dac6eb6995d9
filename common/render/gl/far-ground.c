#include "render/gl/far-ground.h"

#include "render/gl/texture.h"
#include "render/lighting.h"
#include "render/mesh.h"
#include "render/relief.h"

/* It lies under the meshes of any near cells. */
static const float level = -2 * QP_WATER_DEPTH;

void qp_far_ground_invalidate(QpFarGround *self, QpBox box)
{
    self->stale = qp_box_include(qp_box_include(self->stale, box.min), box.max);
}

/* Encodes a cell for far-ground.glsl: its colour, and its height plus 1. A hole is all zero. */
static void upload_cells(const QpScene *scene, QpBox box)
{
    const QpBoard *board = qp_level_board(scene->level);
    bool is_flat = qp_board_height_limit(board) == 0;
    g_autofree guint32 *texels = g_new(guint32, qp_box_area(box));
    guint32 *out = texels;
    gunichar last_symbol = QP_NO_TERRAIN;
    QpRgb colour = 0;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            gunichar symbol = qp_board_get(board, cell);
            guint32 height = is_flat ? 0 : (guint32)qp_board_height(board, cell);
            if (symbol != last_symbol && symbol != QP_NO_TERRAIN)
                colour = qp_terrain_look_mean(qp_scene_terrain_look(scene, symbol));
            last_symbol = symbol;
            *out++ = symbol == QP_NO_TERRAIN ? 0 : GUINT32_TO_BE(colour << 8 | (height + 1));
        }
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, box.min.x, box.min.y, qp_box_width(box), qp_box_height(box),
                    GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void resize(QpFarGround *self, QpGrid grid)
{
    QpBounds bounds = qp_layout_bounds(grid.kind, qp_grid_box(grid));
    g_autoptr(GArray) mesh = qp_mesh_new();

    qp_far_ground_clear(self);
    *self = (QpFarGround){.grid = grid, .stale = qp_grid_box(grid)};
    self->marks = qp_texture_new(QP_TEXTURE_UNIT_MARKS, GL_TEXTURE_2D, GL_NEAREST);
    self->cells = qp_texture_new(QP_TEXTURE_UNIT_CELLS, GL_TEXTURE_2D, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, grid.width, grid.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    qp_mesh_add_quad(mesh, (QpVertex[]){{qp_vec3(bounds.min.x, level, bounds.min.z)},
                                        {qp_vec3(bounds.min.x, level, bounds.max.z)},
                                        {qp_vec3(bounds.max.x, level, bounds.max.z)},
                                        {qp_vec3(bounds.max.x, level, bounds.min.z)}});
    qp_buffer_upload(&self->rectangle, mesh, qp_vertex_attributes);
}

static void update(QpFarGround *self, const QpScene *scene)
{
    QpGrid grid = qp_level_grid(scene->level);
    const QpMarkMap *map = &scene->marks;

    if (!qp_grid_equal(grid, self->grid))
        resize(self, grid);
    qp_texture_bind(QP_TEXTURE_UNIT_CELLS, GL_TEXTURE_2D, self->cells);
    if (qp_box_area(self->stale) > 0)
        upload_cells(scene, qp_grid_grow(grid, self->stale, 0));
    self->stale = QP_EMPTY_BOX;

    qp_texture_bind(QP_TEXTURE_UNIT_MARKS, GL_TEXTURE_2D, self->marks);
    if (self->marks_serial != scene->marks_serial && qp_box_area(map->box) > 0) {
        glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, qp_box_width(map->box), qp_box_height(map->box), 0,
                     GL_RG, GL_UNSIGNED_BYTE, map->texels);
    }
    self->marks_serial = scene->marks_serial;
}

void qp_far_ground_draw(QpFarGround *self, QpPrograms *programs, const QpScene *scene)
{
    GLuint program = qp_programs_use(programs, QP_PROGRAM_FAR_GROUND, QP_SHADER_PLAIN);
    QpBox box = scene->marks.box;
    vec3s light = qp_lighting_of(&scene->theme).ground;

    update(self, scene);
    glUniform4i(glGetUniformLocation(program, "u_marks_box"), box.min.x, box.min.y, box.max.x,
                box.max.y);
    glUniform3i(glGetUniformLocation(program, "u_pointer"), scene->pointer.cell.x,
                scene->pointer.cell.y, (GLint)scene->pointer.kind);
    glUniform3fv(glGetUniformLocation(program, "u_light"), 1, light.raw);
    glUniform4f(glGetUniformLocation(program, "u_hole"), 0.5F, 0.53F, 0.58F,
                scene->shows_editing_aids ? 1 : 0);
    qp_buffer_draw(&self->rectangle);
}

void qp_far_ground_clear(QpFarGround *self)
{
    glDeleteTextures(1, &self->cells);
    glDeleteTextures(1, &self->marks);
    qp_buffer_clear(&self->rectangle);
    *self = (QpFarGround){0};
}
