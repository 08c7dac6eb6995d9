/* Reads the custom properties of a map and its parts. */
#pragma once

#include "formats/tiled/sources.h"

typedef enum {
    QP_TMX_PASSAGE_UNSTATED,
    QP_TMX_PASSAGE_OPEN,
    QP_TMX_PASSAGE_BLOCKED,
} QpTmxPassage;

/* Returns a property's value, ignoring the case of its name; or NULL. `node` may be NULL. */
const char *qp_tmx_property(const QpXmlNode *node, const char *name);

/*
 * Returns what properties such as "collides" and "passable" say. If they disagree, it is blocked.
 */
QpTmxPassage qp_tmx_stated_passage(const QpXmlNode *node);

/*
 * Sets the fields of a record from the properties of the same names, and warns of the others,
 * except those in `known` and those that state a passage. Ids and paths are not set.
 */
void qp_tmx_apply_properties(QpTmxSources *sources, const QpXmlNode *node, QpRecord *record,
                             const char *const *known);

void qp_tmx_warn_of_defaults(QpTmxSources *sources, const QpXmlNode *node, const char *class);
