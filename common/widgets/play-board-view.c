#include "widgets/play-board-view.h"

#include "play/captions.h"
#include "play/sound/event-sounds.h"
#include "play/sound/sound-player.h"
#include "render/animation.h"
#include "widgets/banner.h"
#include "widgets/dialogue.h"
#include "widgets/direction-pad.h"
#include "widgets/keyboard-layout.h"
#include "widgets/labels.h"
#include "widgets/preferences.h"

static const float announcement_seconds = 0.9F;
static const float mourning_seconds = 0.8F; /* that a lost board is left in peace */

struct _QpPlayBoardView {
    GtkBox parent;
    QpBoardView *board;
    QpBanner *banner;
    QpDialogue *dialogue;
    GtkLabel *cell_label;

    QpPlayController *controller;
    int speed;
    int shown_turn, shown_round;
    const QpSetup *shown_setup;
    GArray *marks; /* and the hint, both without any preview */
    char *hint;
    QpCell pressed;

    QpAnimation *animation; /* The state is already past it. */
    gint64 animation_start;
    guint animation_tick;
    guint events_begun;
    QpSoundPlayer sounds;
    bool awaits_result; /* of an action, as opposed to an undo or a start */
};

G_DEFINE_FINAL_TYPE(QpPlayBoardView, qp_play_board_view, GTK_TYPE_BOX)

enum {
    PROP_SPEED = 1,
};

static guint pointed_signal;
static guint fell_signal;
static guint hinted_signal;

static QpCell pointed_cell(QpPlayBoardView *self)
{
    QpPick pick = qp_board_view_pick(self->board);
    const QpControls *controls = qp_controller_controls(self->controller);
    const QpState *state = qp_controller_state(self->controller);
    const QpIntent *intent = qp_controller_intent(self->controller);
    bool is_carrying =
        controls->hand_style == QP_HAND_TRAY ||
        (controls->drop != NULL && intent->piece >= 0 && qp_state_piece_at(state, pick.cell) < 0);
    QpCell cell = is_carrying ? pick.ground : pick.cell;

    if (controls->fits_at != NULL && !controls->fits_at(state, intent, cell) &&
        controls->fits_at(state, intent, pick.beside))
        cell = pick.beside;
    return qp_setup_has_cell(state->setup, cell) ? cell : QP_NO_CELL;
}

static void show_overlay(QpPlayBoardView *self, QpCell cell)
{
    const QpControls *controls = qp_controller_controls(self->controller);
    QpScene *scene = qp_board_view_scene(self->board);
    g_autoptr(GArray) marks = g_array_copy(self->marks);

    qp_scene_clear_transients(scene);
    g_autofree char *preview =
        controls->preview != NULL && qp_controller_takes_input(self->controller)
            ? controls->preview(qp_controller_state(self->controller),
                                qp_controller_intent(self->controller), cell, marks, scene)
            : NULL;
    qp_scene_set_marks(scene, marks);
    g_signal_emit(self, hinted_signal, 0, preview != NULL ? preview : self->hint);
}

static void on_pointed(QpPlayBoardView *self)
{
    const QpSetup *setup = qp_controller_state(self->controller)->setup;
    QpCell cell = pointed_cell(self);

    qp_label_take_text(
        self->cell_label,
        qp_caption_for_cell(qp_board_view_scene(self->board)->level, setup->index, cell));
    gtk_widget_set_visible(GTK_WIDGET(self->cell_label),
                           qp_cell_is_set(cell) &&
                               qp_controller_dialogue_line(self->controller) == NULL);
    qp_board_view_scene(self->board)->pointer = (QpMark){cell, QP_MARK_POINTER};
    qp_board_view_redraw(self->board);
    if (self->animation != NULL)
        return;
    if (qp_controller_controls(self->controller)->preview != NULL)
        show_overlay(self, cell);
    g_signal_emit(self, pointed_signal, 0);
}

static void stop_animation(QpPlayBoardView *self)
{
    if (self->animation != NULL)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->animation_tick);
    g_clear_pointer(&self->animation, qp_animation_free);
}

static void on_changed(QpPlayBoardView *self)
{
    const QpState *state = qp_controller_state(self->controller);

    stop_animation(self);
    if (self->awaits_result)
        qp_sound_player_play(&self->sounds,
                             qp_result_sound(state, qp_controller_viewer(self->controller)),
                             qp_board_view_scene(self->board), QP_NO_CELL);
    self->awaits_result = false;
    self->shown_turn = state->turn;
    self->shown_round = state->round;
    g_free(self->hint);
    self->hint = qp_controller_present(self->controller, g_array_set_size(self->marks, 0));
    qp_scene_show_state(qp_board_view_scene(self->board), state);
    qp_board_view_reserve_shift(self->board,
                                qp_controller_controls(self->controller)->toggle_waypoint != NULL &&
                                    qp_controller_intent(self->controller)->piece >= 0);
    qp_dialogue_show(self->dialogue, self->controller);
    if (qp_controller_dialogue_line(self->controller) != NULL &&
        qp_cell_is_set(qp_controller_dialogue_line(self->controller)->at))
        qp_board_view_keep_in_view(self->board, qp_controller_dialogue_line(self->controller)->at);
    qp_banner_show(self->banner, self->controller);
    show_overlay(self, QP_NO_CELL);
    on_pointed(self);
}

static bool announces_turn(QpPlayBoardView *self)
{
    const QpState *state = qp_controller_state(self->controller);
    return qp_controller_controls(self->controller)->warn_of_end_turn != NULL &&
           state->status == QP_STATUS_PLAYING &&
           (state->turn != self->shown_turn || state->round != self->shown_round);
}

static float overtime_of(QpPlayBoardView *self)
{
    if (announces_turn(self))
        return announcement_seconds;
    if (qp_controller_state(self->controller)->status == QP_STATUS_LOST)
        return mourning_seconds;
    return qp_controller_is_watching(self->controller)
               ? 0.6F * qp_animation_duration(self->animation)
               : 0;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpPlayBoardView *self = QP_PLAY_BOARD_VIEW(widget);
    float seconds = (float)(g_get_monotonic_time() - self->animation_start) / G_USEC_PER_SEC;
    float time = seconds * (float)self->speed;
    float overtime = time - qp_animation_duration(self->animation);

    qp_sound_player_tick(&self->sounds, 0.02F);
    if (self->speed == 0 || overtime >= overtime_of(self)) {
        qp_controller_proceed(self->controller);
        return G_SOURCE_REMOVE;
    }
    for (const QpEvent *event;
         (event = qp_animation_started_event(self->animation, self->events_begun, time)) != NULL;
         self->events_begun++) {
        qp_sound_player_play(&self->sounds,
                             qp_event_sound(event, qp_controller_state(self->controller)),
                             qp_board_view_scene(self->board), (event)->at);
        if (event->kind == QP_EVENT_REMOVED)
            g_signal_emit(self, fell_signal, 0, event->piece);
        else if (event->piece < 0 && event->kind != QP_EVENT_SKILL_USED)
            g_signal_emit(self, pointed_signal, 0);
    }
    if (overtime > 0 && announces_turn(self))
        qp_banner_announce(self->banner, qp_controller_state(self->controller),
                           overtime / announcement_seconds);
    qp_animation_show(self->animation, qp_board_view_scene(self->board), time);
    qp_board_view_redraw_in_motion(self->board);
    return G_SOURCE_CONTINUE;
}

/* The scene shows the state from before the events. Even with none, a frame passes first. */
static void on_played(QpPlayBoardView *self, const QpState *state, const QpAction *action,
                      const GArray *events)
{
    QpScene *scene = qp_board_view_scene(self->board);
    QpCell last = events->len > 0 ? g_array_index(events, QpEvent, events->len - 1).at : QP_NO_CELL;
    bool is_followed =
        qp_match_is_computer(qp_controller_match(self->controller), self->shown_turn) ||
        qp_controller_is_watching(self->controller) ||
        qp_controller_controls(self->controller)->steer != NULL;

    if (qp_cell_is_set(last) && is_followed)
        qp_board_view_keep_in_view(self->board, last);
    self->animation = qp_animation_new(scene, events, state);
    self->animation_start = g_get_monotonic_time();
    self->animation_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    self->events_begun = 0;
    self->awaits_result = true;
    for (guint i = 0; self->speed == 0 && i < events->len; i++)
        qp_sound_player_play(&self->sounds,
                             qp_event_sound(&g_array_index(events, QpEvent, i),
                                            qp_controller_state(self->controller)),
                             qp_board_view_scene(self->board),
                             (&g_array_index(events, QpEvent, i))->at);
    qp_scene_set_marks(scene, NULL);
    qp_scene_clear_transients(scene);
    if (qp_controller_controls(self->controller)->steer == NULL &&
        !qp_controller_is_watching(self->controller))
        g_signal_emit(self, hinted_signal, 0, "");
}

static QpCell home_of(const QpState *state)
{
    for (const QpPiece *piece = state->pieces; piece < state->pieces + state->n_pieces; piece++) {
        if (piece->type->is_avatar || piece->side == state->turn)
            return piece->at;
    }
    return QP_NO_CELL;
}

/* Ears hear a square law as even. */
static void set_volume(QpPlayBoardView *self)
{
    float volume = qp_preferences_get("muted") ? 0 : (float)qp_preferences_get("volume") / 100;

    qp_sound_player_set_volume(&self->sounds, (int)(100 * volume));
}

/* The camera stays where it is when the same level begins again. */
static void on_started(QpPlayBoardView *self)
{
    const QpState *state = qp_controller_state(self->controller);

    stop_animation(self);
    set_volume(self);
    if (self->shown_setup == state->setup)
        return;
    self->shown_setup = state->setup;
    qp_board_view_show_level(self->board, state->setup->level);
    qp_board_view_reset_camera(self->board, qp_controller_controls(self->controller)->pitch,
                               home_of(state));
}

static void on_pressed(QpPlayBoardView *self)
{
    self->pressed = pointed_cell(self);
    if (qp_board_view_modifiers(self->board) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        qp_controller_toggle_waypoint(self->controller, self->pressed);
    else if (qp_controller_click(self->controller, self->pressed))
        qp_board_view_look_at(self->board, self->pressed);
}

static void on_released(QpPlayBoardView *self)
{
    if (!qp_cell_equal(qp_board_view_pick(self->board).cell, self->pressed))
        qp_controller_drop(self->controller, pointed_cell(self));
}

static gboolean on_key_pressed(QpPlayBoardView *self, guint keyval, guint keycode,
                               GdkModifierType keys)
{
    bool is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    if (qp_controller_dialogue_line(self->controller) != NULL &&
        (is_enter || keyval == GDK_KEY_space)) {
        qp_controller_next_line(self->controller);
        return GDK_EVENT_STOP;
    }
    if (is_enter && gtk_widget_get_focus_child(GTK_WIDGET(self->banner)) == NULL &&
        qp_banner_go_on(self->banner))
        return GDK_EVENT_STOP;
    if (qp_controller_controls(self->controller)->steer == NULL ||
        (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
        return GDK_EVENT_PROPAGATE;

    guint position = qp_key_position(keyval, keycode);
    int direction = qp_direction_pad_direction(
        qp_controller_state(self->controller)->setup->grid.kind, position);
    if (direction >= 0)
        qp_play_board_view_steer(self, direction);

    /* On hexes S lies among the keys that step, and must not send the camera flying. */
    return direction >= 0 || position == GDK_KEY_s;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_int(value, QP_PLAY_BOARD_VIEW(object)->speed);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QP_PLAY_BOARD_VIEW(object)->speed = g_value_get_int(value);
}

static void dispose(GObject *object)
{
    QpPlayBoardView *self = QP_PLAY_BOARD_VIEW(object);
    stop_animation(self);
    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_PLAY_BOARD_VIEW);
    g_clear_object(&self->controller);
    g_clear_pointer(&self->marks, g_array_unref);
    g_clear_pointer(&self->hint, g_free);
    G_OBJECT_CLASS(qp_play_board_view_parent_class)->dispose(object);
}

static void qp_play_board_view_class_init(QpPlayBoardViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(object_class, PROP_SPEED,
                                    g_param_spec_int("speed", NULL, NULL, 0, 10, 1,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    pointed_signal = g_signal_new("pointed", QP_TYPE_PLAY_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    fell_signal = g_signal_new("fell", QP_TYPE_PLAY_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    hinted_signal = g_signal_new("hinted", QP_TYPE_PLAY_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    g_type_ensure(QP_TYPE_BANNER);
    g_type_ensure(QP_TYPE_BOARD_VIEW);
    g_type_ensure(QP_TYPE_DIALOGUE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/widgets/play-board-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayBoardView, board);
    gtk_widget_class_bind_template_child(widget_class, QpPlayBoardView, banner);
    gtk_widget_class_bind_template_child(widget_class, QpPlayBoardView, cell_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayBoardView, dialogue);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_pointed);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void qp_play_board_view_init(QpPlayBoardView *self)
{
    g_object_bind_property(qp_preferences(), "speed", self, "speed", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(qp_preferences(), "notify", G_CALLBACK(set_volume), self,
                            G_CONNECT_SWAPPED);

    self->marks = qp_marks_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    qp_board_view_set_insets(self->board, (QpInsets){.top = 40});
}

void qp_play_board_view_follow(QpPlayBoardView *self, QpPlayController *controller)
{
    self->controller = g_object_ref(controller);
    g_signal_connect_object(controller, "started", G_CALLBACK(on_started), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(controller, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(controller, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
}

QpBoardView *qp_play_board_view_board(QpPlayBoardView *self)
{
    return self->board;
}

int qp_play_board_view_speed(QpPlayBoardView *self)
{
    return self->speed;
}

int qp_play_board_view_piece(QpPlayBoardView *self)
{
    const QpState *state = qp_controller_state(self->controller);
    int piece = qp_state_piece_at(state, pointed_cell(self));

    piece = piece >= 0 && state->pieces[piece].card >= 0
                ? piece
                : qp_controller_intent(self->controller)->piece;
    return piece >= 0 && state->pieces[piece].card >= 0 ? piece : -1;
}

graphene_point_t qp_play_board_view_locate(QpPlayBoardView *self, int piece)
{
    const QpScene *scene = qp_board_view_scene(self->board);
    QpProjection projection = qp_camera_projection(&scene->camera);
    QpCell cell = g_array_index(scene->figures, QpFigure, piece).piece.at;
    vec2s point = qp_projection_to_screen(&projection,
                                          qp_layout_centre(qp_level_grid(scene->level).kind, cell));
    return GRAPHENE_POINT_INIT(point.x, point.y);
}

void qp_play_board_view_steer(QpPlayBoardView *self, int direction)
{
    QpGridKind kind = qp_controller_state(self->controller)->setup->grid.kind;
    vec3s right = qp_camera_projection(&qp_board_view_scene(self->board)->camera).right;
    int turns = (int)lroundf(atan2f(right.z, right.x) / qp_layout_angle(kind, 1));

    qp_controller_step(self->controller,
                       (direction + turns + qp_grid_directions(kind)) % qp_grid_directions(kind));
}

void qp_play_board_view_point_where_it_fits(QpPlayBoardView *self)
{
    const QpState *state = qp_controller_state(self->controller);
    const QpControls *controls = qp_controller_controls(self->controller);
    QpGrid grid = state->setup->grid;

    if (controls->fits_at == NULL || qp_cell_is_set(pointed_cell(self)))
        return;
    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, (i + qp_grid_area(grid) / 2) % qp_grid_area(grid));
        if (controls->fits_at(state, qp_controller_intent(self->controller), cell)) {
            qp_board_view_point_at(self->board, cell);
            return;
        }
    }
}

void qp_play_board_view_choose_pointed(QpPlayBoardView *self)
{
    qp_controller_click(self->controller, pointed_cell(self));
}

float qp_play_board_view_cell_size(QpPlayBoardView *self)
{
    const QpCamera *camera = &qp_board_view_scene(self->board)->camera;
    QpProjection projection = qp_camera_projection(camera);
    return qp_projection_scale_at(&projection, camera->target);
}
