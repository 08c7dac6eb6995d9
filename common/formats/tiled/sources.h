/*
 * Loads the files of a map: the map itself, its tilesets, templates and images. Each is read once.
 */
#pragma once

#include "base/rgba-image.h"
#include "formats/xml-tree.h"

#define QP_TMX_FLIP_X 0x80000000U
#define QP_TMX_FLIP_Y 0x40000000U
#define QP_TMX_FLIP_DIAGONAL 0x20000000U /* On hexes, a turn by 60°. */
#define QP_TMX_TURN_120 0x10000000U
#define QP_TMX_FLIPS 0xf0000000U

typedef struct QpTmxSources QpTmxSources;

typedef struct {
    const QpXmlNode *tileset; /* NULL if none has the tile */
    const QpXmlNode *tile;    /* NULL unless the tileset says more about it */
    guint32 number;           /* in the tileset */
} QpTmxTile;

/*
 * Returns NULL if the map is not well-formed. Problems that are found later also go to `problems`.
 */
QpTmxSources *qp_tmx_sources_new(GBytes *map, const char *path, QpProblems *problems);
void qp_tmx_sources_free(QpTmxSources *self);

const QpXmlNode *qp_tmx_sources_map(const QpTmxSources *self);
QpProblems *qp_tmx_sources_problems(const QpTmxSources *self);

/* Returns whether the map has an embedded level, and so was exported by Qipan. */
bool qp_tmx_sources_are_exported(const QpTmxSources *self);

/* Returns whether a Tiled project lies in the map's folder or above it. */
bool qp_tmx_sources_have_project(const QpTmxSources *self);

/* Warns that something is left out. The same message is reported only once. */
void qp_tmx_warn_left_out(QpTmxSources *self, const QpXmlNode *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/*
 * Returns the root of the file that an attribute names. If it cannot be read, warns and returns
 * NULL.
 */
const QpXmlNode *qp_tmx_open(QpTmxSources *self, const QpXmlNode *node, const char *attribute);

/* Returns the pixels of an <image>. If it cannot be read, warns and returns NULL. */
const QpRgbaImage *qp_tmx_image(QpTmxSources *self, const QpXmlNode *image);

/* Looks up a global id. `root` is the map or the template that uses it. */
QpTmxTile qp_tmx_tile(QpTmxSources *self, const QpXmlNode *root, guint32 gid);

/* Returns a node's class, or NULL. `node` may be NULL. */
const char *qp_tmx_class_of(const QpXmlNode *node);

/* Returns a node's name, or "". */
const char *qp_tmx_name_of(const QpXmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTmxSources, qp_tmx_sources_free)
