/* Makes a glTF file smaller, by leaving out what the player would never show. */
#pragma once

#include <glib.h>

/*
 * Returns a .glb with only the colour textures, the clips that match a motion, and those in the set
 * of names `chosen_clips`. What is left out becomes an empty object, so that no position or name
 * changes; other programs may therefore refuse the result. A file with a fault is returned as it
 * is.
 */
GBytes *qp_gltf_trim(GBytes *contents, const char *path, GHashTable *chosen_clips);
