/* Uses a session with fingers, on a board as wide as a small phone. */
#pragma once

#include "support/sessions.h"

enum {
    PHONE_BOARD_SIZE = 360,
};

/* Makes the board that small, and tells the session of the touch screen. Returns `user`. */
User *on_phone(User *user);

QpScene *board_scene(User *user);

/* Returns the point nearest to a cell's centre at which nothing hides the cell. */
vec2s point_on(User *user, QpCell cell);

/* These leave the finger down, and let no time pass. A slide has several steps. */
void put_finger(User *user, int finger, vec2s point);
void slide_finger(User *user, int finger, vec2s from, vec2s to);

/* The rest settle afterwards, so a finger that is still down by then becomes a long press. */
void lift_finger(User *user, int finger, vec2s point);
void tap_cell(User *user, QpCell cell);
void hold_cell(User *user, QpCell cell);
void drag_finger(User *user, vec2s from, vec2s to);

/* Returns where a finger has to be for what it carries to be over a cell. */
vec2s point_below(User *user, QpCell cell);

/* Drags a card from a hand that lies just below the board, and lifts the finger at a point. */
void drag_from_hand(User *user, int place, vec2s to);

/* The middle of that card before it is dragged. */
vec2s hand_point(void);
