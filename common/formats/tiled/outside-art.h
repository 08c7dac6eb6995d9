/*
 * Decides on pictures from outside a map's folder. A stranger's map could name a private one, whose
 * pixels would then be packed with the game; but most real maps keep their art in other folders.
 */
#pragma once

#include "base/rgba-image.h"
#include "formats/xml-tree.h"

/* Whether a folder directly holds a file whose name has an ending. */
bool qp_tmx_folder_has(const char *folder, const char *ending);

/*
 * Whether an <image> of a map may take the picture at `path`. One from outside the map's folder is
 * named in a warning if it may, and in `error` if it may not.
 */
bool qp_tmx_may_use_picture(const char *map, const QpXmlNode *image, const char *path,
                            const QpRgbaImage *pixels, QpProblems *problems, GError **error);
