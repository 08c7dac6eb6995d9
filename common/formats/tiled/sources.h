/* The files of a map: its own, its tilesets, templates and images. Each is read once. */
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

/* NULL if the map is not well-formed. `problems` gets all that is found later too. */
QpTmxSources *qp_tmx_sources_new(GBytes *map, const char *path, QpProblems *problems);
void qp_tmx_sources_free(QpTmxSources *self);

const QpXmlNode *qp_tmx_sources_map(const QpTmxSources *self);
QpProblems *qp_tmx_sources_problems(const QpTmxSources *self);

/* Whether the map carries a level. */
bool qp_tmx_sources_are_exported(const QpTmxSources *self);

/* Whether a Tiled project lies in the map's folder or above it. */
bool qp_tmx_sources_have_project(const QpTmxSources *self);

/* Warns once of each thing, wherever else it is met again. */
void qp_tmx_warn_left_out(QpTmxSources *self, const QpXmlNode *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The root of the file that an attribute names, or NULL, which is warned of. */
const QpXmlNode *qp_tmx_open(QpTmxSources *self, const QpXmlNode *node, const char *attribute);

/* The pixels of an <image>, with alpha; or NULL, which is warned of. */
const QpRgbaImage *qp_tmx_image(QpTmxSources *self, const QpXmlNode *image);

/* `root` is the map or the template that the id is used in. */
QpTmxTile qp_tmx_tile(QpTmxSources *self, const QpXmlNode *root, guint32 gid);

/* Takes NULL, and gives it if there is none. */
const char *qp_tmx_class_of(const QpXmlNode *node);

/* Never NULL. */
const char *qp_tmx_name_of(const QpXmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTmxSources, qp_tmx_sources_free)
