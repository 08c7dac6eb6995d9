#include "widgets/play-board-view.h"

#include "widgets/banner.h"
#include "play/captions.h"
#include "widgets/direction-pad.h"
#include "widgets/dialogue.h"
#include "widgets/keyboard-layout.h"
#include "widgets/preferences.h"
#include "play/event-sounds.h"
#include "play/sound/audio-device.h"
#include "render/animation.h"

static const float announcement_seconds = 0.9F;
static const float mourning_seconds = 0.8F; /* that a lost board is left in peace */

struct _QpStage {
    GtkBox parent;
    QpBoardView *board;
    QpBanner *banner;
    QpDialogue *dialogue;
    GtkLabel *cell_label;

    QpSeat *seat;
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
    QpFoley foley;
    bool awaits_result; /* of an action, as opposed to an undo or a start */
};

G_DEFINE_FINAL_TYPE(QpStage, qp_stage, GTK_TYPE_BOX)

enum {
    PROP_SPEED = 1,
};

static guint pointed_signal;
static guint fell_signal;
static guint hinted_signal;

static QpCell pointed_cell(QpStage *self)
{
    QpPick pick = qp_board_view_pick(self->board);
    const QpControls *controls = qp_seat_controls(self->seat);
    const QpState *state = qp_seat_state(self->seat);
    const QpIntent *intent = qp_seat_intent(self->seat);
    bool is_carrying =
        controls->hand_style == QP_HAND_TRAY ||
        (controls->drop != NULL && intent->piece >= 0 && qp_state_piece_at(state, pick.cell) < 0);
    QpCell cell = is_carrying ? pick.ground : pick.cell;

    if (controls->fits_at != NULL && !controls->fits_at(state, intent, cell) &&
        controls->fits_at(state, intent, pick.beside))
        cell = pick.beside;
    return qp_setup_has_cell(state->setup, cell) ? cell : QP_NO_CELL;
}

static void show_overlay(QpStage *self, QpCell cell)
{
    const QpControls *controls = qp_seat_controls(self->seat);
    QpScene *scene = qp_board_view_scene(self->board);
    g_autoptr(GArray) marks = g_array_copy(self->marks);

    qp_scene_clear_passing(scene);
    g_autofree char *preview =
        controls->preview != NULL && qp_seat_takes_input(self->seat)
            ? controls->preview(qp_seat_state(self->seat), qp_seat_intent(self->seat), cell, marks,
                                scene)
            : NULL;
    qp_scene_set_marks(scene, marks);
    g_signal_emit(self, hinted_signal, 0, preview != NULL ? preview : self->hint);
}

static void on_pointed(QpStage *self)
{
    const QpSetup *setup = qp_seat_state(self->seat)->setup;
    QpCell cell = pointed_cell(self);

    qp_label_take_text(
        self->cell_label,
        qp_caption_for_cell(qp_board_view_scene(self->board)->level, setup->index, cell));
    gtk_widget_set_visible(GTK_WIDGET(self->cell_label),
                           qp_cell_is_set(cell) && qp_seat_line(self->seat) == NULL);
    qp_board_view_scene(self->board)->pointer = (QpMark){cell, QP_MARK_POINTER};
    qp_board_view_redraw(self->board);
    if (self->animation != NULL)
        return;
    if (qp_seat_controls(self->seat)->preview != NULL)
        show_overlay(self, cell);
    g_signal_emit(self, pointed_signal, 0);
}

static void stop_animation(QpStage *self)
{
    if (self->animation != NULL)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->animation_tick);
    g_clear_pointer(&self->animation, qp_animation_free);
}

static void on_changed(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);

    stop_animation(self);
    if (self->awaits_result)
        qp_foley_play_result(&self->foley, state, qp_seat_viewer(self->seat));
    self->awaits_result = false;
    self->shown_turn = state->turn;
    self->shown_round = state->round;
    g_free(self->hint);
    self->hint = qp_seat_present(self->seat, g_array_set_size(self->marks, 0));
    qp_scene_show_state(qp_board_view_scene(self->board), state);
    qp_board_view_lend_shift(self->board, qp_seat_controls(self->seat)->toggle_waypoint != NULL &&
                                              qp_seat_intent(self->seat)->piece >= 0);
    qp_dialogue_show(self->dialogue, self->seat);
    if (qp_seat_line(self->seat) != NULL && qp_cell_is_set(qp_seat_line(self->seat)->to))
        qp_board_view_keep_in_sight(self->board, qp_seat_line(self->seat)->to);
    qp_banner_show(self->banner, self->seat);
    show_overlay(self, QP_NO_CELL);
    on_pointed(self);
}

static bool announces_turn(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);
    return qp_seat_controls(self->seat)->warn_of_pass != NULL &&
           state->status == QP_STATUS_PLAYING &&
           (state->turn != self->shown_turn || state->round != self->shown_round);
}

static float overtime_of(QpStage *self)
{
    if (announces_turn(self))
        return announcement_seconds;
    if (qp_seat_state(self->seat)->status == QP_STATUS_LOST)
        return mourning_seconds;
    return qp_seat_is_watching(self->seat) ? 0.6F * qp_animation_duration(self->animation) : 0;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpStage *self = QP_STAGE(widget);
    float seconds = (float)(g_get_monotonic_time() - self->animation_start) / G_USEC_PER_SEC;
    float time = seconds * (float)self->speed;
    float overtime = time - qp_animation_duration(self->animation);

    if (self->speed == 0 || overtime >= overtime_of(self)) {
        qp_seat_proceed(self->seat);
        return G_SOURCE_REMOVE;
    }
    for (const QpEvent *event;
         (event = qp_animation_begun(self->animation, self->events_begun, time)) != NULL;
         self->events_begun++) {
        qp_foley_play_event(&self->foley, event, qp_seat_state(self->seat),
                            qp_board_view_scene(self->board));
        if (event->kind == QP_EVENT_REMOVED)
            g_signal_emit(self, fell_signal, 0, event->piece);
        else if (event->piece < 0 && event->kind != QP_EVENT_USED)
            g_signal_emit(self, pointed_signal, 0);
    }
    if (overtime > 0 && announces_turn(self))
        qp_banner_announce(self->banner, qp_seat_state(self->seat),
                           overtime / announcement_seconds);
    qp_animation_show(self->animation, qp_board_view_scene(self->board), time);
    qp_board_view_redraw_in_motion(self->board);
    return G_SOURCE_CONTINUE;
}

/* The scene shows the state from before the events. Even with none, a frame passes first. */
static void on_played(QpStage *self, const QpState *state, const QpAction *action,
                      const GArray *events)
{
    QpScene *scene = qp_board_view_scene(self->board);
    QpCell last = events->len > 0 ? g_array_index(events, QpEvent, events->len - 1).to : QP_NO_CELL;
    bool is_followed = qp_match_is_computer(qp_seat_match(self->seat), self->shown_turn) ||
                       qp_seat_is_watching(self->seat) ||
                       qp_seat_controls(self->seat)->steer != NULL;

    if (qp_cell_is_set(last) && is_followed)
        qp_board_view_keep_in_sight(self->board, last);
    self->animation = qp_animation_new(scene, events, state);
    self->animation_start = g_get_monotonic_time();
    self->animation_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    self->events_begun = 0;
    self->awaits_result = true;
    for (guint i = 0; self->speed == 0 && i < events->len; i++)
        qp_foley_play_event(&self->foley, &g_array_index(events, QpEvent, i), state, scene);
    qp_scene_set_marks(scene, NULL);
    qp_scene_clear_passing(scene);
    if (qp_seat_controls(self->seat)->steer == NULL && !qp_seat_is_watching(self->seat))
        g_signal_emit(self, hinted_signal, 0, "");
}

static QpCell home_of(const QpState *state)
{
    for (const QpPiece *piece = state->pieces; piece < state->pieces + state->n_pieces; piece++) {
        if (piece->kind == QP_PIECE_PUSHER || piece->side == state->turn)
            return piece->at;
    }
    return QP_NO_CELL;
}

/* Ears hear a square law as even. */
static void set_volume(QpStage *self)
{
    float volume = qp_preferences_get("muted") ? 0 : (float)qp_preferences_get("volume") / 100;

    self->foley.gain = volume * volume;
    if (volume > 0)
        qp_speaker_open();
}

/* The camera stays where it is when the same level begins again. */
static void on_started(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);

    stop_animation(self);
    set_volume(self);
    if (self->shown_setup == state->setup)
        return;
    self->shown_setup = state->setup;
    qp_board_view_show_level(self->board, state->setup->level);
    qp_board_view_start_over(self->board, qp_seat_controls(self->seat)->pitch, home_of(state));
}

static void on_pressed(QpStage *self)
{
    self->pressed = pointed_cell(self);
    if (qp_board_view_modifiers(self->board) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        qp_seat_toggle_waypoint(self->seat, self->pressed);
    else if (qp_seat_choose(self->seat, self->pressed))
        qp_board_view_look_at(self->board, self->pressed);
}

static void on_released(QpStage *self)
{
    if (!qp_cell_equal(qp_board_view_pick(self->board).cell, self->pressed))
        qp_seat_drop(self->seat, pointed_cell(self));
}

static gboolean on_key_pressed(QpStage *self, guint keyval, guint keycode, GdkModifierType keys)
{
    bool is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    if (qp_seat_line(self->seat) != NULL && (is_enter || keyval == GDK_KEY_space)) {
        qp_seat_read_on(self->seat);
        return GDK_EVENT_STOP;
    }
    if (is_enter && gtk_widget_get_focus_child(GTK_WIDGET(self->banner)) == NULL &&
        qp_banner_go_on(self->banner))
        return GDK_EVENT_STOP;
    if (qp_seat_controls(self->seat)->steer == NULL ||
        (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
        return GDK_EVENT_PROPAGATE;

    guint position = qp_key_position(keyval, keycode);
    int direction = qp_compass_direction(qp_seat_state(self->seat)->setup->grid.kind, position);
    if (direction >= 0)
        qp_stage_steer(self, direction);

    /* On hexes S lies among the keys that step, and must not send the camera flying. */
    return direction >= 0 || position == GDK_KEY_s;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_int(value, QP_STAGE(object)->speed);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QP_STAGE(object)->speed = g_value_get_int(value);
}

static void dispose(GObject *object)
{
    QpStage *self = QP_STAGE(object);
    stop_animation(self);
    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_STAGE);
    g_clear_object(&self->seat);
    g_clear_pointer(&self->marks, g_array_unref);
    g_clear_pointer(&self->hint, g_free);
    G_OBJECT_CLASS(qp_stage_parent_class)->dispose(object);
}

static void qp_stage_class_init(QpStageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(object_class, PROP_SPEED,
                                    g_param_spec_int("speed", NULL, NULL, 0, 10, 1,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    pointed_signal = g_signal_new("pointed", QP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    fell_signal = g_signal_new("fell", QP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
    hinted_signal = g_signal_new("hinted", QP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    g_type_ensure(QP_TYPE_BANNER);
    g_type_ensure(QP_TYPE_BOARD_VIEW);
    g_type_ensure(QP_TYPE_DIALOGUE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/play-board-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpStage, board);
    gtk_widget_class_bind_template_child(widget_class, QpStage, banner);
    gtk_widget_class_bind_template_child(widget_class, QpStage, cell_label);
    gtk_widget_class_bind_template_child(widget_class, QpStage, dialogue);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_pointed);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void qp_stage_init(QpStage *self)
{
    g_object_bind_property(qp_preferences(), "speed", self, "speed", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(qp_preferences(), "notify", G_CALLBACK(set_volume), self,
                            G_CONNECT_SWAPPED);

    self->marks = qp_marks_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    qp_board_view_set_insets(self->board, (QpInsets){.top = 40});
}

void qp_stage_follow(QpStage *self, QpSeat *seat)
{
    self->seat = g_object_ref(seat);
    g_signal_connect_object(seat, "started", G_CALLBACK(on_started), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(seat, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(seat, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
}

QpBoardView *qp_stage_board(QpStage *self)
{
    return self->board;
}

int qp_stage_speed(QpStage *self)
{
    return self->speed;
}

int qp_stage_piece(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);
    int piece = qp_state_piece_at(state, pointed_cell(self));

    piece =
        piece >= 0 && state->pieces[piece].card >= 0 ? piece : qp_seat_intent(self->seat)->piece;
    return piece >= 0 && state->pieces[piece].card >= 0 ? piece : -1;
}

graphene_point_t qp_stage_locate(QpStage *self, int piece)
{
    const QpScene *scene = qp_board_view_scene(self->board);
    QpLens lens = qp_camera_lens(&scene->camera);
    QpCell cell = g_array_index(scene->figures, QpFigure, piece).piece.at;
    vec2s point = qp_lens_project(&lens, qp_layout_centre(qp_level_grid(scene->level).kind, cell));
    return GRAPHENE_POINT_INIT(point.x, point.y);
}

void qp_stage_steer(QpStage *self, int direction)
{
    QpGridKind kind = qp_seat_state(self->seat)->setup->grid.kind;
    vec3s right = qp_camera_lens(&qp_board_view_scene(self->board)->camera).right;
    int turns = (int)lroundf(atan2f(right.z, right.x) / qp_layout_angle(kind, 1));

    qp_seat_steer(self->seat,
                  (direction + turns + qp_grid_directions(kind)) % qp_grid_directions(kind));
}

void qp_stage_point_where_it_fits(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);
    const QpControls *controls = qp_seat_controls(self->seat);
    QpGrid grid = state->setup->grid;

    if (controls->fits_at == NULL || qp_cell_is_set(pointed_cell(self)))
        return;
    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, (i + qp_grid_area(grid) / 2) % qp_grid_area(grid));
        if (controls->fits_at(state, qp_seat_intent(self->seat), cell)) {
            qp_board_view_point_at(self->board, cell);
            return;
        }
    }
}

void qp_stage_choose_pointed(QpStage *self)
{
    qp_seat_choose(self->seat, pointed_cell(self));
}

float qp_stage_cell_size(QpStage *self)
{
    const QpCamera *camera = &qp_board_view_scene(self->board)->camera;
    QpLens lens = qp_camera_lens(camera);
    return qp_lens_scale_at(&lens, camera->target);
}
