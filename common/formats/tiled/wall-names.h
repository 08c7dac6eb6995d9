/* The words by which a map's author marks walls. Both functions take NULL. */
#pragma once

#include <stdbool.h>

/* As "Walls 2", "map_collision" and "walls-top" do, but not "Wallpaper" or "No collision". */
bool qp_tmx_name_means_walls(const char *name);

/* The same, but a class must end in the word: a "StoneWall" is a wall, and a "WallSwitch" is not.
 */
bool qp_tmx_class_means_walls(const char *class);
