/* Maps of the Tiled editor. docs/tiled.md says what becomes of what. */
#pragma once

#include "formats/output.h"
#include "model/level.h"

/* The map property that holds all of a level that a map has no place for. */
#define QP_TMX_LEVEL_PROPERTY "qipan-level"

bool qp_file_is_tiled_map(const char *path);

typedef struct {
    const char *destination; /* the level file that paths are to be relative to */
    const char *rules;       /* or NULL, to go by the map */
    GHashTable *images;      /* gets the GBytes of each new file of art, by its relative path */
} QpTmxImportOptions;

/* NULL, with the causes, if it is refused. What is left out is named in warnings. */
QpLevel *qp_tmx_read(GBytes *bytes, const char *path, QpTmxImportOptions options,
                     QpProblems *problems);

/*
 * Adds the map to an output, and its tileset's image as a side file. `campaign` is the level's
 * game.xml, or NULL. Art that lies outside its folder, and outside that of the file which names the
 * art, may be private, so it is left out with a warning.
 */
void qp_tmx_export(const QpLevel *level, const char *campaign, const char *path, QpOutput *output,
                   QpProblems *problems);
