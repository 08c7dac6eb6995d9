#include "widgets/play-view.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/sound/audio-device.h"
#include "render/figure.h"
#include "widgets/direction-pad.h"
#include "widgets/face-view.h"
#include "widgets/hand.h"
#include "widgets/help.h"
#include "widgets/layout-shortcuts.h"
#include "widgets/play-board-view.h"
#include "widgets/players-menu.h"
#include "widgets/preferences.h"
#include "widgets/unit-panel.h"

enum {
    CARRIED_HEIGHT = 110,
    SMALLEST_FACE_HEIGHT = 40,
};

struct _QpPlayView {
    GtkBox parent;
    QpPlayBoardView *stage;
    QpSheet *sheet;
    QpHand *hand;
    QpDragLayerView *air;
    QpFaceView *large_face;
    GtkLabel *hint_label, *help_label;
    GtkMenuButton *help_button, *options_button;
    GtkToggleButton *hand_button;
    GtkButton *pass_button, *undo_far_button, *pause_button, *hint_button;
    GtkWidget *watch_button, *undo_button, *redo_button;
    GtkGrid *compass;
    GMenu *turn_menu;
    GMenu *players_menu;

    QpPlayController *controller;
    GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(QpPlayView, qp_play_view, GTK_TYPE_BOX)

static QpPlayController *controller_of(gpointer view)
{
    return QP_PLAY_VIEW(view)->controller;
}

static QpBoardView *board_of(gpointer view)
{
    return qp_play_board_view_board(QP_PLAY_VIEW(view)->stage);
}

static void focus_board(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    gtk_widget_grab_focus(GTK_WIDGET(board_of(view)));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_undo(controller_of(view));
}

static void undo_far(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_undo_to_milestone(controller_of(view));
}

static void steer(GSimpleAction *action, GVariant *direction, gpointer view)
{
    qp_play_board_view_steer(QP_PLAY_VIEW(view)->stage, g_variant_get_int32(direction));
}

static void watch(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_set_watching(controller_of(view),
                               !qp_controller_is_watching(controller_of(view)));
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_hint(controller_of(view));
}

static void toggle_pause(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_set_paused(controller_of(view), !qp_controller_is_paused(controller_of(view)));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_redo(controller_of(view));
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_restart(controller_of(view));
}

static void pass(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    g_autoptr(GVariant) warns =
        g_action_group_get_action_state(G_ACTION_GROUP(QP_PLAY_VIEW(view)->actions), "warn");
    qp_controller_end_turn(controller_of(view), g_variant_get_boolean(warns));
}

static void deselect(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_deselect(controller_of(view));
    qp_hand_view_deselect(QP_PLAY_VIEW(view)->hand);
    focus_board(NULL, NULL, view);
}

static void select_next(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_controller_select_next(controller_of(view));
    focus_board(NULL, NULL, view);

    int piece = qp_controller_intent(controller_of(view))->piece;
    if (piece >= 0)
        qp_board_view_point_at(board_of(view),
                               qp_controller_state(controller_of(view))->pieces[piece].at);
}

static void take_next(GSimpleAction *action, GVariant *kind, gpointer view)
{
    bool is_skill = g_str_equal(g_variant_get_string(kind, NULL), "skill");
    qp_controller_pick_next_offer(controller_of(view), is_skill ? QP_OFFER_SKILL : QP_OFFER_CARD);
    focus_board(NULL, NULL, view);
}

static void group(GSimpleAction *action, GVariant *number, gpointer view)
{
    qp_hand_view_press_number(QP_PLAY_VIEW(view)->hand, g_variant_get_int32(number));
    if (qp_controller_intent(controller_of(view))->offer != QP_OFFER_CARD)
        return;
    focus_board(NULL, NULL, view);
    qp_play_board_view_point_where_it_fits(QP_PLAY_VIEW(view)->stage);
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
    {"focus", focus_board},   {"undo", undo},
    {"undo-far", undo_far},   {"steer", steer, "i"},
    {"watch", watch},         {"pause", toggle_pause},
    {"redo", redo},           {"restart", restart},
    {"pass", pass},           {"warn", .state = "true"},
    {"deselect", deselect},   {"next", select_next},
    {"take", take_next, "s"}, {"group", group, "i"},
    {"enlarge", enlarge},     {"help", show_help},
    {"hint", hint},
};

static void enable(QpPlayView *self, const char *name, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), enabled);
}

static void update_actions(QpPlayView *self)
{
    const QpControls *controls = qp_controller_controls(self->controller);
    QpMatch *match = qp_controller_match(self->controller);
    bool has_past = qp_history_can_undo(qp_match_history(match));
    bool has_future = qp_history_can_redo(qp_match_history(match));
    bool takes_input = qp_controller_takes_input(self->controller);
    bool is_watching = qp_controller_is_watching(self->controller);
    QpRestrictions restrictions = qp_controller_restrictions(self->controller);
    bool has_solution = is_watching || (!restrictions.hides_solutions &&
                                        qp_level_count(qp_match_state(match)->setup->level,
                                                       QP_SECTION_SOLUTIONS) > 0);

    enable(self, "watch", has_solution);
    gtk_widget_set_visible(self->watch_button, has_solution);
    gtk_widget_set_visible(GTK_WIDGET(self->hint_button),
                           !is_watching && !restrictions.has_no_hints);
    gtk_widget_set_visible(self->undo_button, restrictions.undo != QP_UNDO_NONE || is_watching);
    gtk_widget_set_visible(self->redo_button, restrictions.undo != QP_UNDO_NONE || is_watching);
    gtk_widget_set_visible(GTK_WIDGET(self->undo_far_button),
                           controls->undo_milestone_name != NULL &&
                               (restrictions.undo == QP_UNDO_FREE || is_watching));
    enable(self, "undo", qp_controller_may_undo(self->controller));
    enable(self, "undo-far",
           (restrictions.undo == QP_UNDO_FREE || is_watching) &&
               controls->count_milestones != NULL &&
               controls->count_milestones(qp_match_state(match)) > 0);
    enable(self, "restart",
           has_past || qp_match_state(match)->setup->is_endless ||
               (!is_watching && qp_controller_assistance(self->controller) != QP_ASSISTANCE_NONE));
    enable(self, "redo", has_future);
    enable(self, "pause", has_future && is_watching);
    enable(self, "pass", takes_input && controls->warn_of_end_turn != NULL);
    enable(self, "next", takes_input && controls->next_piece != NULL);
    enable(self, "steer", takes_input && controls->steer != NULL);
    enable(self, "take", takes_input);
    enable(self, "hint", takes_input && !restrictions.has_no_hints);
    gtk_button_set_label(self->hint_button,
                         qp_controller_hint_status(self->controller) == QP_HINT_READY ? _("Play It")
                                                                                      : _("Hint"));
    gtk_button_set_label(self->pass_button, qp_controller_has_warned(self->controller)
                                                ? _("End Anyway")
                                                : _("End Turn"));
    gtk_button_set_label(self->pause_button,
                         qp_controller_is_paused(self->controller) ? _("Play") : _("Pause"));
}

static bool deals_cards(const QpSetup *setup)
{
    for (int side = 0; side < setup->n_sides; side++) {
        if (qp_setup_side(setup, side)->deck != NULL)
            return true;
    }
    return false;
}

/* Only the controls that this game has are shown. */
static void populate(QpPlayView *self, const QpControls *controls, const QpSetup *setup)
{
    bool has_cards = controls->hand_style != QP_HAND_NONE && deals_cards(setup);
    bool is_watching = qp_controller_is_watching(self->controller);

    gtk_toggle_button_set_active(self->hand_button, has_cards);
    gtk_widget_set_visible(GTK_WIDGET(self->hand_button),
                           controls->hand_receiving != NULL ||
                               (has_cards && controls->hand_style != QP_HAND_TRAY));
    gtk_widget_set_visible(GTK_WIDGET(self->pass_button),
                           controls->warn_of_end_turn != NULL && !is_watching);
    if (controls->undo_milestone_name != NULL)
        gtk_button_set_label(self->undo_far_button, _(controls->undo_milestone_name));
    gtk_widget_set_visible(GTK_WIDGET(self->compass), controls->steer != NULL);
    qp_direction_pad_fill(self->compass, setup->grid.kind);

    gtk_button_set_label(GTK_BUTTON(self->watch_button),
                         is_watching ? _("Back to My Game") : _("Solution"));
    gtk_widget_set_visible(GTK_WIDGET(self->pause_button), is_watching);
    g_menu_remove_all(self->turn_menu);
    if (controls->warn_of_end_turn != NULL)
        g_menu_append(self->turn_menu, _("Warn of Unused Units"), "play.warn");
}

static void on_started(QpPlayView *self)
{
    const QpControls *controls = qp_controller_controls(self->controller);
    const QpSetup *setup = qp_controller_state(self->controller)->setup;

    qp_layout_shortcuts_set_hex_keys(GTK_WIDGET(self),
                                     controls->steer != NULL && setup->grid.kind == QP_GRID_HEX);
    qp_help_show(self->help_label, controls);
    populate(self, controls, setup);
    focus_board(NULL, NULL, self);
}

static void fill_options(GtkMenuButton *button, gpointer view)
{
    qp_players_menu_fill(QP_PLAY_VIEW(view)->players_menu, view, controller_of(view));
}

static void on_pointed(QpPlayView *self)
{
    qp_sheet_show(self->sheet, self->controller, qp_play_board_view_piece(self->stage));
}

static void on_hinted(QpPlayView *self, const char *hint)
{
    gtk_label_set_text(self->hint_label, hint);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->hint_label), *hint != '\0' ? hint : NULL);
}

static void on_fell(QpPlayView *self, int piece)
{
    const QpState *state = qp_controller_state(self->controller);
    const QpControls *controls = qp_controller_controls(self->controller);
    int viewer = qp_controller_viewer(self->controller);
    if (controls->hand_receiving == NULL || controls->hand_receiving(state, piece) != viewer)
        return;

    graphene_point_t from = qp_play_board_view_locate(self->stage, piece);
    g_autoptr(QpFace) face =
        qp_face_for_card(state->setup->game_type, state->setup->index,
                         qp_setup_card(state->setup, state->pieces[piece].card),
                         qp_side_colour_in(state->setup->index, viewer));
    face->is_fallen = true;
    qp_drag_layer_view_fly(
        self->air, face,
        (QpDragAnchor){GTK_WIDGET(self->stage), from.x, from.y, SMALLEST_FACE_HEIGHT},
        gtk_widget_get_mapped(GTK_WIDGET(self->hand))
            ? qp_hand_next_perch(self->hand)
            : qp_drag_anchor_on(GTK_WIDGET(self->hand_button), SMALLEST_FACE_HEIGHT));
}

static void on_enlarged(QpPlayView *self, const QpFace *face)
{
    gtk_widget_set_visible(GTK_WIDGET(self->large_face), face != NULL);
    if (face != NULL)
        qp_face_view_show(self->large_face, face);
}

/* A shape is held by one of its cells, at the board's size. A card hangs clear of the cell. */
static void on_carried(QpPlayView *self, const QpFace *face, double x, double y)
{
    GtkWidget *hand = GTK_WIDGET(self->hand);
    bool is_shape = face->offsets != NULL;
    double height = is_shape
                        ? 0.8 * qp_play_board_view_cell_size(self->stage) / qp_face_cell_size(face)
                        : CARRIED_HEIGHT;
    vec2s grip = is_shape ? qp_face_handle_offset(face) : (vec2s){{-0.45F, -0.55F}};

    qp_drag_layer_view_hold(self->air, face,
                            (QpDragAnchor){hand, x - grip.x * height, y - grip.y * height, height});
    gtk_widget_translate_coordinates(hand, GTK_WIDGET(board_of(self)), x, y, &x, &y);
    qp_board_view_hover(board_of(self), x, y);
}

static void on_dropped(QpPlayView *self, const QpDragAnchor *home)
{
    guint32 before = qp_controller_state(self->controller)->n_actions;

    if (qp_controller_intent(self->controller)->offer == QP_OFFER_CARD)
        qp_play_board_view_choose_pointed(self->stage);
    if (qp_controller_state(self->controller)->n_actions == before &&
        !qp_cell_is_set(qp_controller_intent(self->controller)->target) &&
        qp_controller_intent(self->controller)->offer == QP_OFFER_CARD)
        qp_controller_deselect(self->controller);
    qp_drag_layer_view_release(
        self->air, qp_controller_state(self->controller)->n_actions == before ? home : NULL);
    focus_board(NULL, NULL, self);
}

static void on_speed_changed(QpPlayView *self)
{
    qp_drag_layer_view_set_speed(self->air, qp_play_board_view_speed(self->stage));
    qp_hand_set_speed(self->hand, qp_play_board_view_speed(self->stage));
}

static void dispose(GObject *object)
{
    QpPlayView *self = QP_PLAY_VIEW(object);

    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_PLAY_VIEW);
    g_clear_object(&self->actions);
    g_clear_object(&self->controller);
    G_OBJECT_CLASS(qp_play_view_parent_class)->dispose(object);
}

static void qp_play_view_class_init(QpPlayViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(QP_TYPE_DRAG_LAYER_VIEW);
    g_type_ensure(QP_TYPE_FACE_VIEW);
    g_type_ensure(QP_TYPE_HAND);
    g_type_ensure(QP_TYPE_SHEET);
    g_type_ensure(QP_TYPE_PLAY_BOARD_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/play-view.ui");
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
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, undo_far_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, pause_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, hint_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, watch_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, undo_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, redo_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, compass);
    gtk_widget_class_bind_template_child(widget_class, QpPlayView, turn_menu);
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
    if (qp_audio_device_is_built_in())
        add_property_action(self, "mute", qp_preferences(), "muted");
    qp_preferences_furnish(self->options_button);
    gtk_menu_button_set_create_popup_func(self->options_button, fill_options, self, NULL);
    add_property_action(self, "hand", self->hand_button, "active");
    g_object_bind_property(self->hand_button, "active", self->hand, "visible",
                           G_BINDING_SYNC_CREATE);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(self->actions));
    on_speed_changed(self);
    qp_board_view_take_focus_after(board_of(self), self->help_button);
    qp_board_view_take_focus_after(board_of(self), self->options_button);

    self->controller = qp_controller_new();
    qp_play_board_view_follow(self->stage, self->controller);
    qp_hand_follow(self->hand, self->controller);
    g_signal_connect_object(self->controller, "started", G_CALLBACK(on_started), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->controller, "changed", G_CALLBACK(update_actions), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->controller, "played", G_CALLBACK(update_actions), self,
                            G_CONNECT_SWAPPED);
}

QpPlayController *qp_play_view_controller(QpPlayView *self)
{
    return self->controller;
}
