/*
 * What an object or a painted tile means. It inherits classes and properties from its template,
 * its tile, its layer, the groups around that, and its tileset, in that order.
 */
#pragma once

#include "formats/tiled/sources.h"

/* The property by which an exported tile names its symbol in the level's legend. */
#define QP_TMX_SYMBOL_PROPERTY "symbol"

/* The one that holds qp_tmx_pixel_checksum() of the tile as it was exported. */
#define QP_TMX_CHECKSUM_PROPERTY "qipan-checksum"

/* Any of the nodes may be NULL. */
typedef struct {
    const QpXmlNode *object, *template;
    QpTmxTile tile;
    const QpXmlNode *layer;
} QpTmxItem;

/* These give the nearest, or NULL if there is none. */
const char *qp_tmx_item_class(const QpTmxItem *self);
const char *qp_tmx_item_property(const QpTmxItem *self, const char *name);

/* The kind of piece, goal or zone that its class names, or NULL. */
const QpRecordType *qp_tmx_item_record_type(const QpTmxItem *self);

/* Whether a class, a property or its layer's name makes it a wall. */
bool qp_tmx_item_is_wall(const QpTmxItem *self);

/* The first <object> among its tile's collision shapes. NULL if none, or if it is passable. */
const QpXmlNode *qp_tmx_item_collision_shapes(const QpTmxItem *self);

/*
 * Sets the fields of a record from the properties of the same names, and warns of the others,
 * except those in `known`. Ids and paths are not set. With no record it only warns.
 */
void qp_tmx_item_apply_properties(const QpTmxItem *self, QpTmxSources *sources, QpRecord *record,
                                  const char *const *known);

/* Warns if the class of a record's item may have default values, which a map does not hold. */
void qp_tmx_item_warn_of_defaults(const QpTmxItem *self, QpTmxSources *sources,
                                  const QpRecordType *type);
