/* Moves a scene's camera: by drags, pinches, the wheel and the fly keys, and in timed glides. */
#pragma once

#include "play/input.h"
#include "render/scene.h"

typedef struct QpCameraController QpCameraController;

/* A camera position, for putting the camera back later. */
typedef struct {
    QpCamera camera;
    bool is_fitted; /* It shows the whole board, and goes on doing so when the size changes. */
} QpViewpoint;

typedef struct {
    void (*moved)(gpointer owner);
    void (*ticks_needed)(gpointer owner); /* qp_camera_controller_needs_ticks() is true. */
} QpCameraListener;

/* The controller must not outlive the scene. */
QpCameraController *qp_camera_controller_new(QpScene *scene, const QpCameraListener *listener,
                                             gpointer owner);
void qp_camera_controller_free(QpCameraController *self);

/* While Shift is reserved for modifying clicks, it does not fly the camera. */
void qp_camera_controller_reserve_shift(QpCameraController *self, bool is_reserved);

/* With reduced motion, a glide ends in its first tick. */
void qp_camera_controller_reduce_motion(QpCameraController *self, bool is_reduced);
bool qp_camera_controller_is_motion_reduced(const QpCameraController *self);

void qp_camera_controller_set_insets(QpCameraController *self, QpInsets insets);

/* Call when the viewport or the grid has changed. A fitted camera stays fitted. */
void qp_camera_controller_refresh(QpCameraController *self);

QpViewpoint qp_camera_controller_viewpoint(const QpCameraController *self);
void qp_camera_controller_jump(QpCameraController *self, QpViewpoint viewpoint);

/* The secondary button orbits, or pans with Ctrl or Shift. The middle button pans. */
void qp_camera_controller_begin_drag(QpCameraController *self, QpButton button, vec2s point,
                                     QpModifiers modifiers);
void qp_camera_controller_drag(QpCameraController *self, vec2s point);
void qp_camera_controller_scroll(QpCameraController *self, vec2s point, float notches);

/* Moves the camera so that the ground under `from` comes under `to`. */
void qp_camera_controller_pan(QpCameraController *self, vec2s from, vec2s to);

/* Pans and zooms so that the ground follows two fingers. It turns with them only if `turns`. */
void qp_camera_controller_pinch(QpCameraController *self, const vec2s from[2], const vec2s to[2],
                                bool turns);

/* W, A, S, D, Space and Shift fly the camera while they are held. Returns whether it used the key.
 */
bool qp_camera_controller_key_pressed(QpCameraController *self, QpKey position,
                                      QpModifiers modifiers);
void qp_camera_controller_key_released(QpCameraController *self, QpKey position);
void qp_camera_controller_release_keys(QpCameraController *self);

bool qp_camera_controller_needs_ticks(const QpCameraController *self);
void qp_camera_controller_tick(QpCameraController *self, float seconds);

/* Each of these starts a glide. */
void qp_camera_controller_fit(QpCameraController *self);
void qp_camera_controller_set_top_down(QpCameraController *self, bool is_top_down);
void qp_camera_controller_turn(QpCameraController *self, float yaw);
void qp_camera_controller_zoom(QpCameraController *self, float factor);
void qp_camera_controller_look_at(QpCameraController *self, QpCell cell);
void qp_camera_controller_reset_zoom(QpCameraController *self);

/* A view that the game chooses for a while, during dialogue or a win. */
typedef struct {
    enum {
        QP_CAMERA_SHOT_CLOSE_UP, /* of one cell */
        QP_CAMERA_SHOT_GROUP,    /* the subject, as large as fits within the insets */

        /* The whole board within the insets, if the camera was showing all of it. Otherwise the
         * camera goes to the subject, if there is one, without zooming. */
        QP_CAMERA_SHOT_WIDE,
    } kind;
    QpBox subject; /* cells; may be empty for a wide shot */
    QpInsets insets;
} QpCameraShot;

/* These glide to a shot, and back again unless the camera has been moved meanwhile. */
void qp_camera_controller_begin_shot(QpCameraController *self, QpCameraShot shot);
void qp_camera_controller_end_shot(QpCameraController *self);

/* Fits the board if the camera is about as far away as that would put it, or farther. */
void qp_camera_controller_fit_if_zoomed_out(QpCameraController *self);

/* The size of a cell where the camera looks, in percent of its size after resetting the zoom. */
int qp_camera_controller_zoom_percent(const QpCameraController *self);

/* Whether the camera looks straight down, or will at the end of its glide. */
bool qp_camera_controller_is_top_down(const QpCameraController *self);
