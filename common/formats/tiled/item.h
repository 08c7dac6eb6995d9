/*
 * Interprets an object or a painted tile. It inherits classes and properties from its template, its
 * tile, its layer, the enclosing groups and its tileset, in that order.
 */
#pragma once

#include "formats/tiled/sources.h"

/* The property by which an exported tile names its symbol in the level's legend. */
#define QP_TMX_SYMBOL_PROPERTY "symbol"

/* The property that holds qp_tmx_pixel_checksum() of the tile as it was exported. */
#define QP_TMX_CHECKSUM_PROPERTY "qipan-checksum"

/*
 * The property that gives a painted tile's cell a height. It is also the class of a tile that does
 * only that, and is no terrain.
 */
#define QP_TMX_HEIGHT "height"

/* Any of the nodes may be NULL. */
typedef struct {
    const QpXmlNode *object, *template;
    QpTmxTile tile;
    const QpXmlNode *layer;
} QpTmxItem;

/* These return the nearest inherited value, or NULL. */
const char *qp_tmx_item_class(const QpTmxItem *self);
const char *qp_tmx_item_property(const QpTmxItem *self, const char *name);

/* Returns the type of piece, goal or zone that the item's class names, or NULL. */
const QpRecordType *qp_tmx_item_record_type(const QpTmxItem *self);

/* Returns whether the item has the class QP_TMX_HEIGHT. */
bool qp_tmx_item_is_only_height(const QpTmxItem *self);

/* Returns the height that a painted tile gives its cell, or -1. Warns of a value that is none. */
int qp_tmx_item_height(const QpTmxItem *self, QpTmxSources *sources);

/* Returns whether a class, a property or its layer's name makes it a wall. */
bool qp_tmx_item_is_wall(const QpTmxItem *self);

/*
 * Returns the first <object> among the tile's collision shapes, or NULL if it has none or is
 * passable.
 */
const QpXmlNode *qp_tmx_item_collision_shapes(const QpTmxItem *self);

/*
 * Sets the fields of a record from the properties of the same names, and warns of the others,
 * except those in `known`. Ids and paths are not set. With no record it only warns.
 */
void qp_tmx_item_apply_properties(const QpTmxItem *self, QpTmxSources *sources, QpRecord *record,
                                  const char *const *known);

/* Warns if the item's class may have default values, which Tiled does not store in the map. */
void qp_tmx_item_warn_of_defaults(const QpTmxItem *self, QpTmxSources *sources,
                                  const QpRecordType *type);
