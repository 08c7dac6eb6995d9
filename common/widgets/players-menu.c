#include "widgets/players-menu.h"

#include "base/i18n.h"
#include "play/captions.h"

#include <stdlib.h>

static const char *const strengths[] = {
    [QP_STRENGTH_EASY] = N_("Easy"),
    [QP_STRENGTH_NORMAL] = N_("Normal"),
    [QP_STRENGTH_HARD] = N_("Hard"),
};

static void set_strength(GSimpleAction *action, GVariant *strength, QpPlayController *controller)
{
    g_simple_action_set_state(action, strength);
    qp_match_set_strength(qp_controller_match(controller),
                          (QpStrength)g_variant_get_int32(strength));
    qp_controller_deselect(controller);
}

/* The action's name is the side's number. */
static void set_computer(GSimpleAction *action, GVariant *is_computer, QpPlayController *controller)
{
    int side = (int)strtol(g_action_get_name(G_ACTION(action)), NULL, 10);

    g_simple_action_set_state(action, is_computer);
    qp_match_set_player(qp_controller_match(controller), side,
                        g_variant_get_boolean(is_computer) ? QP_PLAYER_COMPUTER : QP_PLAYER_LOCAL);
    qp_controller_deselect(controller);
}

/* Takes the action. */
static void add_action(GSimpleActionGroup *group, GSimpleAction *action, GCallback handler,
                       QpPlayController *controller)
{
    g_signal_connect_object(action, "change-state", handler, controller, G_CONNECT_DEFAULT);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    g_object_unref(action);
}

static void add_sides(GMenu *menu, GSimpleActionGroup *group, QpPlayController *controller)
{
    const QpSetup *setup = qp_controller_state(controller)->setup;
    g_autoptr(GMenu) section = g_menu_new();

    /* To watch the computer play one's own side would be a hint. */
    for (int side = qp_controller_restrictions(controller).has_no_hints ? 1 : 0;
         side < setup->n_sides; side++) {
        g_autofree char *name = g_strdup_printf("%d", side);
        g_autofree char *action = g_strconcat("players.", name, NULL);
        g_autofree char *caption = qp_caption_for(&qp_setup_side(setup, side)->named);
        g_autoptr(GString) label = g_string_new(caption);
        GVariant *state =
            g_variant_new_boolean(qp_match_is_computer(qp_controller_match(controller), side));

        g_string_replace(label, "_", "__", 0);
        add_action(group, g_simple_action_new_stateful(name, NULL, state), G_CALLBACK(set_computer),
                   controller);
        g_menu_append(section, label->str, action);
    }
    g_menu_append_section(menu, _("The computer plays"), G_MENU_MODEL(section));
}

void qp_players_menu_add_strengths(GMenu *menu, const char *action)
{
    g_autoptr(GMenu) section = g_menu_new();

    for (guint i = 0; i < G_N_ELEMENTS(strengths); i++) {
        g_autofree char *detailed = g_strdup_printf("%s(%u)", action, i);
        g_menu_append(section, _(strengths[i]), detailed);
    }
    g_menu_append_section(menu, _("Difficulty"), G_MENU_MODEL(section));
}

void qp_players_menu_fill(GMenu *menu, GtkWidget *widget, QpPlayController *controller)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

    g_menu_remove_all(menu);
    if (qp_controller_state(controller)->setup->n_sides > 1 &&
        !qp_controller_is_watching(controller)) {
        add_sides(menu, group, controller);
        GVariant *state =
            g_variant_new_int32((int)qp_match_strength(qp_controller_match(controller)));
        add_action(group, g_simple_action_new_stateful("strength", G_VARIANT_TYPE_INT32, state),
                   G_CALLBACK(set_strength), controller);
        qp_players_menu_add_strengths(menu, "players.strength");
    }
    gtk_widget_insert_action_group(widget, "players", G_ACTION_GROUP(group));
}
