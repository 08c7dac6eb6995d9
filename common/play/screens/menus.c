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

/* Each list of choices ends with an empty one. */
static const Choice difficulties[] = {{N_("Easy"), QP_STRENGTH_EASY},
                                      {N_("Normal"), QP_STRENGTH_NORMAL},
                                      {N_("Hard"), QP_STRENGTH_HARD},
                                      {NULL}};
static const Choice speeds[] = {{N_("Normal"), 1}, {N_("Fast"), 3}, {N_("None"), 0}, {NULL}};
static const Choice qualities[] = {{N_("Automatic"), QP_QUALITY_AUTOMATIC},
                                   {N_("Low"), QP_QUALITY_LOW},
                                   {N_("Medium"), QP_QUALITY_MEDIUM},
                                   {N_("High"), QP_QUALITY_HIGH},
                                   {NULL}};

static QpNode *new_menu(const char *id, const char *icon, const char *name, QpAlign edge)
{
    return qp_node_new((QpNode){QP_NODE_MENU, id, .icon = icon, .tooltip = name,
                                .accessible_name = name, .placement.down = edge});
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
    section->box.is_column = false;
    for (int i = 0; choices[i].label != NULL; i++) {
        QpNode item = qp_button_for(kind, true);

        item.index = i;
        item.text = _(choices[i].label);
        item.command.value = choices[i].value;
        item.button.kind = QP_BUTTON_RADIO;
        item.button.is_on = choices[i].value == chosen;
        qp_node_add(section, item);
    }
}

static void add_picture_settings(QpNode *menu)
{
    add_choices(add_section(menu, "qualities", _("Graphics")), QP_COMMAND_SET_GRAPHICS, qualities,
                qp_preference_get(QP_PREFERENCE_GRAPHICS));
    add_choices(add_section(menu, "animation", _("Animation")), QP_COMMAND_SET_SPEED, speeds,
                qp_preference_get(QP_PREFERENCE_SPEED));
    qp_node_add(add_section(menu, "ambience", NULL),
                toggle_for(QP_COMMAND_TOGGLE_AMBIENT_MOTION,
                           qp_preference_get(QP_PREFERENCE_AMBIENT_MOTION)));
}

static void add_volume(QpNode *section, QpCommandKind kind, QpPreference preference)
{
    const QpCommandInfo *info = qp_command_info(kind);

    qp_node_add(section,
                (QpNode){QP_NODE_NUMBER, info->id, .tooltip = _(info->label),
                         .accessible_name = _(info->label), .command = {kind},
                         .is_disabled = qp_preference_get(QP_PREFERENCE_MUTED),
                         .number = {qp_preference_get(preference), 0, 100, 5, .is_slider = true}});
}

static void add_sound_settings(QpNode *menu)
{
    add_volume(add_section(menu, "sound", _("Sound")), QP_COMMAND_SET_VOLUME, QP_PREFERENCE_VOLUME);

    QpNode *music = add_section(menu, "music", _("Music"));
    add_volume(music, QP_COMMAND_SET_MUSIC_VOLUME, QP_PREFERENCE_MUSIC_VOLUME);
    qp_node_add(music, toggle_for(QP_COMMAND_TOGGLE_MUTE, qp_preference_get(QP_PREFERENCE_MUTED)));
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
    bool is_at_top = play->outbox->metrics.layout == QP_SCREEN_WIDE;
    g_autoptr(QpNode) menu = new_menu("options_button", "qipan-options-symbolic", _("Options"),
                                      is_at_top ? QP_ALIGN_START : QP_ALIGN_END);

    qp_node_append(menu, first_section);
    if (qp_level_play_is_enabled(play, (QpCommand){QP_COMMAND_SET_MATCH_DIFFICULTY}))
        add_players(menu, play);
    if (qp_level_play_is_enabled(play, (QpCommand){QP_COMMAND_TOGGLE_WARNING}))
        qp_node_add(add_section(menu, "turn", NULL),
                    toggle_for(QP_COMMAND_TOGGLE_WARNING, play->warns));
    return qp_node_count_children(menu) > 0 ? g_steal_pointer(&menu) : NULL;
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
    QpNode *menu =
        new_menu("settings_button", "qipan-gear-symbolic", _("Settings"), QP_ALIGN_START);

    if (items.has_fullscreen)
        qp_node_add(
            add_section(menu, "window", NULL),
            toggle_for(QP_COMMAND_TOGGLE_FULLSCREEN, qp_preference_get(QP_PREFERENCE_FULLSCREEN)));
    if (items.has_difficulty)
        add_choices(add_section(menu, "difficulties", _("Difficulty")), QP_COMMAND_SET_DIFFICULTY,
                    difficulties, qp_preference_get(QP_PREFERENCE_DIFFICULTY));
    add_picture_settings(menu);
    if (qp_platform()->has_audio)
        add_sound_settings(menu);
    if (items.has_progress_files)
        add_progress_files(menu, items.has_replaced_positions);
    if (items.has_licences)
        qp_node_add(add_section(menu, "about", NULL),
                    qp_button_for(QP_COMMAND_SHOW_LICENCES, true));
    return menu;
}
