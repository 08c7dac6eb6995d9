/* The tiles of a layer, in any of the encodings. */
#pragma once

#include "formats/xml-tree.h"

/*
 * The `count` global ids in a <data> or in one of its chunks, or NULL. Nothing is unpacked beyond
 * that count.
 */
guint32 *qp_tmx_decode(const QpXmlNode *data, const QpXmlNode *part, gsize count,
                       QpProblems *problems);
