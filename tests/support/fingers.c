#include "support/fingers.h"

#include "support/scenes.h"

enum {
    STEPS_IN_A_SLIDE = 8,
    CARD_HEIGHT = 90,
};

static QpViewport *viewport_of(User *user)
{
    return qp_play_board_viewport(qp_session_board(user->session));
}

User *on_phone(User *user)
{
    qp_viewport_resize(viewport_of(user), (vec2s){{PHONE_BOARD_SIZE, PHONE_BOARD_SIZE}});
    qp_session_note_touch_screen(user->session, true);
    settle(user);
    return user;
}

QpScene *board_scene(User *user)
{
    return qp_viewport_scene(viewport_of(user));
}

vec2s point_on(User *user, QpCell cell)
{
    vec2s point = screen_point_of_cell(board_scene(user), cell.x, cell.y);

    for (int raised = 0; !qp_cell_equal(qp_scene_pick(board_scene(user), point).cell, cell);
         raised++) {
        g_assert_cmpint(raised, <, 40);
        point.y--;
    }
    return point;
}

void put_finger(User *user, int finger, vec2s point)
{
    qp_session_touch(user->session, QP_TOUCH_DOWN, finger, point);
}

void slide_finger(User *user, int finger, vec2s from, vec2s to)
{
    for (int step = 1; step <= STEPS_IN_A_SLIDE; step++)
        qp_session_touch(user->session, QP_TOUCH_MOVED, finger,
                         glms_vec2_lerp(from, to, (float)step / STEPS_IN_A_SLIDE));
}

void lift_finger(User *user, int finger, vec2s point)
{
    qp_session_touch(user->session, QP_TOUCH_UP, finger, point);
    settle(user);
}

void drag_finger(User *user, vec2s from, vec2s to)
{
    put_finger(user, 0, from);
    slide_finger(user, 0, from, to);
    lift_finger(user, 0, to);
}

void tap_cell(User *user, QpCell cell)
{
    drag_finger(user, point_on(user, cell), point_on(user, cell));
}

void hold_cell(User *user, QpCell cell)
{
    put_finger(user, 0, point_on(user, cell));
    settle(user);
    lift_finger(user, 0, point_on(user, cell));
}

vec2s point_below(User *user, QpCell cell)
{
    vec2s centre = screen_point_of_cell(board_scene(user), cell.x, cell.y);
    vec2s finger = centre;

    while (qp_play_board_above_finger(qp_session_board(user->session), finger).y < centre.y)
        finger.y++;
    return finger;
}

vec2s hand_point(void)
{
    return (vec2s){{PHONE_BOARD_SIZE / 2.0F, PHONE_BOARD_SIZE + 20 + CARD_HEIGHT / 2.0F}};
}

void drag_from_hand(User *user, int place, vec2s to)
{
    qp_session_press_card(user->session, place, QP_MODIFIER_NONE);
    qp_session_drag_card(user->session, glms_vec2_lerp(hand_point(), to, 0.5F), true);
    qp_session_drag_card(user->session, to, true);
    qp_session_release_card(user->session, (QpDragAnchor){hand_point(), CARD_HEIGHT});
    settle(user);
}
