/* Finds the campaigns that are installed for the player. */
#pragma once

#include <glib.h>

/* Returns the folders and packs in qipan/games of each data folder, the user's first. */
GStrv qp_installed_games_list(void);
