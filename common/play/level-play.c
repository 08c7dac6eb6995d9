#include "play/level-play.h"

#include "play/preferences.h"
#include "play/screens/banner.h"
#include "play/screens/dialogue.h"
#include "play/screens/hud-layout.h"

static bool has_deck(const QpSetup *setup)
{
    for (int side = 0; side < setup->n_sides; side++) {
        if (qp_setup_side(setup, side)->deck != NULL)
            return true;
    }
    return false;
}

static void apply_preferences(QpLevelPlay *self)
{
    bool is_muted = qp_preference_get(QP_PREFERENCE_MUTED);

    qp_play_board_set_speed(self->board, qp_preference_get(QP_PREFERENCE_SPEED));
    qp_play_board_set_volume(self->board, is_muted ? 0 : qp_preference_get(QP_PREFERENCE_VOLUME));
    qp_preferences_apply_to_scene(qp_viewport_scene(qp_play_board_viewport(self->board)));
    qp_viewport_redraw(qp_play_board_viewport(self->board));
}

static void on_preference_changed(void *data, QpPreference preference)
{
    QpLevelPlay *self = data;

    apply_preferences(self);
    qp_outbox_invalidate(self->outbox);
}

void qp_level_play_update_insets(QpLevelPlay *self)
{
    if (self->has_started && self->outbox->window_size.x > 0)
        qp_play_board_set_insets(self->board, qp_hud_insets(self));
}

static void on_started(void *data)
{
    QpLevelPlay *self = data;

    self->has_cards = qp_controller_controls(self->controller)->hand_style != QP_HAND_NONE &&
                      has_deck(qp_controller_state(self->controller)->setup);
    self->shows_hand = self->has_cards;
    self->has_started = true;
    qp_level_play_update_insets(self);
    apply_preferences(self);
    qp_hand_reset(self->hand);
    qp_drag_layer_release(qp_play_board_drag_layer(self->board), NULL);
    qp_play_board_show_start(self->board);
    qp_gesture_recogniser_reset(self->recogniser);
    qp_outbox_request(self->outbox, QP_REQUEST_FOCUS, NULL);
}

static void on_changed(void *data)
{
    QpLevelPlay *self = data;

    qp_play_board_show_state(self->board);
    qp_hand_update(self->hand);
    qp_node_replace(&self->banner, qp_turn_banner_node(self->controller));
    qp_node_replace(&self->dialogue, qp_dialogue_node(self->controller));
    qp_outbox_invalidate(self->outbox);
}

static void on_played(void *data, const QpState *state, QpAction action, const GArray *events)
{
    QpLevelPlay *self = data;

    qp_play_board_show_events(self->board, events);
    qp_hand_note_action(self->hand, action);
    qp_outbox_invalidate(self->outbox);
}

static void on_board_changed(gpointer data)
{
    qp_outbox_invalidate(((QpLevelPlay *)data)->outbox);
}

static void on_ticks_needed(gpointer data)
{
    qp_outbox_wake(((QpLevelPlay *)data)->outbox);
}

static void on_inspected(gpointer data)
{
    QpLevelPlay *self = data;

    /* The state is already that after the animation, whose blows reach a duel's bars one by one. */
    if (qp_controller_controls(self->controller)->is_duel &&
        qp_play_board_is_animating(self->board))
        return;
    qp_unit_panel_update(self->panel, self->controller, qp_play_board_piece(self->board));
    qp_outbox_invalidate(self->outbox);
}

static void on_health_changed(gpointer data, int side, int change)
{
    QpLevelPlay *self = data;

    qp_unit_panel_change_health(self->panel, side, change);
    qp_outbox_invalidate(self->outbox);
}

static bool on_confirm(gpointer data)
{
    QpLevelPlay *self = data;
    bool goes_on = qp_controller_shows_result(self->controller) &&
                   qp_controller_state(self->controller)->status == QP_STATUS_WON &&
                   (self->next_steps.has_next_level || self->next_steps.has_ending);

    if (goes_on)
        self->go_on(self->owner);
    return goes_on;
}

QpLevelPlay *qp_level_play_new(QpOutbox *outbox)
{
    static const QpControllerListener controller_listener = {on_started, on_changed, on_played};
    static const QpPlayBoardListener board_listener = {.changed = on_board_changed,
                                                       .ticks_needed = on_ticks_needed,
                                                       .inspected = on_inspected,
                                                       .confirm = on_confirm,
                                                       .health_changed = on_health_changed};
    QpLevelPlay *self = g_new0(QpLevelPlay, 1);

    self->outbox = outbox;
    self->controller = qp_controller_new();
    self->board = qp_play_board_new(self->controller, &board_listener, self);
    self->gestures = (QpBoardGestures){self->controller, self->board};
    self->recogniser = qp_gesture_recogniser_new(qp_board_gestures_handle, &self->gestures);
    self->hand = qp_hand_new(self->controller);
    self->panel = qp_unit_panel_new();
    self->warns = true;
    qp_controller_add_listener(self->controller, &controller_listener, self);
    qp_preferences_add_listener(on_preference_changed, self);
    return self;
}

void qp_level_play_free(QpLevelPlay *self)
{
    qp_preferences_remove_listener(self);
    qp_controller_remove_listener(self->controller, self);
    qp_node_replace(&self->banner, NULL);
    qp_node_replace(&self->dialogue, NULL);
    qp_unit_panel_free(self->panel);
    qp_hand_free(self->hand);
    qp_gesture_recogniser_free(self->recogniser);
    qp_play_board_free(self->board);
    qp_controller_unref(self->controller);
    g_free(self);
}

bool qp_level_play_needs_ticks(const QpLevelPlay *self)
{
    return qp_unit_panel_needs_ticks(self->panel) || qp_play_board_needs_ticks(self->board) ||
           qp_gesture_recogniser_needs_ticks(self->recogniser);
}

void qp_level_play_tick(QpLevelPlay *self, float seconds)
{
    if (qp_unit_panel_needs_ticks(self->panel)) {
        qp_unit_panel_tick(self->panel, seconds);
        qp_outbox_invalidate(self->outbox);
    }
    qp_play_board_tick(self->board, seconds);
    qp_gesture_recogniser_tick(self->recogniser, seconds);
}

/* A touch beside an enlarged card only closes it, and one during the drag of a card is ignored. */
void qp_level_play_touch(QpLevelPlay *self, QpTouchPhase phase, int finger, vec2s point)
{
    if (phase == QP_TOUCH_DOWN && self->hand->is_enlarged) {
        qp_hand_toggle_enlarged(self->hand);
        qp_outbox_invalidate(self->outbox);
    } else if (self->hand->dragged == NULL) {
        qp_gesture_recogniser_touch(self->recogniser, phase, finger, point);
        if (qp_gesture_recogniser_needs_ticks(self->recogniser))
            qp_outbox_wake(self->outbox);
    }
}

void qp_level_play_drag_card(QpLevelPlay *self, vec2s point, bool is_touch)
{
    if (qp_hand_drag(self->hand))
        qp_play_board_carry(self->board, self->hand->dragged, point, is_touch);
}

void qp_level_play_release_card(QpLevelPlay *self, QpDragAnchor home)
{
    bool was_dragged = self->hand->dragged != NULL;

    qp_hand_release(self->hand);
    if (was_dragged)
        qp_play_board_drop(self->board, home);
    if (was_dragged || qp_hand_is_tray(self->hand))
        qp_outbox_request(self->outbox, QP_REQUEST_FOCUS, NULL);
    qp_outbox_invalidate(self->outbox);
}
