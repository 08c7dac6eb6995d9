/* The menus of options and settings. */
#pragma once

#include "play/level-play.h"

/* The menu beside the board: who plays each side, the difficulty, animation and sound. */
QpNode *qp_options_menu_node(const QpLevelPlay *play);

/* The player's main menu: full screen, the difficulty, animation and sound. */
QpNode *qp_settings_menu_node(void);
