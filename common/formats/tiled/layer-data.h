/* Decodes the tiles of a layer, in any of Tiled's encodings. */
#pragma once

#include "formats/xml-tree.h"

/*
 * Returns the `count` global ids in a <data> or one of its chunks, or NULL. It never decompresses
 * more than that.
 */
guint32 *qp_tmx_decode(const QpXmlNode *data, const QpXmlNode *part, gsize count,
                       QpProblems *problems);
