/* Moves a scene's camera: by dragging, by the wheel, by the fly keys, and in glides. */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

typedef struct QpCameraController QpCameraController;

/* Calls `moved` with the widget after each change. It must not outlive the widget or the scene. */
QpCameraController *qp_camera_controller_new(GtkWidget *widget, QpScene *scene,
                                             void (*moved)(GtkWidget *widget));
void qp_camera_controller_free(QpCameraController *self);

/* While Shift means something to a click, it does not fly. */
void qp_camera_controller_reserve_shift(QpCameraController *self, bool is_reserved);

void qp_camera_controller_set_insets(QpCameraController *self, QpInsets insets);

/* Call when the viewport or the grid has changed. A fitted camera stays fitted. */
void qp_camera_controller_refresh(QpCameraController *self);

/* Whether the camera is as fitting left it. */
bool qp_camera_controller_is_fitted(const QpCameraController *self);
void qp_camera_controller_jump(QpCameraController *self, QpCamera camera, bool fitted);

/* These glide. */
void qp_camera_controller_fit(QpCameraController *self);
void qp_camera_controller_set_top_down(QpCameraController *self, bool top_down);
void qp_camera_controller_turn(QpCameraController *self, float yaw);
void qp_camera_controller_zoom(QpCameraController *self, float factor);
void qp_camera_controller_look_at(QpCameraController *self, QpCell cell);
void qp_camera_controller_reset_zoom(QpCameraController *self);

/* The size of a cell where the camera looks, in percent of the size that resetting gives. */
int qp_camera_controller_zoom_percent(const QpCameraController *self);

/* Whether the camera looks straight down, or is on its way to. */
bool qp_camera_controller_is_top_down(const QpCameraController *self);
