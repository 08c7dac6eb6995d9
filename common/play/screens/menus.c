#include "play/screens/menus.h"

#include "base/i18n.h"
#include "base/platform.h"
#include "play/captions.h"
#include "play/preferences.h"
#include "play/screens/parts.h"

typedef struct {
    const char *label;
    int value;
} Choice;

enum {
    N_CHOICES = 3,
};

static const Choice difficulties[N_CHOICES] = {{N_("Easy"), QP_STRENGTH_EASY},
                                               {N_("Normal"), QP_STRENGTH_NORMAL},
                                               {N_("Hard"), QP_STRENGTH_HARD}};
static const Choice speeds[N_CHOICES] = {{N_("Normal"), 1}, {N_("Fast"), 3}, {N_("None"), 0}};

static QpNode *new_menu(const char *id, const char *icon, const char *name)
{
    return qp_node_new(
        (QpNode){QP_NODE_MENU, id, .icon = icon, .tooltip = name, .accessible_name = name});
}

/* `heading` may be NULL. */
static QpNode *add_section(QpNode *menu, const char *id, const char *heading)
{
    return qp_node_add(menu, (QpNode){QP_NODE_BOX, id, .text = heading, QP_COLUMN});
}

static QpNode toggle_for(QpCommandKind kind, bool is_on)
{
    QpNode item = qp_button_for(kind, true);

    item.button.kind = QP_BUTTON_TOGGLE;
    item.button.is_on = is_on;
    return item;
}

static void add_choices(QpNode *section, QpCommandKind kind, const Choice *choices, int chosen)
{
    for (int i = 0; i < N_CHOICES; i++) {
        QpNode item = qp_button_for(kind, true);

        item.index = i;
        item.text = _(choices[i].label);
        item.command.value = choices[i].value;
        item.button.kind = QP_BUTTON_RADIO;
        item.button.is_on = choices[i].value == chosen;
        qp_node_add(section, item);
    }
}

static void add_animation_and_sound(QpNode *menu)
{
    bool is_muted = qp_preference_get(QP_PREFERENCE_MUTED);
    const QpCommandInfo *volume = qp_command_info(QP_COMMAND_SET_VOLUME);

    add_choices(add_section(menu, "animation", _("Animation")), QP_COMMAND_SET_SPEED, speeds,
                qp_preference_get(QP_PREFERENCE_SPEED));
    if (!qp_platform()->has_audio)
        return;

    QpNode *sound = add_section(menu, "sound", _("Sound"));
    qp_node_add(sound, (QpNode){QP_NODE_NUMBER, volume->id, .tooltip = _(volume->label),
                                .accessible_name = _(volume->label),
                                .command = {QP_COMMAND_SET_VOLUME}, .is_disabled = is_muted,
                                .number = {qp_preference_get(QP_PREFERENCE_VOLUME), 0, 100, 5,
                                           .is_slider = true}});
    qp_node_add(sound, toggle_for(QP_COMMAND_TOGGLE_MUTE, is_muted));
}

static void add_players(QpNode *menu, const QpLevelPlay *play)
{
    QpMatch *match = qp_controller_match(play->controller);
    const QpSetup *setup = qp_match_state(match)->setup;
    QpNode *section = add_section(menu, "players", _("The computer plays"));

    for (int side = 0; side < setup->n_sides; side++) {
        g_autofree char *name = qp_caption_for_side(setup, side);
        QpNode item = toggle_for(QP_COMMAND_TOGGLE_COMPUTER, qp_match_is_computer(match, side));

        item.index = item.command.index = side;
        item.text = name;
        if (qp_level_play_is_enabled(play, item.command))
            qp_node_add(section, item);
    }
    add_choices(add_section(menu, "difficulties", _("Difficulty")), QP_COMMAND_SET_MATCH_DIFFICULTY,
                difficulties, (int)qp_match_strength(match));
}

QpNode *qp_options_menu_node(const QpLevelPlay *play, QpNode *first_section)
{
    QpNode *menu = new_menu("options_button", "qipan-options-symbolic", _("Options"));

    qp_node_append(menu, first_section);
    if (qp_level_play_is_enabled(play, (QpCommand){QP_COMMAND_SET_MATCH_DIFFICULTY}))
        add_players(menu, play);
    if (qp_level_play_is_enabled(play, (QpCommand){QP_COMMAND_TOGGLE_WARNING}))
        qp_node_add(add_section(menu, "turn", NULL),
                    toggle_for(QP_COMMAND_TOGGLE_WARNING, play->warns));
    add_animation_and_sound(menu);
    return menu;
}

static void add_progress_files(QpNode *menu, bool has_replaced_positions)
{
    QpNode *section = add_section(menu, "progress", NULL);

    qp_node_add(section, qp_button_for(QP_COMMAND_SAVE_PROGRESS, true));
    qp_node_add(section, qp_button_for(QP_COMMAND_LOAD_PROGRESS, true));
    if (has_replaced_positions)
        qp_node_add(section, qp_button_for(QP_COMMAND_RESTORE_POSITIONS, true));
}

QpNode *qp_settings_menu_node(QpSettingsItems items)
{
    QpNode *menu = new_menu("settings_button", "open-menu-symbolic", _("Settings"));

    if (items.has_fullscreen)
        qp_node_add(
            add_section(menu, "window", NULL),
            toggle_for(QP_COMMAND_TOGGLE_FULLSCREEN, qp_preference_get(QP_PREFERENCE_FULLSCREEN)));
    add_choices(add_section(menu, "difficulties", _("Difficulty")), QP_COMMAND_SET_DIFFICULTY,
                difficulties, qp_preference_get(QP_PREFERENCE_DIFFICULTY));
    add_animation_and_sound(menu);
    if (items.has_progress_files)
        add_progress_files(menu, items.has_replaced_positions);
    if (items.has_licences)
        qp_node_add(add_section(menu, "about", NULL),
                    qp_button_for(QP_COMMAND_SHOW_LICENCES, true));
    return menu;
}
