/* Draws a 3D model into Cairo without OpenGL, for card faces, portraits and previews. */
#pragma once

#include "formats/model-3d.h"
#include "render/look.h"

#include <cairo.h>

typedef enum {
    QP_FRAMING_WHOLE,     /* as large as fits */
    QP_FRAMING_PORTRAIT,  /* the head and chest of what stands upright, and all of anything else */
    QP_FRAMING_TURNTABLE, /* at one scale whatever the yaw and the pose, standing on a cell */
} QpFraming;

typedef struct {
    QpFraming framing;
    QpRgb tint;       /* the colour of the side or the terrain */
    float yaw, pitch; /* in degrees: how far it is turned to the right, and the camera raised */
    QpMotion motion;
    float time; /* in seconds */
} QpModelView;

/* Returns the three-quarter view that cards and portraits use. */
QpModelView qp_model_view(QpFraming framing, QpRgb tint);

/* Draws a lit and outlined model within a rectangle, and leaves the rest of that as it is. */
void qp_model_paint(const QpModel3d *model, QpModelView view, cairo_t *cr, cairo_rectangle_t area);
