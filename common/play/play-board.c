#include "play/captions.h"
#include "play/play-board-private.h"
#include "play/sound/event-sounds.h"
#include "play/step-keys.h"
#include "render/celebration.h"
#include "rules/story.h"

static const float banner_height = 40; /* in pixels */

static bool fits_at(const QpPlayBoard *self, QpCell cell)
{
    return controls_of(self)->fits_at(state_of(self), intent_of(self), cell);
}

QpCell qp_play_board_pointed_cell(const QpPlayBoard *self)
{
    QpPick pick = qp_viewport_pick(self->viewport);
    const QpControls *controls = controls_of(self);
    bool is_carrying = controls->hand_style == QP_HAND_TRAY ||
                       (controls->has_piece_drag && intent_of(self)->piece >= 0 &&
                        qp_state_piece_at(state_of(self), pick.cell) < 0);
    QpCell cell = is_carrying ? pick.ground : pick.cell;

    if (controls->snaps_to_fit && !fits_at(self, cell) && fits_at(self, pick.beside))
        cell = pick.beside;
    return qp_setup_has_cell(state_of(self)->setup, cell) ? cell : QP_NO_CELL;
}

/* Shows the marks and the prompt for the state, with a preview of a click on a cell. */
static void show_preview(QpPlayBoard *self, QpCell cell)
{
    g_autoptr(GArray) marks = g_array_copy(self->state_marks);
    char *preview = NULL;

    qp_scene_clear_transients(scene_of(self));
    if (controls_of(self)->has_preview && qp_controller_takes_input(self->controller))
        preview = controls_of(self)->preview(state_of(self), intent_of(self), cell, marks,
                                             scene_of(self));
    qp_threat_overlay_apply(&self->threats, self->controller, marks);
    qp_scene_set_marks(scene_of(self), marks);
    g_free(self->prompt);
    self->prompt = preview != NULL ? preview : g_strdup(self->state_prompt);
}

static void show_pointer(QpPlayBoard *self, QpCell cell)
{
    g_clear_pointer(&self->cell_caption, g_free);
    if (qp_cell_is_set(cell) && qp_controller_dialogue_line(self->controller) == NULL)
        self->cell_caption =
            qp_caption_for_terrain(scene_of(self)->level, state_of(self)->setup->index, cell);
    scene_of(self)->pointer = (QpMark){self->is_celebrating ? QP_NO_CELL : cell, QP_MARK_POINTER};
    qp_viewport_redraw(self->viewport);
    self->listener->changed(self->owner);
    if (self->animation == NULL)
        self->listener->inspected(self->owner);
}

static void on_pointed(gpointer board)
{
    QpPlayBoard *self = board;
    QpCell cell = qp_play_board_pointed_cell(self);

    if (qp_cell_is_set(cell))
        self->tapped = QP_NO_CELL;
    if (self->animation == NULL && !self->is_celebrating && controls_of(self)->has_preview)
        show_preview(self, cell);
    show_pointer(self, cell);
}

static void on_pressed(gpointer board, QpModifiers modifiers)
{
    QpPlayBoard *self = board;

    self->pressed = qp_play_board_pointed_cell(self);
    if ((modifiers & (QP_MODIFIER_CONTROL | QP_MODIFIER_SHIFT)) != 0)
        qp_controller_toggle_waypoint(self->controller, self->pressed);
    else if (qp_controller_click(self->controller, self->pressed))
        qp_camera_controller_look_at(qp_viewport_camera(self->viewport), self->pressed);
}

static void on_released(gpointer board)
{
    QpPlayBoard *self = board;

    if (!qp_cell_equal(qp_viewport_pick(self->viewport).cell, self->pressed))
        qp_controller_drop(self->controller, qp_play_board_pointed_cell(self));
}

static bool on_key_pressed(gpointer board, QpKey position, QpModifiers modifiers)
{
    QpPlayBoard *self = board;

    if (qp_controller_dialogue_line(self->controller) != NULL &&
        (position == QP_KEY_ENTER || position == ' ')) {
        qp_controller_next_line(self->controller);
        return true;
    }
    if (position == QP_KEY_ENTER && self->listener->confirm(self->owner))
        return true;
    if (!controls_of(self)->has_step_keys ||
        (modifiers & (QP_MODIFIER_CONTROL | QP_MODIFIER_ALT)) != 0)
        return false;

    int direction = qp_step_key_direction(state_of(self)->setup->grid.kind, position);
    if (direction >= 0)
        qp_play_board_step(self, direction);

    /* On hexes, S is not a step key but lies among them, so it must not fly the camera. */
    return direction >= 0 || position == 's';
}

QpPlayBoard *qp_play_board_new(QpPlayController *controller, const QpPlayBoardListener *listener,
                               gpointer owner)
{
    static const QpViewportListener viewport_listener = {.pointed = on_pointed,
                                                         .pressed = on_pressed,
                                                         .released = on_released,
                                                         .key_pressed = on_key_pressed,
                                                         .ticks_needed =
                                                             qp_play_board_ask_for_ticks};
    QpPlayBoard *self = g_new(QpPlayBoard, 1);

    *self = (QpPlayBoard){controller, listener, owner, .speed = 1, .tapped = QP_NO_CELL};
    self->viewport = qp_viewport_new(&viewport_listener, self);
    self->drag_layer = qp_drag_layer_new();
    self->state_marks = qp_marks_new();
    qp_camera_controller_set_insets(qp_viewport_camera(self->viewport),
                                    (QpInsets){.top = banner_height});
    return self;
}

void qp_play_board_free(QpPlayBoard *self)
{
    g_clear_pointer(&self->animation, qp_animation_free);
    qp_viewport_free(self->viewport);
    qp_drag_layer_free(self->drag_layer);
    g_clear_pointer(&self->shown_setup, qp_setup_unref);
    qp_threat_overlay_clear(&self->threats);
    g_array_unref(self->state_marks);
    g_free(self->state_prompt);
    g_free(self->prompt);
    g_free(self->cell_caption);
    g_free(self);
}

/* Returns the cell of the first piece that the side to play can move, or QP_NO_CELL. */
static QpCell home_of(const QpState *state)
{
    for (const QpPiece *piece = state->pieces; piece < state->pieces + state->n_pieces; piece++) {
        if (piece->type->is_avatar || piece->side == state->turn)
            return piece->at;
    }
    return QP_NO_CELL;
}

void qp_play_board_show_start(QpPlayBoard *self)
{
    const QpState *state = state_of(self);

    g_clear_pointer(&self->animation, qp_animation_free);
    self->awaits_result = self->is_celebrating = false;
    self->tapped = QP_NO_CELL;
    qp_threat_overlay_clear(&self->threats);

    /* The camera and the key cursor stay where they are when the same level starts again. */
    if (self->shown_setup == state->setup)
        return;
    g_clear_pointer(&self->shown_setup, qp_setup_unref);
    self->shown_setup = qp_setup_ref(state->setup);
    qp_viewport_forget_pick(self->viewport);
    qp_viewport_show_level(self->viewport, state->setup->level);
    qp_viewport_reset_camera(self->viewport, controls_of(self)->pitch, home_of(state));
}

static bool shows_a_win(const QpPlayBoard *self)
{
    const QpState *state = state_of(self);

    return qp_controller_shows_result(self->controller) && state->winner >= 0 &&
           (state->status == QP_STATUS_WON ||
            !qp_match_is_computer(qp_controller_match(self->controller), state->winner));
}

static QpCameraShot shot_of_line(const QpPlayBoard *self, const QpEvent *line, bool allows_close_up)
{
    int speaker = qp_story_speaker_piece(state_of(self), line);
    QpCell at =
        speaker >= 0 && !qp_cell_is_set(line->at) ? state_of(self)->pieces[speaker].at : line->at;

    if (!qp_cell_is_set(at))
        return (QpCameraShot){QP_CAMERA_SHOT_WIDE, QP_EMPTY_BOX, self->insets.dialogue};
    return (QpCameraShot){allows_close_up ? QP_CAMERA_SHOT_CLOSE_UP : QP_CAMERA_SHOT_WIDE,
                          {at, at},
                          self->insets.dialogue};
}

/* A battle's winners are shown close. In other games the board is what has been won. */
static QpCameraShot shot_of_win(const QpPlayBoard *self, bool allows_close_up)
{
    const QpState *state = state_of(self);
    QpBox winners = qp_celebration_cells(state);
    bool is_battle =
        qp_game_has(state->setup->game_type, QP_FEATURE_OPPONENTS) && !controls_of(self)->is_duel;

    if (is_battle && allows_close_up && qp_box_area(winners) > 0)
        return (QpCameraShot){QP_CAMERA_SHOT_GROUP, winners, self->insets.result};
    return (QpCameraShot){QP_CAMERA_SHOT_WIDE, QP_EMPTY_BOX, self->insets.result};
}

/* Moves the camera for dialogue or a win, and back afterwards. */
static void direct_camera(QpPlayBoard *self)
{
    QpCameraController *camera = qp_viewport_camera(self->viewport);
    const QpEvent *line = qp_controller_dialogue_line(self->controller);
    bool allows_close_up = self->speed != 0 && !qp_camera_controller_is_motion_reduced(camera);

    if (shows_a_win(self) && !qp_controller_is_watching(self->controller))
        qp_camera_controller_begin_shot(camera, shot_of_win(self, allows_close_up));
    else if (line != NULL)
        qp_camera_controller_begin_shot(camera, shot_of_line(self, line, allows_close_up));
    else
        qp_camera_controller_end_shot(camera);
}

void qp_play_board_show_state(QpPlayBoard *self)
{
    const QpState *state = state_of(self);

    g_clear_pointer(&self->animation, qp_animation_free);
    if (self->awaits_result)
        qp_sound_player_play(&self->sounds,
                             qp_result_sound(state, qp_controller_viewer(self->controller)),
                             scene_of(self), QP_NO_CELL);
    self->awaits_result = false;
    if (state->n_actions != self->n_actions_at_tap ||
        intent_of(self)->piece != self->selected_at_tap)
        self->tapped = QP_NO_CELL;
    self->shown_turn = state->turn;
    self->shown_round = state->round;
    g_free(self->state_prompt);
    self->state_prompt =
        qp_controller_present(self->controller, g_array_set_size(self->state_marks, 0));
    qp_scene_show_state(scene_of(self), state);
    qp_camera_controller_reserve_shift(qp_viewport_camera(self->viewport),
                                       controls_of(self)->has_waypoints &&
                                           intent_of(self)->piece >= 0);
    if (!self->is_celebrating)
        self->celebration_time = self->speed == 0 ? QP_CELEBRATION_SECONDS : 0;
    self->is_celebrating = shows_a_win(self);
    direct_camera(self);

    /* A path that has just been planned stays in view until the pointer moves on. */
    QpCell cell = qp_play_board_pointed_cell(self);
    bool has_path =
        controls_of(self)->has_waypoints && qp_cell_is_set(intent_of(self)->destination);
    show_preview(self, has_path ? QP_NO_CELL : cell);
    if (self->is_celebrating)
        qp_celebration_show(scene_of(self), state, self->celebration_time);
    show_pointer(self, cell);
    qp_play_board_ask_for_ticks(self);
}

QpViewport *qp_play_board_viewport(QpPlayBoard *self)
{
    return self->viewport;
}

QpDragLayer *qp_play_board_drag_layer(QpPlayBoard *self)
{
    return self->drag_layer;
}

void qp_play_board_set_insets(QpPlayBoard *self, QpHudInsets insets)
{
    self->insets = insets;
    qp_camera_controller_set_insets(qp_viewport_camera(self->viewport), insets.play);

    /* The insets of a new level are set before it is shown. */
    if (state_of(self) != NULL && state_of(self)->setup == self->shown_setup)
        direct_camera(self);
    qp_camera_controller_refresh(qp_viewport_camera(self->viewport));
}

void qp_play_board_set_speed(QpPlayBoard *self, int speed)
{
    self->speed = speed;
    qp_drag_layer_set_speed(self->drag_layer, speed);
}

void qp_play_board_set_volume(QpPlayBoard *self, int volume)
{
    qp_sound_player_set_volume(&self->sounds, volume);
}

void qp_play_board_show_threats(QpPlayBoard *self, bool is_shown)
{
    self->threats.is_shown = is_shown;
    if (self->animation == NULL)
        qp_play_board_show_state(self);
    self->listener->changed(self->owner);
}

bool qp_play_board_shows_threats(const QpPlayBoard *self)
{
    return self->threats.is_shown;
}

const char *qp_play_board_prompt(const QpPlayBoard *self)
{
    return self->prompt != NULL ? self->prompt : "";
}

const char *qp_play_board_cell_caption(const QpPlayBoard *self)
{
    return self->cell_caption;
}

int qp_play_board_piece(const QpPlayBoard *self)
{
    const QpState *state = state_of(self);
    int piece = qp_state_piece_at(
        state, qp_cell_is_set(self->tapped) ? self->tapped : qp_play_board_pointed_cell(self));

    if (piece < 0 || state->pieces[piece].card < 0)
        piece = intent_of(self)->piece;
    return piece >= 0 && state->pieces[piece].card >= 0 ? piece : -1;
}

/* The panel's skill buttons act for the selected piece, so no other piece may offer its own. */
static bool can_stay_inspected(const QpPlayBoard *self, int piece)
{
    if (self->animation != NULL || piece < 0 || state_of(self)->pieces[piece].card < 0)
        return false;

    g_autoptr(GArray) skills = qp_controller_offers(self->controller, QP_OFFER_SKILL, piece, NULL);
    return qp_offers_next(skills, -1) < 0;
}

void qp_play_board_tap(QpPlayBoard *self, vec2s point)
{
    qp_viewport_hover(self->viewport, point);
    on_pressed(self, QP_MODIFIER_NONE);

    int piece = qp_state_piece_at(state_of(self), self->pressed);
    self->tapped = can_stay_inspected(self, piece) ? self->pressed : QP_NO_CELL;
    self->selected_at_tap = intent_of(self)->piece;
    self->n_actions_at_tap = state_of(self)->n_actions;
}

void qp_play_board_step(QpPlayBoard *self, int direction)
{
    QpGridKind kind = state_of(self)->setup->grid.kind;
    int n_directions = qp_grid_directions(kind);
    vec3s right = qp_camera_projection(&scene_of(self)->camera).right;
    int turns = (int)lroundf(atan2f(right.z, right.x) / qp_layout_angle(kind, 1));

    qp_controller_step(self->controller, (direction + turns + n_directions) % n_directions);
}

void qp_play_board_point_where_it_fits(QpPlayBoard *self)
{
    QpGrid grid = state_of(self)->setup->grid;
    int area = qp_grid_area(grid);

    if (!controls_of(self)->snaps_to_fit || qp_cell_is_set(qp_play_board_pointed_cell(self)))
        return;
    for (int i = 0; i < area; i++) {
        QpCell cell = qp_grid_cell(grid, (i + area / 2) % area);
        if (fits_at(self, cell)) {
            qp_viewport_point_at(self->viewport, cell);
            return;
        }
    }
}
