/* The menus of options and settings. */
#pragma once

#include "play/level-play.h"

/* Which of its optional items the settings menu has. */
typedef struct {
    bool has_fullscreen, has_progress_files, has_replaced_positions, has_licences;
} QpSettingsItems;

/*
 * The menu beside the board: who plays each side, the difficulty, animation and sound. It takes
 * `first_section`, which may be NULL.
 */
QpNode *qp_options_menu_node(const QpLevelPlay *play, QpNode *first_section);

/* The player's main menu: the difficulty, animation, sound and the optional items. */
QpNode *qp_settings_menu_node(QpSettingsItems items);
