/*
 * Decides whether a map may use an image from outside its folder. An untrusted map could name a
 * private image, which would then be packed with the game. But most real maps keep their art in
 * other folders.
 */
#pragma once

#include "base/rgba-image.h"
#include "formats/xml-tree.h"

/* Returns whether a folder directly contains a file with this extension. */
bool qp_tmx_folder_has(const char *folder, const char *ending);

/*
 * Returns whether an <image> may use the file at `path`. A file from outside the map's folder gets
 * a warning if it is allowed, and sets `error` if it is not.
 */
bool qp_tmx_may_use_picture(const char *map, const QpXmlNode *image, const char *path,
                            const QpRgbaImage *pixels, QpProblems *problems, GError **error);
