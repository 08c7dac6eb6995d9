/*
 * An exported map embeds in one property everything of the level that Tiled cannot represent. That
 * includes the order of goals and zones, and the comments on rows, pieces, goals and zones.
 */
#pragma once

#include "formats/tiled/sources.h"
#include "model/level.h"

/* Returns the level to embed, as XML whose paths are relative to `folder`. */
char *qp_tmx_write_embedded_level(const QpLevel *level, const char *folder);

/*
 * Returns the embedded level, with paths relative to the file `destination`; or NULL if there is
 * none.
 */
QpLevel *qp_tmx_read_embedded_level(QpTmxSources *sources, const char *path,
                                    const char *destination);

/*
 * Replaces the level's pieces, goals and zones with the map's. Those that the level already had
 * keep their comments, and goals and zones keep their order.
 */
void qp_tmx_replace_records(QpTmxSources *sources, QpLevel *level, const GPtrArray *records);
