/* Carries a card or a shape from the hand over the board, and plays it where it is dropped. */
#include "play/play-board-private.h"

/* In pixels. */
static const float carried_card_height = 110;
static const float finger_clearance = 90; /* how far above a finger a face is carried, to be seen */
static const float finger_clearance_at_bottom = 32;

/*
 * The distance shrinks toward the bottom of the board. A finger thus reaches the last row without
 * going onto the hand.
 */
vec2s qp_play_board_above_finger(const QpPlayBoard *self, vec2s finger)
{
    float room_below =
        MAX(scene_of(self)->camera.viewport.y - self->insets.play.bottom - finger.y, 0);

    finger.y -= MIN(finger_clearance_at_bottom + room_below / 3, finger_clearance);
    return finger;
}

/*
 * A shape is carried by one of its cells, at the board's size. A card hangs below and to
 * the right of the pointer, so that it does not hide the cell.
 */
void qp_play_board_carry(QpPlayBoard *self, const QpFace *face, vec2s point, bool is_touch)
{
    bool is_shape = face->offsets != NULL;
    float height =
        is_shape ? qp_camera_cell_size(&scene_of(self)->camera) / (float)qp_face_cell_size(face)
                 : carried_card_height;
    vec2s handle = is_shape ? qp_face_handle_offset(face) : (vec2s){{-0.45F, -0.55F}};

    self->is_carried_by_finger = is_touch;
    self->finger = point;
    if (is_touch)
        point = qp_play_board_above_finger(self, point);
    qp_drag_layer_hold(
        self->drag_layer, face,
        (QpDragAnchor){glms_vec2_sub(point, glms_vec2_scale(handle, height)), height});

    /* The hand lies over the bottom or the right of the viewport, and hides any cell there. */
    vec2s corner = scene_of(self)->camera.viewport;
    bool is_on_hud = self->finger.y > corner.y - self->insets.play.bottom ||
                     self->finger.x > corner.x - self->insets.play.right;
    qp_viewport_hover(self->viewport, is_on_hud ? (vec2s){{-1, -1}} : point);
    qp_play_board_ask_for_ticks(self);
}

void qp_play_board_drop(QpPlayBoard *self, QpDragAnchor home)
{
    guint32 n_actions = state_of(self)->n_actions;
    bool is_tap = self->is_carried_by_finger &&
                  glms_vec2_distance(self->finger, home.centre) < home.height / 2;

    if (!is_tap && intent_of(self)->offer == QP_OFFER_CARD)
        qp_controller_click(self->controller, qp_play_board_pointed_cell(self));

    /* A card that has been given a target stays picked, for the user to confirm. */
    bool was_played = state_of(self)->n_actions != n_actions;
    if (!is_tap && !was_played && intent_of(self)->offer == QP_OFFER_CARD &&
        !qp_cell_is_set(intent_of(self)->target))
        qp_controller_deselect(self->controller);
    if (self->is_carried_by_finger)
        qp_viewport_pointer_left(self->viewport);
    qp_drag_layer_release(self->drag_layer, was_played ? NULL : &home);
    qp_play_board_ask_for_ticks(self);
}
