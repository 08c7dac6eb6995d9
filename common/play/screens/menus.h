/* The menus of options and settings. */
#pragma once

#include "play/level-play.h"

/* Which of its optional items the settings menu has. */
typedef struct {
    bool has_difficulty, has_fullscreen, has_progress_files, has_replaced_positions, has_licences;
} QpSettingsItems;

/*
 * The menu of a match: who plays each side, and how well. It takes `first_section`, which may be
 * NULL. Returns NULL if the menu would be empty.
 */
QpNode *qp_options_menu_node(const QpLevelPlay *play, QpNode *first_section);

/* The main menu: graphics, animation, sound and the optional items. */
QpNode *qp_settings_menu_node(QpSettingsItems items);
