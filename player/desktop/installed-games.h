/* Where the games are that the player offers. */
#pragma once

#include <glib.h>

/* The folders and packs in each qipan/games of the data folders, the user's first. */
GStrv qp_installed_games_list(void);
