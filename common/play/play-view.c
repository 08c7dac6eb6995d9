#include "play/play-view.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/face-view.h"
#include "play/faces.h"
#include "play/hand.h"
#include "play/players-menu.h"
#include "play/sheet.h"
#include "play/stage.h"
#include "render/figure.h"

enum {
    CARRIED_HEIGHT = 110,
    SMALLEST_FACE_HEIGHT = 40,
};

struct _QpPlayView {
    GtkBox parent;
    QpStage *stage;
    QpSheet *sheet;
    QpHand *hand;
    QpAir *air;
    QpFaceView *large_face;
    GtkLabel *hint_label, *help_label;
    GtkMenuButton *help_button, *options_button;
    GtkToggleButton *hand_button;
    GtkButton *pass_button;
    GMenu *players_menu;

    QpSeat *seat;
    GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(QpPlayView, qp_play_view, GTK_TYPE_BOX)

static QpSeat *seat_of(gpointer view)
{
    return QP_PLAY_VIEW(view)->seat;
}

static QpBoardView *board_of(gpointer view)
{
    return qp_stage_board(QP_PLAY_VIEW(view)->stage);
}

static void focus_board(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    gtk_widget_grab_focus(GTK_WIDGET(board_of(view)));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_seat_undo(seat_of(view));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_seat_redo(seat_of(view));
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_seat_restart(seat_of(view));
}

static void pass(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    g_autoptr(GVariant) warns =
        g_action_group_get_action_state(G_ACTION_GROUP(QP_PLAY_VIEW(view)->actions), "warn");
    qp_seat_pass(seat_of(view), g_variant_get_boolean(warns));
}

static void deselect(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_seat_deselect(seat_of(view));
    qp_hand_deselect(QP_PLAY_VIEW(view)->hand);
    focus_board(NULL, NULL, view);
}

static void select_next(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_seat_select_next(seat_of(view));
    focus_board(NULL, NULL, view);

    int piece = qp_seat_intent(seat_of(view))->piece;
    if (piece >= 0)
        qp_board_view_point_at(board_of(view), qp_seat_state(seat_of(view))->pieces[piece].at);
}

static void take_next(GSimpleAction *action, GVariant *kind, gpointer view)
{
    bool is_skill = g_str_equal(g_variant_get_string(kind, NULL), "skill");
    qp_seat_take_next(seat_of(view), is_skill ? QP_OFFER_SKILL : QP_OFFER_CARD);
    focus_board(NULL, NULL, view);
}

static void group(GSimpleAction *action, GVariant *number, gpointer view)
{
    qp_hand_group(QP_PLAY_VIEW(view)->hand, g_variant_get_int32(number));
}

static void enlarge(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_hand_toggle_zoom(QP_PLAY_VIEW(view)->hand);
}

static void show_help(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    gtk_menu_button_popup(QP_PLAY_VIEW(view)->help_button);
}

static const GActionEntry actions[] = {
    {"focus", focus_board}, {"undo", undo},        {"redo", redo},
    {"restart", restart},   {"pass", pass},        {"warn", .state = "true"},
    {"deselect", deselect}, {"next", select_next}, {"take", take_next, "s"},
    {"group", group, "i"},  {"enlarge", enlarge},  {"help", show_help},
};

static void enable(QpPlayView *self, const char *name, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), enabled);
}

static void update_actions(QpPlayView *self)
{
    QpMatch *match = qp_seat_match(self->seat);
    bool has_past = qp_history_can_undo(qp_match_history(match));
    bool takes_input = qp_seat_takes_input(self->seat);

    enable(self, "undo", has_past && qp_match_first_person(match) >= 0);
    enable(self, "restart", has_past);
    enable(self, "redo", qp_history_can_redo(qp_match_history(match)));
    enable(self, "pass", takes_input);
    enable(self, "next", takes_input);
    enable(self, "take", takes_input);
    gtk_button_set_label(self->pass_button,
                         qp_seat_has_warned(self->seat) ? _("End Anyway") : _("End Turn"));
}

static void on_started(QpPlayView *self)
{
    qp_label_take_text(
        self->help_label,
        g_strconcat(_(qp_seat_controls(self->seat)->how_to_play), "\n\n",
                    _("The arrow keys move a cursor, and Enter clicks it. Drag with the right "
                      "button to orbit and with the middle one to pan; the wheel zooms. W, A, "
                      "S, D, Space and Shift fly, and F shows the whole board."),
                    NULL));
    qp_players_menu_fill(self->players_menu, GTK_WIDGET(self), self->seat);
    gtk_toggle_button_set_active(
        self->hand_button, qp_seat_controls(self->seat)->deals_cards(qp_seat_state(self->seat)));
    focus_board(NULL, NULL, self);
}

static void on_pointed(QpPlayView *self)
{
    qp_sheet_show(self->sheet, self->seat, qp_stage_piece(self->stage));
}

static void on_hinted(QpPlayView *self, const char *hint)
{
    gtk_label_set_text(self->hint_label, hint);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->hint_label), *hint != '\0' ? hint : NULL);
}

static void on_fell(QpPlayView *self, int piece)
{
    const QpState *state = qp_seat_state(self->seat);
    const QpControls *controls = qp_seat_controls(self->seat);
    int viewer = qp_seat_viewer(self->seat);
    if (controls->heir_of == NULL || controls->heir_of(state, piece) != viewer)
        return;

    graphene_point_t from = qp_stage_locate(self->stage, piece);
    g_autoptr(QpFace) face = qp_face_for_card(
        state->setup->index, qp_setup_card(state->setup, state->pieces[piece].card),
        qp_side_colour_in(state->setup->index, viewer));
    face->is_fallen = true;
    qp_air_fly(self->air, face,
               (QpPerch){GTK_WIDGET(self->stage), from.x, from.y, SMALLEST_FACE_HEIGHT},
               gtk_widget_get_mapped(GTK_WIDGET(self->hand))
                   ? qp_hand_next_perch(self->hand)
                   : qp_perch_on(GTK_WIDGET(self->hand_button), SMALLEST_FACE_HEIGHT));
}

static void on_enlarged(QpPlayView *self, const QpFace *face)
{
    gtk_widget_set_visible(GTK_WIDGET(self->large_face), face != NULL);
    if (face != NULL)
        qp_face_view_show(self->large_face, face);
}

/* A card hangs beside the pointer, so that it does not hide the cell. */
static void on_carried(QpPlayView *self, const QpFace *face, double x, double y)
{
    GtkWidget *hand = GTK_WIDGET(self->hand);

    qp_air_hold(
        self->air, face,
        (QpPerch){hand, x + 0.45 * CARRIED_HEIGHT, y + 0.55 * CARRIED_HEIGHT, CARRIED_HEIGHT});
    gtk_widget_translate_coordinates(hand, GTK_WIDGET(board_of(self)), x, y, &x, &y);
    qp_board_view_hover(board_of(self), x, y);
}

static void on_dropped(QpPlayView *self, const QpPerch *home)
{
    guint32 before = qp_seat_state(self->seat)->n_actions;

    if (qp_seat_intent(self->seat)->offer == QP_OFFER_CARD)
        qp_seat_choose(self->seat, qp_board_view_pick(board_of(self)).cell);
    qp_air_let_go(self->air, qp_seat_state(self->seat)->n_actions == before ? home : NULL);
    focus_board(NULL, NULL, self);
}

static void on_speed_changed(QpPlayView *self)
{
    qp_air_set_speed(self->air, qp_stage_speed(self->stage));
}

static void dispose(GObject *object)
{
    QpPlayView *self = QP_PLAY_VIEW(object);

    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_PLAY_VIEW);
    g_clear_object(&self->actions);
    g_clear_object(&self->seat);
    G_OBJECT_CLASS(qp_play_view_parent_class)->dispose(object);
}

static void qp_play_view_class_init(QpPlayViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(QP_TYPE_AIR);
    g_type_ensure(QP_TYPE_FACE_VIEW);
    g_type_ensure(QP_TYPE_HAND);
    g_type_ensure(QP_TYPE_SHEET);
    g_type_ensure(QP_TYPE_STAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/play/play-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, stage);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, sheet);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hand);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, air);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, large_face);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hint_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, help_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, help_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, options_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hand_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, pass_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, players_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_pointed);
    gtk_widget_class_bind_template_callback(widget_class, on_hinted);
    gtk_widget_class_bind_template_callback(widget_class, on_fell);
    gtk_widget_class_bind_template_callback(widget_class, on_enlarged);
    gtk_widget_class_bind_template_callback(widget_class, on_carried);
    gtk_widget_class_bind_template_callback(widget_class, on_dropped);
    gtk_widget_class_bind_template_callback(widget_class, on_speed_changed);
}

static void add_property_action(QpPlayView *self, const char *name, gpointer object,
                                const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

static void qp_play_view_init(QpPlayView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions),
                                    self);
    add_property_action(self, "speed", self->stage, "speed");
    add_property_action(self, "hand", self->hand_button, "active");
    g_object_bind_property(self->hand_button, "active", self->hand, "visible",
                           G_BINDING_SYNC_CREATE);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(self->actions));
    on_speed_changed(self);
    qp_board_view_take_focus_after(board_of(self), self->help_button);
    qp_board_view_take_focus_after(board_of(self), self->options_button);

    self->seat = qp_seat_new();
    qp_stage_follow(self->stage, self->seat);
    qp_hand_follow(self->hand, self->seat);
    g_signal_connect_object(self->seat, "started", G_CALLBACK(on_started), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->seat, "changed", G_CALLBACK(update_actions), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->seat, "played", G_CALLBACK(update_actions), self,
                            G_CONNECT_SWAPPED);
}

QpSeat *qp_play_view_seat(QpPlayView *self)
{
    return self->seat;
}
