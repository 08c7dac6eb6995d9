/*
 * The part of a level that an exported map carries in a property: all that Tiled has no place for.
 * That includes the order of goals and zones, and the comments on rows, pieces, goals and zones.
 */
#pragma once

#include "formats/tiled/sources.h"
#include "model/level.h"

/* As XML, with paths that are relative to `folder`. */
char *qp_tmx_write_embedded_level(const QpLevel *level, const char *folder);

/* With paths that are relative to the file `destination`. NULL if the map carries none. */
QpLevel *qp_tmx_read_embedded_level(QpTmxSources *sources, const char *path,
                                    const char *destination);

/*
 * Makes the map's pieces, goals and zones the level's only ones. Those that the level had already
 * keep their comments, and goals and zones their order.
 */
void qp_tmx_replace_records(QpTmxSources *sources, QpLevel *level, const GPtrArray *records);
