/* Imports and exports maps of the Tiled editor. docs/tiled.md describes the conversion. */
#pragma once

#include "formats/output.h"
#include "model/level.h"

/* The map property that holds the embedded level (see formats/tiled/embedded-level.h). */
#define QP_TMX_LEVEL_PROPERTY "qipan-level"

bool qp_file_is_tiled_map(const char *path);

typedef struct {
    const char *destination; /* the level file that paths are to be relative to */
    const char *rules;       /* or NULL, to decide from the map */
    GHashTable *images;      /* receives the GBytes of each new art file, by its relative path */
} QpTmxImportOptions;

/*
 * Imports a map, and warns of what is left out. Returns NULL and reports the causes if it is
 * refused.
 */
QpLevel *qp_tmx_read(GBytes *bytes, const char *path, QpTmxImportOptions options,
                     QpProblems *problems);

/*
 * Adds the map to an output, and its tileset's image as a side file. `campaign` is the level's
 * game.xml, or NULL. Art may be private if it is outside both the campaign's folder and that of the
 * file that names it. Such art is left out, with a warning.
 */
void qp_tmx_export(const QpLevel *level, const char *campaign, const char *path, QpOutput *output,
                   QpProblems *problems);
