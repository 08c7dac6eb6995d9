#include "play/play-view.h"

#include "base/i18n.h"
#include "play/banner.h"
#include "play/board-view.h"
#include "play/captions.h"
#include "play/controls.h"
#include "play/match.h"
#include "play/swatch.h"
#include "play/tray.h"
#include "render/animation.h"

struct _QpPlayView {
    GtkBox parent;
    QpBoardView *board;
    QpBanner *banner;
    QpSwatch *piece_swatch;
    GtkLabel *piece_label, *stats_label, *cell_label, *hint_label, *help_label;
    GtkMenuButton *help_button, *options_button;

    GtkWidget *tray_bar;
    QpTray *skill_tray, *hand_tray;
    GtkLabel *skill_caption, *hand_caption;

    QpMatch *match;
    int opponent; /* a QpStrength or QP_NO_COMPUTER */
    int viewer;   /* the side whose hand is shown: the last that a person played */
    const QpControls *controls;
    QpIntent intent;

    int speed;              /* a multiple of normal; 0 for no animation */
    QpAnimation *animation; /* The state is already past it. */
    gint64 animation_start;
    guint animation_tick;
};

G_DEFINE_FINAL_TYPE(QpPlayView, qp_play_view, GTK_TYPE_BOX)

enum {
    PROP_SPEED = 1,
    PROP_OPPONENT,
};

static guint played_signal;
static guint rewound_signal;

static const QpState *state_of(QpPlayView *self)
{
    return qp_match_state(self->match);
}

static void show_card(QpPlayView *self, const QpState *state, int piece)
{
    gtk_widget_set_visible(GTK_WIDGET(self->piece_label), piece >= 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->stats_label), piece >= 0);
    if (piece < 0) {
        qp_swatch_clear(self->piece_swatch);
        gtk_label_set_text(self->stats_label, _("No unit selected"));
        return;
    }

    g_autofree char *title = NULL;
    g_autofree char *stats = NULL;
    self->controls->describe_piece(state, piece, &title, &stats);
    gtk_label_set_text(self->piece_label, title);
    gtk_label_set_text(self->stats_label, stats);
    qp_swatch_show_piece(self->piece_swatch, state->setup->index, state->pieces[piece]);
}

/* The panel is about the unit that is pointed at, or else the selected one. */
static void show_pointed(QpPlayView *self)
{
    const QpState *state = state_of(self);
    QpCell cell = qp_board_view_pick(self->board).cell;
    cell = qp_setup_has_cell(state->setup, cell) ? cell : QP_NO_CELL;
    int piece = qp_state_piece_at(state, cell);

    show_card(self, state,
              piece >= 0 && state->pieces[piece].card >= 0 ? piece : self->intent.piece);
    qp_label_take_text(self->cell_label,
                       qp_caption_for_cell(state->setup->level, state->setup->index, cell));
    gtk_widget_set_visible(GTK_WIDGET(self->cell_label), qp_cell_is_set(cell));
    qp_board_view_scene(self->board)->pointer = (QpMark){cell, QP_MARK_POINTER};
    qp_board_view_redraw(self->board);
}

static bool takes_input(QpPlayView *self)
{
    return state_of(self)->status == QP_STATUS_PLAYING && !qp_match_is_computers_turn(self->match);
}

static void show_tray(QpPlayView *self, QpOfferKind kind, QpTray *tray, GtkLabel *caption)
{
    const QpState *state = state_of(self);
    g_autoptr(GArray) offers = qp_offers_new();

    qp_label_take_text(
        caption, self->controls->list_offers(state, &self->intent, kind, self->viewer, offers));
    qp_tray_show(tray, offers, state->setup->index, self->viewer);
    gtk_widget_set_sensitive(GTK_WIDGET(tray), takes_input(self));
}

static void update_actions(QpPlayView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const QpHistory *history = qp_match_history(self->match);

    gtk_widget_action_set_enabled(widget, "play.undo", qp_history_can_undo(history));
    gtk_widget_action_set_enabled(widget, "play.restart", qp_history_can_undo(history));
    gtk_widget_action_set_enabled(widget, "play.redo", qp_history_can_redo(history));
    gtk_widget_action_set_enabled(widget, "play.pass", takes_input(self));
    gtk_widget_action_set_enabled(widget, "play.next", takes_input(self));
    gtk_widget_action_set_enabled(widget, "play.offer", takes_input(self));
}

static void stop_animation(QpPlayView *self)
{
    if (self->animation != NULL)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->animation_tick);
    g_clear_pointer(&self->animation, qp_animation_free);
}

/* Shows the state as it is, skipping what is left of an animation. */
static void present(QpPlayView *self)
{
    const QpState *state = state_of(self);
    QpScene *scene = qp_board_view_scene(self->board);
    g_autoptr(GArray) marks = qp_marks_new();

    stop_animation(self);
    if (takes_input(self)) {
        self->viewer = state->turn;
        qp_label_take_text(self->hint_label, self->controls->present(state, &self->intent, marks));
    } else {
        gtk_label_set_text(self->hint_label,
                           state->status == QP_STATUS_PLAYING ? _("The computer is playing.") : "");
    }
    if (self->intent.piece >= 0 && !qp_cell_is_set(state->pieces[self->intent.piece].at))
        self->intent = QP_NO_INTENT;
    show_tray(self, QP_OFFER_SKILL, self->skill_tray, self->skill_caption);
    show_tray(self, QP_OFFER_CARD, self->hand_tray, self->hand_caption);
    qp_scene_show_state(scene, state);
    qp_scene_set_marks(scene, marks);
    g_autofree char *objective = self->controls->describe_objective(state);
    qp_banner_show(self->banner, state, objective);
    show_pointed(self);
    update_actions(self);
}

static void proceed(QpPlayView *self);

static gboolean on_animation_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpPlayView *self = QP_PLAY_VIEW(widget);
    float seconds = (float)(g_get_monotonic_time() - self->animation_start) / G_USEC_PER_SEC;
    float time = seconds * (float)self->speed;

    if (self->speed == 0 || time >= qp_animation_duration(self->animation)) {
        proceed(self);
        return G_SOURCE_REMOVE;
    }
    qp_animation_show(self->animation, qp_board_view_scene(self->board), time);
    qp_board_view_redraw_in_motion(self->board);
    return G_SOURCE_CONTINUE;
}

/* The scene must show the state from before the events. Even with none, a frame passes first. */
static void animate(QpPlayView *self, const GArray *events)
{
    QpScene *scene = qp_board_view_scene(self->board);

    QpAction action = qp_history_last_action(qp_match_history(self->match));
    g_signal_emit(self, played_signal, 0, state_of(self), &action, events);
    self->animation = qp_animation_new(scene, events, state_of(self));
    self->animation_start = g_get_monotonic_time();
    self->animation_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_animation_tick, NULL, NULL);
    qp_scene_set_marks(scene, NULL);
    update_actions(self);
}

/* Shows the state, and lets the computer take its next action if it has one ready. */
static void proceed(QpPlayView *self)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));

    present(self);
    if (!qp_match_step(self->match, events))
        return;
    if (events->len > 0 && qp_cell_is_set(g_array_index(events, QpEvent, events->len - 1).to))
        qp_board_view_keep_in_sight(self->board,
                                    g_array_index(events, QpEvent, events->len - 1).to);
    animate(self, events);
}

static void on_computer_ready(QpPlayView *self)
{
    if (self->animation == NULL)
        proceed(self);
}

/* Input never waits for an animation, and is never lost to one. */
static void skip_animation(QpPlayView *self)
{
    if (self->animation != NULL)
        present(self);
}

static void act(QpPlayView *self, QpAction action)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));
    g_autoptr(GError) error = NULL;

    if (qp_match_act(self->match, action, events, &error)) {
        gtk_label_set_text(self->hint_label, "");
        animate(self, events);
        return;
    }
    self->intent = QP_NO_INTENT;
    present(self);
    gtk_label_set_text(self->hint_label, error->message);
}

static void on_board_pressed(QpPlayView *self)
{
    QpCell cell = qp_board_view_pick(self->board).cell;
    QpAction action;

    skip_animation(self);
    if (!takes_input(self)) {
        proceed(self);
        return;
    }
    switch (self->controls->choose(state_of(self), &self->intent, cell, &action)) {
    case QP_CHOICE_ACTS:
        act(self, action);
        break;
    case QP_CHOICE_LOOKS:
        qp_board_view_look_at(self->board, cell);
        break;
    case QP_CHOICE_CHANGED_INTENT:
        present(self);
        break;
    }
}

/* Readies the view for a command that is not about the selection. */
static QpPlayView *interrupt(GtkWidget *widget)
{
    QpPlayView *self = QP_PLAY_VIEW(widget);
    self->intent = QP_NO_INTENT;
    skip_animation(self);
    return self;
}

static void undo(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayView *self = interrupt(widget);
    qp_match_undo(self->match);
    g_signal_emit(self, rewound_signal, 0, state_of(self));
    proceed(self);
}

static void redo(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayView *self = interrupt(widget);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));
    qp_match_redo(self->match, events);
    animate(self, events);
}

static void restart(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayView *self = interrupt(widget);
    qp_match_restart(self->match);
    g_signal_emit(self, rewound_signal, 0, state_of(self));
    proceed(self);
}

static void pass(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayView *self = interrupt(widget);
    act(self, self->controls->pass);
}

static void deselect(GtkWidget *widget, const char *name, GVariant *parameter)
{
    proceed(interrupt(widget));
}

static void select_next(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayView *self = QP_PLAY_VIEW(widget);
    int piece = self->controls->next_piece(state_of(self), self->intent.piece);

    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL};
    present(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (piece >= 0)
        qp_board_view_point_at(self->board, state_of(self)->pieces[piece].at);
}

/* Choosing what is chosen already puts it back. */
static void take_offer(QpPlayView *self, QpOfferKind kind, int ref)
{
    bool again = self->intent.offer == kind && self->intent.ref == ref;
    self->intent = (QpIntent){kind == QP_OFFER_SKILL ? self->intent.piece : -1, QP_NO_CELL,
                              QP_NO_CELL, again ? QP_OFFER_NONE : kind, ref};
    present(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static GArray *offers_now(QpPlayView *self, QpOfferKind kind)
{
    GArray *offers = qp_offers_new();
    g_free(self->controls->list_offers(state_of(self), &self->intent, kind, state_of(self)->turn,
                                       offers));
    return offers;
}

/* During an animation the tray still shows the state before it. */
static void on_offer_chosen(QpPlayView *self, int ref, QpTray *tray)
{
    QpOfferKind kind = tray == self->skill_tray ? QP_OFFER_SKILL : QP_OFFER_CARD;
    g_autoptr(GArray) offers = offers_now(self, kind);

    if (takes_input(self) && qp_offers_have(offers, ref))
        take_offer(self, kind, ref);
    else
        proceed(self);
}

static void take_next_offer(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayView *self = QP_PLAY_VIEW(widget);
    QpOfferKind kind = g_str_equal(g_variant_get_string(parameter, NULL), "skill") ? QP_OFFER_SKILL
                                                                                   : QP_OFFER_CARD;
    g_autoptr(GArray) offers = offers_now(self, kind);
    int next = qp_offers_next(offers, self->intent.offer == kind ? self->intent.ref : -1);

    if (next >= 0)
        take_offer(self, kind, next);
}

static void show_help(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_menu_button_popup(QP_PLAY_VIEW(widget)->help_button);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_int(value, id == PROP_SPEED ? QP_PLAY_VIEW(object)->speed
                                            : QP_PLAY_VIEW(object)->opponent);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QpPlayView *self = QP_PLAY_VIEW(object);
    if (id == PROP_SPEED) {
        self->speed = g_value_get_int(value);
        return;
    }
    self->opponent = g_value_get_int(value);
    qp_match_set_strength(self->match, self->opponent);
    proceed(interrupt(GTK_WIDGET(self)));
}

static void end_match(QpPlayView *self)
{
    stop_animation(self);
    if (self->match != NULL)
        g_signal_handlers_disconnect_by_data(self->match, self);
    g_clear_object(&self->match);
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), QP_TYPE_PLAY_VIEW);
    end_match(QP_PLAY_VIEW(object));
    G_OBJECT_CLASS(qp_play_view_parent_class)->dispose(object);
}

static void install_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_property_action(widget_class, "play.opponent", "opponent");
    gtk_widget_class_install_action(widget_class, "play.offer", "s", take_next_offer);
    gtk_widget_class_install_property_action(widget_class, "play.speed", "speed");
    gtk_widget_class_install_action(widget_class, "play.undo", NULL, undo);
    gtk_widget_class_install_action(widget_class, "play.redo", NULL, redo);
    gtk_widget_class_install_action(widget_class, "play.restart", NULL, restart);
    gtk_widget_class_install_action(widget_class, "play.pass", NULL, pass);
    gtk_widget_class_install_action(widget_class, "play.deselect", NULL, deselect);
    gtk_widget_class_install_action(widget_class, "play.next", NULL, select_next);
    gtk_widget_class_install_action(widget_class, "play.help", NULL, show_help);
}

static void qp_play_view_class_init(QpPlayViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    played_signal =
        g_signal_new("played", QP_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
    rewound_signal = g_signal_new("rewound", QP_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_object_class_install_property(object_class, PROP_SPEED,
                                    g_param_spec_int("speed", NULL, NULL, 0, 10, 1,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    g_object_class_install_property(object_class, PROP_OPPONENT,
                                    g_param_spec_int("opponent", NULL, NULL, QP_NO_COMPUTER,
                                                     QP_STRENGTH_HARD, QP_STRENGTH_NORMAL,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

    install_actions(widget_class);
    g_type_ensure(QP_TYPE_BANNER);
    g_type_ensure(QP_TYPE_BOARD_VIEW);
    g_type_ensure(QP_TYPE_SWATCH);
    g_type_ensure(QP_TYPE_TRAY);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/play/play-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, board);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, banner);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, piece_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, piece_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, stats_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, cell_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hint_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, help_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, help_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, options_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, tray_bar);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, skill_tray);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hand_tray);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, skill_caption);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hand_caption);
    gtk_widget_class_bind_template_callback(widget_class, on_offer_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_board_pressed);
    gtk_widget_class_bind_template_callback(widget_class, show_pointed);
}

static void qp_play_view_init(QpPlayView *self)
{
    gboolean animates = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, NULL);
    self->speed = animates ? 1 : 0;
    self->opponent = QP_STRENGTH_NORMAL;

    gtk_widget_init_template(GTK_WIDGET(self));
    qp_board_view_set_insets(self->board, (QpInsets){.top = 40});
    qp_board_view_take_focus_after(self->board, self->help_button);
    qp_board_view_take_focus_after(self->board, self->options_button);
}

void qp_play_view_start(QpPlayView *self, const QpSetup *setup, guint32 seed)
{
    end_match(self);
    self->match = qp_match_new(setup, seed, self->opponent);
    g_signal_connect_swapped(self->match, "ready", G_CALLBACK(on_computer_ready), self);
    g_signal_emit(self, rewound_signal, 0, state_of(self));
    self->viewer = 0;
    while (self->viewer + 1 < setup->n_sides &&
           qp_setup_side(setup, self->viewer)->control != QP_CONTROL_HUMAN)
        self->viewer++;
    self->controls = qp_controls_for(setup->ruleset);
    self->intent = QP_NO_INTENT;

    qp_label_take_text(
        self->help_label,
        g_strconcat(_(self->controls->how_to_play), "\n\n",
                    _("The arrow keys move a cursor, and Enter clicks it. Drag with the right "
                      "button to orbit and with the middle one to pan; the wheel zooms. W, A, "
                      "S, D, Space and Shift fly, and F shows the whole board."),
                    NULL));
    qp_board_view_show_level(self->board, setup->level);
    int first = self->controls->next_piece(state_of(self), -1);
    qp_board_view_start_over(self->board, QP_PITCH_TABLETOP,
                             first >= 0 ? state_of(self)->pieces[first].at : QP_NO_CELL);
    gtk_widget_set_visible(self->tray_bar, self->controls->uses_tray(state_of(self)));
    proceed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

void qp_play_view_reseed(QpPlayView *self, guint32 seed)
{
    g_autoptr(QpSetup) setup = qp_setup_ref(state_of(self)->setup);
    if (seed != state_of(self)->seed)
        qp_play_view_start(self, setup, seed);
}
