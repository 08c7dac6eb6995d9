/*
 * Draws instances of 3D models. A model is uploaded once, and all its instances are drawn by one
 * call for each of its materials. Their joints are in a texture, so the GPU does the skinning.
 */
#pragma once

#include "render/gl/program.h"
#include "render/instance.h"

typedef struct QpInstanceDrawer QpInstanceDrawer;

QpInstanceDrawer *qp_instance_drawer_new(void);
void qp_instance_drawer_free(QpInstanceDrawer *self);

/* Call once a frame. It drops the models that have long been out of use. */
void qp_instance_drawer_next_frame(QpInstanceDrawer *self);

/* Sorts an array of QpInstance, with translucent ones last, and draws them. */
void qp_instance_drawer_draw(QpInstanceDrawer *self, QpPrograms *programs, GArray *instances);

/* Returns a GArray with QpBounds that hold each instance, with some room for its motion. */
GArray *qp_instance_drawer_bounds(QpInstanceDrawer *self, const GArray *instances);
