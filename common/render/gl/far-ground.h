/*
 * Draws cells that are too small for meshes, with their marks. It is one rectangle whose shader
 * looks up each pixel's cell in a texture, so a frame costs the same on a board of any size.
 */
#pragma once

#include "render/gl/buffer.h"
#include "render/gl/program.h"
#include "render/scene.h"

/* Initialise it with zeros. */
typedef struct {
    GLuint cells, marks;
    QpGrid grid; /* of `cells` */
    QpBox stale; /* the cells that must be uploaded before the next drawing */
    guint marks_serial;
    QpBuffer rectangle;
} QpFarGround;

void qp_far_ground_invalidate(QpFarGround *self, QpBox box);
void qp_far_ground_draw(QpFarGround *self, QpPrograms *programs, const QpScene *scene);
void qp_far_ground_clear(QpFarGround *self);
