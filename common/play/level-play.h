/*
 * The playing of one level: a controller together with the board, the hand and the panels that
 * show it. It carries out the commands that concern a level. screens/play.h describes its page.
 */
#pragma once

#include "play/board-gestures.h"
#include "play/hand.h"
#include "play/outbox.h"
#include "play/play-board.h"
#include "play/screens/unit-panel.h"

/* Where a campaign lets the player go from this level. */
typedef struct {
    bool has_next_level, has_ending;
} QpNextSteps;

typedef struct {
    QpOutbox *outbox;
    QpPlayController *controller;
    QpPlayBoard *board;
    QpGestureRecogniser *recogniser;
    QpBoardGestures gestures;
    QpHand *hand;
    QpUnitPanel *panel;
    bool has_started;
    bool has_cards; /* The level deals cards or shapes. */
    bool shows_hand;
    bool warns; /* Ending a turn with unused units has to be confirmed. */

    /* The owner sets these. `go_on` leads on from a win, and is needed only if there is a way. */
    QpNextSteps next_steps;
    void (*go_on)(void *owner);
    void *owner;

    /* These are built when an animation ends, and so do not give its outcome away. */
    QpNode *banner, *dialogue; /* or NULL */
} QpLevelPlay;

/* Start a level on its controller before using it. */
QpLevelPlay *qp_level_play_new(QpOutbox *outbox);
void qp_level_play_free(QpLevelPlay *self);

/* Keeps the board clear of the HUD. Call it when the window's size has changed. */
void qp_level_play_update_insets(QpLevelPlay *self);

bool qp_level_play_needs_ticks(const QpLevelPlay *self);
void qp_level_play_tick(QpLevelPlay *self, float seconds);

/* Returns false for a command that does not concern a level. */
bool qp_level_play_is_enabled(const QpLevelPlay *self, QpCommand command);

/* The command must be enabled. */
void qp_level_play_run(QpLevelPlay *self, QpCommand command);

void qp_level_play_touch(QpLevelPlay *self, QpTouchPhase phase, int finger, vec2s point);

void qp_level_play_drag_card(QpLevelPlay *self, vec2s point, bool is_touch);
void qp_level_play_release_card(QpLevelPlay *self, QpDragAnchor home);
