/*
 * The board of a match. It animates a play controller's actions with their sounds, and turns the
 * viewport's input into the controller's clicks, drops and steps. Time passes only in its tick.
 */
#pragma once

#include "play/controller.h"
#include "play/drag-layer.h"
#include "play/viewport.h"

typedef struct QpPlayBoard QpPlayBoard;

/* What the HUD covers during play, during dialogue, and at the result. */
typedef struct {
    QpInsets play, dialogue, result;
} QpHudInsets;

/* What the owner is told. */
typedef struct {
    /* The prompt, the cell caption or the announcement may have changed. */
    void (*changed)(gpointer owner);

    /*
     * It is time to refresh what is shown of qp_play_board_piece() and of the match's numbers.
     * During an animation this waits for the event that changes a number.
     */
    void (*inspected)(gpointer owner);

    /* qp_play_board_needs_ticks() is true. */
    void (*ticks_needed)(gpointer owner);

    /* Enter was pressed outside dialogue. Returns whether the owner used it, as for Next Level. */
    bool (*confirm)(gpointer owner);

    /* A change to a side's own health has reached its bar, during an animation. May be NULL. */
    void (*health_changed)(gpointer owner, int side, int change);
} QpPlayBoardListener;

/* The board must not outlive the controller. */
QpPlayBoard *qp_play_board_new(QpPlayController *controller, const QpPlayBoardListener *listener,
                               gpointer owner);
void qp_play_board_free(QpPlayBoard *self);

/* The owner passes on what the controller reports, and the board proceeds when it has shown it. */
void qp_play_board_show_start(QpPlayBoard *self);
void qp_play_board_show_state(QpPlayBoard *self);
void qp_play_board_show_events(QpPlayBoard *self, const GArray *events);

/* The front end draws these two, and gives the viewport its input. The board ticks them. */
QpViewport *qp_play_board_viewport(QpPlayBoard *self);
QpDragLayer *qp_play_board_drag_layer(QpPlayBoard *self);

/* Says which edges of the viewport the HUD covers. The camera fits the board between them. */
void qp_play_board_set_insets(QpPlayBoard *self, QpHudInsets insets);

/* A multiple of the normal speed, or 0 for no animation. It starts as 1. */
void qp_play_board_set_speed(QpPlayBoard *self, int speed);

/* A percentage. It starts as 0, which is silent. */
void qp_play_board_set_volume(QpPlayBoard *self, int volume);

/* Whether the cells that enemies could strike are marked. It starts as false. */
void qp_play_board_show_threats(QpPlayBoard *self, bool is_shown);
bool qp_play_board_shows_threats(const QpPlayBoard *self);

bool qp_play_board_is_animating(const QpPlayBoard *self);
bool qp_play_board_needs_ticks(const QpPlayBoard *self);
void qp_play_board_tick(QpPlayBoard *self, float seconds);

/* The sentence on what to do next, or on what a click would do. It may be empty. */
const char *qp_play_board_prompt(const QpPlayBoard *self);

/* The description of the terrain that is pointed at, or NULL if none is to be shown. */
const char *qp_play_board_cell_caption(const QpPlayBoard *self);

/*
 * Returns the cell that a click would act on, or QP_NO_CELL. While something is carried, that is
 * the ground under the pointer, and not a piece that stands in front of it.
 */
QpCell qp_play_board_pointed_cell(const QpPlayBoard *self);

/* The piece with a card that is pointed at or was just tapped, or else the selected one, or -1. */
int qp_play_board_piece(const QpPlayBoard *self);

/* How far the announcement of a new turn has come, above 0 and up to 1; or 0 if there is none. */
float qp_play_board_announcement(const QpPlayBoard *self);

/* Points and clicks at a point. A piece there stays inspected after the pointer has left. */
void qp_play_board_tap(QpPlayBoard *self, vec2s point);

/* Returns where a finger holds what it carries, which is above it, so as to be seen. */
vec2s qp_play_board_above_finger(const QpPlayBoard *self, vec2s finger);

/* Steps in a direction as it looks on screen, clockwise from the right. */
void qp_play_board_step(QpPlayBoard *self, int direction);

/* Moves the key cursor to a cell where the picked card fits, unless a cell is pointed at. */
void qp_play_board_point_where_it_fits(QpPlayBoard *self);

/* Moves a card that is being dragged from the hand. The controller must have picked it. */
void qp_play_board_carry(QpPlayBoard *self, const QpFace *face, vec2s point, bool is_touch);

/*
 * Plays the dragged card on the cell under it. If that plays nothing, it flies back to `home`. A
 * finger that lifts at `home` has only tapped the card, which stays picked.
 */
void qp_play_board_drop(QpPlayBoard *self, QpDragAnchor home);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPlayBoard, qp_play_board_free)
