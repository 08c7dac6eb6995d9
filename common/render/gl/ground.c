#include "render/gl/ground.h"

/*
 * Encodes a cell for ground.frag: its colour and its pattern's layer plus 1, or else its art's tile
 * number and 255. A missing cell is all zero.
 */
static guint32 texel_for(const QpScene *scene, gunichar symbol)
{
    if (symbol == QP_NO_TERRAIN)
        return 0;
    QpTerrainLook look = qp_scene_terrain_look(scene, symbol);
    if (look.art != 0)
        return GUINT32_TO_BE((guint32)look.tile << 8 | 0xff);
    return GUINT32_TO_BE(look.colour << 8 | (look.pattern + 1));
}

void qp_ground_resize(QpGround *self, QpGrid grid)
{
    if (self->cells == 0) {
        self->marks.texture = qp_texture_new(QP_TEXTURE_UNIT_MARKS, GL_TEXTURE_2D, GL_NEAREST);
        self->raised_marks.texture =
            qp_texture_new(QP_TEXTURE_UNIT_MARKS, GL_TEXTURE_2D, GL_NEAREST);
        self->cells = qp_texture_new(QP_TEXTURE_UNIT_CELLS, GL_TEXTURE_2D, GL_NEAREST);
    }
    qp_texture_bind(QP_TEXTURE_UNIT_CELLS, GL_TEXTURE_2D, self->cells);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, grid.width, grid.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
}

void qp_ground_update(QpGround *self, const QpScene *scene, QpBox box)
{
    const QpBoard *board = qp_level_board(scene->level);
    g_autofree guint32 *texels = g_new(guint32, qp_box_area(box));
    guint32 *out = texels;
    gunichar last_symbol = QP_NO_TERRAIN;
    guint32 last_texel = 0;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            gunichar symbol = qp_board_get(board, cell);
            if (symbol != last_symbol)
                last_texel = texel_for(scene, symbol);
            last_symbol = symbol;
            *out++ = last_texel;
        }
    }
    qp_texture_bind(QP_TEXTURE_UNIT_CELLS, GL_TEXTURE_2D, self->cells);
    glTexSubImage2D(GL_TEXTURE_2D, 0, box.min.x, box.min.y, qp_box_width(box), qp_box_height(box),
                    GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void draw_box(QpGround *self, const QpScene *scene, GLuint program, QpBox box)
{
    glUniform4i(glGetUniformLocation(program, "u_box"), box.min.x, box.min.y, box.max.x, box.max.y);
    qp_buffer_draw_ground(&self->rectangle,
                          qp_layout_bounds(qp_level_grid(scene->level).kind, box));
}

void qp_ground_draw(QpGround *self, const QpScene *scene, GLuint program)
{
    qp_texture_bind(QP_TEXTURE_UNIT_CELLS, GL_TEXTURE_2D, self->cells);
    glUniform2f(glGetUniformLocation(program, "u_art"), QP_N_SURFACES,
                (float)scene->tiles_per_side);
    glUniform1f(glGetUniformLocation(program, "u_hole_opacity"),
                scene->shows_editing_aids ? 0.45F : 0);
    draw_box(self, scene, program, qp_grid_box(qp_level_grid(scene->level)));
}

static void draw_map(QpGround *self, const QpScene *scene, GLuint program, const QpMarkMap *map,
                     QpMarkTexture *kept)
{
    qp_texture_bind(QP_TEXTURE_UNIT_MARKS, GL_TEXTURE_2D, kept->texture);
    if (qp_box_area(map->box) == 0)
        return;

    if (kept->serial != scene->marks_serial) {
        glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, qp_box_width(map->box), qp_box_height(map->box), 0,
                     GL_RG, GL_UNSIGNED_BYTE, map->texels);
        kept->serial = scene->marks_serial;
    }
    glUniform1i(glGetUniformLocation(program, "u_fixed_kind"), QP_MARK_NONE);
    draw_box(self, scene, program, map->box);
}

void qp_ground_draw_raised_marks(QpGround *self, const QpScene *scene, GLuint program)
{
    draw_map(self, scene, program, &scene->raised_marks, &self->raised_marks);
}

void qp_ground_draw_marks(QpGround *self, const QpScene *scene, GLuint program)
{
    draw_map(self, scene, program, &scene->marks, &self->marks);

    /* The pointer's mark moves often, so it is drawn from a uniform and not from the texture. */
    if (qp_grid_contains(qp_level_grid(scene->level), scene->pointer.cell)) {
        glUniform1i(glGetUniformLocation(program, "u_fixed_kind"), (GLint)scene->pointer.kind);
        draw_box(self, scene, program, (QpBox){scene->pointer.cell, scene->pointer.cell});
    }
}

void qp_ground_clear(QpGround *self)
{
    glDeleteTextures(1, &self->cells);
    glDeleteTextures(1, &self->marks.texture);
    glDeleteTextures(1, &self->raised_marks.texture);
    qp_buffer_clear(&self->rectangle);
    *self = (QpGround){0};
}
