/*
 * An interactive view of a board: a scene, its camera, and the cell that is pointed at. A front end
 * passes in the pointer, the keys and the clock, and draws the scene. The viewport's owner (a play
 * board, or the editor's canvas) is told about cells. Points are in pixels from the top left.
 */
#pragma once

#include "play/camera-controller.h"
#include "render/pick.h"

typedef struct QpViewport QpViewport;

/* What the owner is told. It asks qp_viewport_pick() for the cell. */
typedef struct {
    void (*pointed)(gpointer owner); /* The pointer or the key cursor is on another cell. */
    void (*pressed)(gpointer owner, QpModifiers modifiers); /* the primary button, or Enter */
    void (*dragged)(gpointer owner);                        /* optional */
    void (*released)(gpointer owner);

    /* Gets each key before the camera does, and returns whether it used the key. Optional. */
    bool (*key_pressed)(gpointer owner, QpKey position, QpModifiers modifiers);

    /* qp_viewport_needs_ticks() is true. */
    void (*ticks_needed)(gpointer owner);
} QpViewportListener;

/* Asks the front end for a frame. `is_in_motion` says that more frames will follow at once. */
typedef void (*QpRedrawFunc)(gpointer front_end, bool is_in_motion);

typedef enum {
    QP_VIEWPORT_CURSOR_LEFT,
    QP_VIEWPORT_CURSOR_RIGHT,
    QP_VIEWPORT_CURSOR_UP,
    QP_VIEWPORT_CURSOR_DOWN,
    QP_VIEWPORT_CLICK_CURSOR,
    QP_VIEWPORT_FIT,
    QP_VIEWPORT_TOGGLE_TOP_DOWN,
    QP_VIEWPORT_TURN_LEFT,
    QP_VIEWPORT_TURN_RIGHT,
    QP_VIEWPORT_ZOOM_IN,
    QP_VIEWPORT_ZOOM_OUT,
} QpViewportCommand;

/* A shortcut goes by the character that a key types, and not by the key's position. */
typedef struct {
    QpKey key;
    QpModifiers modifiers;
    QpViewportCommand command;
} QpViewportShortcut;

/* The list ends with QP_KEY_OTHER. */
extern const QpViewportShortcut qp_viewport_shortcuts[];

QpViewport *qp_viewport_new(const QpViewportListener *listener, gpointer owner);
void qp_viewport_free(QpViewport *self);

/* Call qp_viewport_redraw() after changing the scene. */
QpScene *qp_viewport_scene(QpViewport *self);
QpCameraController *qp_viewport_camera(QpViewport *self);

/* For the front end. */

/* `redraw` may be NULL. */
void qp_viewport_set_front_end(QpViewport *self, QpRedrawFunc redraw, gpointer front_end);
void qp_viewport_resize(QpViewport *self, vec2s size);

void qp_viewport_pointer_moved(QpViewport *self, vec2s point);
void qp_viewport_pointer_left(QpViewport *self);
void qp_viewport_button_pressed(QpViewport *self, QpButton button, vec2s point,
                                QpModifiers modifiers);
void qp_viewport_button_released(QpViewport *self, QpButton button);

/* Zooms about the pointer. Positive notches zoom out. */
void qp_viewport_scroll(QpViewport *self, float notches);

/*
 * `position` is what the key types on a US keyboard. Returns whether the key was used; if it was
 * not, the front end goes on to the shortcuts.
 */
bool qp_viewport_key_pressed(QpViewport *self, QpKey position, QpModifiers modifiers);
void qp_viewport_key_released(QpViewport *self, QpKey position);
void qp_viewport_focus_left(QpViewport *self);
void qp_viewport_run(QpViewport *self, QpViewportCommand command, QpModifiers modifiers);

/* For the owner. */

bool qp_viewport_needs_ticks(const QpViewport *self);
void qp_viewport_tick(QpViewport *self, float seconds);

/* Asks the front end to draw the scene: once, or as one of many frames in a row. */
void qp_viewport_redraw(QpViewport *self);
void qp_viewport_redraw_in_motion(QpViewport *self);

void qp_viewport_show_level(QpViewport *self, const QpLevel *level);

/* Fits the whole board in view. If that is too small to read and `home` is set, looks at `home`. */
void qp_viewport_reset_camera(QpViewport *self, float pitch, QpCell home);

/* Its cells are QP_NO_CELL while nothing is pointed at. */
QpPick qp_viewport_pick(const QpViewport *self);

/* Points as the pointer would, for a finger or a card that is dragged. The point may be outside. */
void qp_viewport_hover(QpViewport *self, vec2s point);

/* Moves the camera if the cell is out of view or too small to see. */
void qp_viewport_keep_in_view(QpViewport *self, QpCell cell);

/* Moves the key cursor to a cell, and keeps that in view. */
void qp_viewport_point_at(QpViewport *self, QpCell cell);

/* Forgets the picked cell without telling the listener. Call it before showing another level. */
void qp_viewport_forget_pick(QpViewport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpViewport, qp_viewport_free)
