/*
 * Draws the ground and its marks. Each is one rectangle whose shader looks up the cell in a
 * texture, so a frame costs the same on a board of any size.
 */
#pragma once

#include "render/gl/buffer.h"
#include "render/scene.h"

typedef struct {
    GLuint texture;
    guint serial;
} QpMarkTexture;

/* Initialise it with zeros. */
typedef struct {
    GLuint cells;
    QpMarkTexture marks, raised_marks;
    QpBuffer rectangle;
} QpGround;

/* Allocates the textures for a grid. Every cell must be updated afterwards. */
void qp_ground_resize(QpGround *self, QpGrid grid);
void qp_ground_update(QpGround *self, const QpScene *scene, QpBox box);

/* The caller must have put `program` into use. */
void qp_ground_draw(QpGround *self, const QpScene *scene, GLuint program);
void qp_ground_draw_marks(QpGround *self, const QpScene *scene, GLuint program);
void qp_ground_draw_raised_marks(QpGround *self, const QpScene *scene, GLuint program);

void qp_ground_clear(QpGround *self);
