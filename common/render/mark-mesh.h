/* Builds the marks of near cells, each as a polygon that lies on top of its cell. */
#pragma once

#include "render/scene.h"

typedef struct {
    vec3s position;
    vec2s local;    /* from the cell's centre */
    guint8 mark[4]; /* its kind, its links, and a bit for each side that is outlined */
} QpMarkVertex;

/* Returns a GArray of QpMarkVertex for the scene's marks and its pointer, within a box. */
GArray *qp_mark_mesh_build(const QpScene *scene, QpBox box);
