/* Plays the events of an action on the board, with their sounds, and keeps the board's time. */
#include "play/card-faces.h"
#include "play/play-board-private.h"
#include "play/sound/event-sounds.h"
#include "render/celebration.h"
#include "render/relief.h"

static const float announcement_seconds = 0.9F;
static const float loss_pause_seconds = 0.8F; /* before the result covers a lost board */
static const float watching_pause = 0.6F;     /* after each action, as a share of its duration */
static const float fallen_card_height = 40;   /* in pixels */

static void play_sound_of(QpPlayBoard *self, const QpEvent *event)
{
    qp_sound_player_play(&self->sounds, qp_event_sound(event, state_of(self)), scene_of(self),
                         event->at);
}

/* The camera follows every action but those that the user has aimed with the pointer. */
static bool follows_action(const QpPlayBoard *self)
{
    return qp_match_is_computer(qp_controller_match(self->controller), self->shown_turn) ||
           qp_controller_is_watching(self->controller) || controls_of(self)->has_step_keys;
}

void qp_play_board_show_events(QpPlayBoard *self, const GArray *events)
{
    QpCell last = events->len > 0 ? g_array_index(events, QpEvent, events->len - 1).at : QP_NO_CELL;

    if (qp_cell_is_set(last) && follows_action(self))
        qp_viewport_keep_in_view(self->viewport, last);
    g_clear_pointer(&self->animation, qp_animation_free);
    self->animation = qp_animation_new(scene_of(self), events, state_of(self));
    self->animation_time = 0;
    self->n_started_events = 0;
    self->awaits_result = true;
    self->is_celebrating = false;
    for (guint i = 0; self->speed == 0 && i < events->len; i++)
        play_sound_of(self, &g_array_index(events, QpEvent, i));
    qp_scene_set_marks(scene_of(self), NULL);
    qp_scene_clear_transients(scene_of(self));

    /* The prompt stays during steps and replays, where it would otherwise flicker. */
    if (!controls_of(self)->has_step_keys && !qp_controller_is_watching(self->controller)) {
        g_clear_pointer(&self->prompt, g_free);
        self->listener->changed(self->owner);
    }
    qp_play_board_ask_for_ticks(self);
}

static bool announces_turn(const QpPlayBoard *self)
{
    const QpState *state = state_of(self);
    return controls_of(self)->has_end_turn && state->status == QP_STATUS_PLAYING &&
           (state->turn != self->shown_turn || state->round != self->shown_round);
}

/* Returns the seconds to wait between the end of the animation and the next action. */
static float pause_after_animation(const QpPlayBoard *self)
{
    if (announces_turn(self))
        return announcement_seconds;
    if (state_of(self)->status == QP_STATUS_LOST)
        return loss_pause_seconds;
    return qp_controller_is_watching(self->controller)
               ? watching_pause * qp_animation_duration(self->animation)
               : 0;
}

/* Sends the card of a fallen piece flying from its cell, if it joins the hand that is shown. */
static void fly_fallen_card(QpPlayBoard *self, const QpEvent *removal)
{
    const QpState *state = state_of(self);
    const QpSetup *setup = state->setup;
    int viewer = qp_controller_viewer(self->controller);
    if (!controls_of(self)->collects_fallen ||
        controls_of(self)->hand_receiving(state, removal->piece) != viewer)
        return;

    QpProjection projection = qp_camera_projection(&scene_of(self)->camera);
    vec2s from = qp_projection_to_screen(&projection, qp_relief_point(scene_of(self), removal->at));
    g_autoptr(QpFace) face = qp_face_for_card(
        setup->game_type, setup->index, qp_setup_card(setup, state->pieces[removal->piece].card),
        qp_side_colour_in(setup->index, viewer));

    face->is_fallen = true;
    qp_drag_layer_fly_to_hand(self->drag_layer, face, (QpDragAnchor){from, fallen_card_height});
}

static void report_health_changes(QpPlayBoard *self, float since)
{
    for (int side = 0; controls_of(self)->is_duel && side < state_of(self)->setup->n_sides;
         side++) {
        int change = qp_animation_health_change(self->animation, side, since, self->animation_time);
        if (change != 0 && self->listener->health_changed != NULL)
            self->listener->health_changed(self->owner, side, change);
    }
}

static void advance_animation(QpPlayBoard *self, float seconds)
{
    float since = self->animation_time;

    self->animation_time += seconds * (float)self->speed;
    if (self->speed == 0 || self->animation_time >= qp_animation_duration(self->animation) +
                                                        pause_after_animation(self)) {
        qp_controller_proceed(self->controller);
        return;
    }

    for (const QpEvent *event;
         (event = qp_animation_started_event(self->animation, self->n_started_events,
                                             self->animation_time)) != NULL;
         self->n_started_events++) {
        play_sound_of(self, event);
        if (event->kind == QP_EVENT_REMOVED)
            fly_fallen_card(self, event);
        else if (event->piece < 0 && event->kind != QP_EVENT_SKILL_USED)
            self->listener->inspected(self->owner);
    }
    report_health_changes(self, since);
    qp_animation_show(self->animation, scene_of(self), self->animation_time);
    qp_viewport_redraw_in_motion(self->viewport);
    if (qp_play_board_announcement(self) > 0)
        self->listener->changed(self->owner);
}

static bool is_celebration_running(const QpPlayBoard *self)
{
    return self->is_celebrating && self->celebration_time < QP_CELEBRATION_SECONDS;
}

bool qp_play_board_needs_ticks(const QpPlayBoard *self)
{
    return self->animation != NULL || is_celebration_running(self) ||
           qp_viewport_needs_ticks(self->viewport) || qp_drag_layer_needs_ticks(self->drag_layer) ||
           qp_sound_player_needs_ticks(&self->sounds);
}

void qp_play_board_tick(QpPlayBoard *self, float seconds)
{
    qp_sound_player_tick(&self->sounds, seconds);
    qp_drag_layer_tick(self->drag_layer, seconds);
    qp_viewport_tick(self->viewport, seconds);
    if (self->animation != NULL)
        advance_animation(self, seconds);
    if (is_celebration_running(self)) {
        self->celebration_time += seconds;
        qp_celebration_show(scene_of(self), state_of(self), self->celebration_time);
        qp_viewport_redraw_in_motion(self->viewport);
    }
}

void qp_play_board_ask_for_ticks(gpointer board)
{
    QpPlayBoard *self = board;

    if (qp_play_board_needs_ticks(self))
        self->listener->ticks_needed(self->owner);
}

float qp_play_board_announcement(const QpPlayBoard *self)
{
    if (self->animation == NULL || !announces_turn(self))
        return 0;
    return MAX(self->animation_time - qp_animation_duration(self->animation), 0) /
           announcement_seconds;
}

bool qp_play_board_is_animating(const QpPlayBoard *self)
{
    return self->animation != NULL;
}
