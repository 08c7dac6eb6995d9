#include "play/stage.h"

#include "play/banner.h"
#include "play/captions.h"
#include "render/animation.h"

static const float announcement_seconds = 0.9F;

struct _QpStage {
    GtkBox parent;
    QpBoardView *board;
    QpBanner *banner;
    GtkLabel *cell_label;

    QpSeat *seat;
    int speed;
    int shown_turn, shown_round;

    QpAnimation *animation; /* The state is already past it. */
    gint64 animation_start;
    guint animation_tick;
    guint events_begun;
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
    QpCell cell = qp_board_view_pick(self->board).cell;
    return qp_setup_has_cell(qp_seat_state(self->seat)->setup, cell) ? cell : QP_NO_CELL;
}

static void on_pointed(QpStage *self)
{
    const QpSetup *setup = qp_seat_state(self->seat)->setup;
    QpCell cell = pointed_cell(self);

    qp_label_take_text(self->cell_label, qp_caption_for_cell(setup->level, setup->index, cell));
    gtk_widget_set_visible(GTK_WIDGET(self->cell_label), qp_cell_is_set(cell));
    qp_board_view_scene(self->board)->pointer = (QpMark){cell, QP_MARK_POINTER};
    qp_board_view_redraw(self->board);
    if (self->animation == NULL)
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
    QpScene *scene = qp_board_view_scene(self->board);
    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *hint = qp_seat_present(self->seat, marks);
    g_autofree char *objective = qp_seat_controls(self->seat)->describe_objective(state);

    stop_animation(self);
    self->shown_turn = state->turn;
    self->shown_round = state->round;
    qp_scene_show_state(scene, state);
    qp_scene_set_marks(scene, marks);
    qp_banner_show(self->banner, state, objective);
    g_signal_emit(self, hinted_signal, 0, hint);
    on_pointed(self);
}

static bool announces_turn(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);
    return qp_seat_controls(self->seat)->warn_of_pass != NULL &&
           state->status == QP_STATUS_PLAYING &&
           (state->turn != self->shown_turn || state->round != self->shown_round);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpStage *self = QP_STAGE(widget);
    float seconds = (float)(g_get_monotonic_time() - self->animation_start) / G_USEC_PER_SEC;
    float time = seconds * (float)self->speed;
    float overtime = time - qp_animation_duration(self->animation);

    if (self->speed == 0 || overtime >= (announces_turn(self) ? announcement_seconds : 0)) {
        qp_seat_proceed(self->seat);
        return G_SOURCE_REMOVE;
    }
    for (const QpEvent *event;
         (event = qp_animation_begun(self->animation, self->events_begun, time)) != NULL;
         self->events_begun++) {
        if (event->kind == QP_EVENT_REMOVED)
            g_signal_emit(self, fell_signal, 0, event->piece);
    }
    if (overtime > 0)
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

    if (qp_cell_is_set(last) && qp_match_is_computer(qp_seat_match(self->seat), self->shown_turn))
        qp_board_view_keep_in_sight(self->board, last);
    self->animation = qp_animation_new(scene, events, state);
    self->animation_start = g_get_monotonic_time();
    self->animation_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    self->events_begun = 0;
    qp_scene_set_marks(scene, NULL);
}

static void on_started(QpStage *self)
{
    const QpState *state = qp_seat_state(self->seat);
    int first = qp_seat_controls(self->seat)->next_piece(state, -1);

    stop_animation(self);
    qp_board_view_show_level(self->board, state->setup->level);
    qp_board_view_start_over(self->board, QP_PITCH_TABLETOP,
                             first >= 0 ? state->pieces[first].at : QP_NO_CELL);
}

static void on_pressed(QpStage *self)
{
    QpCell cell = qp_board_view_pick(self->board).cell;
    if (qp_seat_choose(self->seat, cell))
        qp_board_view_look_at(self->board, cell);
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
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/play/stage.ui");
    gtk_widget_class_bind_template_child(widget_class, QpStage, board);
    gtk_widget_class_bind_template_child(widget_class, QpStage, banner);
    gtk_widget_class_bind_template_child(widget_class, QpStage, cell_label);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_pointed);
}

static void qp_stage_init(QpStage *self)
{
    gboolean animates = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, NULL);
    self->speed = animates ? 1 : 0;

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
    return piece >= 0 && state->pieces[piece].card >= 0 ? piece : qp_seat_intent(self->seat)->piece;
}

graphene_point_t qp_stage_locate(QpStage *self, int piece)
{
    const QpScene *scene = qp_board_view_scene(self->board);
    QpLens lens = qp_camera_lens(&scene->camera);
    QpCell cell = g_array_index(scene->figures, QpFigure, piece).piece.at;
    vec2s point = qp_lens_project(&lens, qp_layout_centre(qp_level_grid(scene->level).kind, cell));
    return GRAPHENE_POINT_INIT(point.x, point.y);
}
