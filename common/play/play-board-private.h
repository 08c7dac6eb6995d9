/* The state that the files of a play board share. */
#pragma once

#include "play/play-board.h"
#include "play/sound/sound-player.h"
#include "play/threat-overlay.h"
#include "render/animation.h"

struct QpPlayBoard {
    QpPlayController *controller;
    const QpPlayBoardListener *listener;
    gpointer owner;
    QpViewport *viewport;
    QpDragLayer *drag_layer;
    QpSoundPlayer sounds;
    QpHudInsets insets;
    int speed;

    QpSetup *shown_setup; /* or NULL */
    int shown_turn, shown_round;
    GArray *state_marks; /* These two describe the state and the intent, without any preview. */
    char *state_prompt;
    char *prompt, *cell_caption;
    QpThreatOverlay threats;
    QpCell pressed;
    QpCell tapped; /* Its piece is inspected until the pointer or one of the next two changes. */
    guint32 n_actions_at_tap;
    int selected_at_tap;
    bool is_carried_by_finger;
    vec2s finger; /* that carries a card */

    QpAnimation *animation; /* or NULL. The controller's state is the one that it ends in. */
    float animation_time;
    guint n_started_events;
    bool awaits_result; /* The next state comes from an action, and not from an undo or a start. */

    bool is_celebrating;
    float celebration_time;
};

static inline const QpState *state_of(const QpPlayBoard *self)
{
    return qp_controller_state(self->controller);
}

static inline const QpControls *controls_of(const QpPlayBoard *self)
{
    return qp_controller_controls(self->controller);
}

static inline const QpIntent *intent_of(const QpPlayBoard *self)
{
    return qp_controller_intent(self->controller);
}

static inline QpScene *scene_of(const QpPlayBoard *self)
{
    return qp_viewport_scene(self->viewport);
}

/* Tells the listener if anything on the board is in motion. */
void qp_play_board_ask_for_ticks(gpointer board);
