/* A GtkGLArea that draws a scene, or says why it cannot. */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

#define QP_TYPE_SCENE_AREA (qp_scene_area_get_type())
G_DECLARE_FINAL_TYPE(QpSceneArea, qp_scene_area, QP, SCENE_AREA, GtkGLArea)

/* The scene is not copied, and may be NULL. Queue a render after each change to it. */
void qp_scene_area_set_scene(QpSceneArea *self, QpScene *scene);
QpScene *qp_scene_area_scene(QpSceneArea *self);

/*
 * Queues one of many frames in a row. At low quality these may be drafts, and a smooth
 * frame follows the last of them.
 */
void qp_scene_area_queue_motion(QpSceneArea *self);
