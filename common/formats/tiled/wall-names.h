/*
 * Recognises the names and classes by which a map's author marks walls. Both functions accept NULL.
 */
#pragma once

#include <stdbool.h>

/*
 * Accepts names such as "Walls 2", "map_collision" and "walls-top", but not "Wallpaper" or "No
 * collision".
 */
bool qp_tmx_name_means_walls(const char *name);

/* A class must also end in the word: "StoneWall" is a wall, but "WallSwitch" is not. */
bool qp_tmx_class_means_walls(const char *class);
