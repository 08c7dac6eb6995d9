#include "formats/tiled/item.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/wall-names.h"
#include "model/elements.h"
#include "model/game-type.h"

/* The nodes that an item inherits from, nearest first. */
typedef struct {
    const QpXmlNode *nodes[QP_MAX_XML_DEPTH + 4];
    int count;
} Ancestry;

static void add_ancestor(Ancestry *self, const QpXmlNode *node)
{
    if (node != NULL)
        self->nodes[self->count++] = node;
}

static void list_ancestry(const QpTmxItem *self, Ancestry *ancestry)
{
    ancestry->count = 0;
    add_ancestor(ancestry, self->object);
    add_ancestor(ancestry, self->template);
    add_ancestor(ancestry, self->tile.tile);
    for (const QpXmlNode *node = self->layer; node != NULL && node->parent != NULL;
         node = node->parent)
        add_ancestor(ancestry, node);
    add_ancestor(ancestry, self->tile.tileset);
}

const char *qp_tmx_item_class(const QpTmxItem *self)
{
    const char *class = NULL;
    Ancestry ancestry;

    list_ancestry(self, &ancestry);
    for (int i = 0; i < ancestry.count && class == NULL; i++)
        class = qp_tmx_class_of(ancestry.nodes[i]);
    return class;
}

const char *qp_tmx_item_property(const QpTmxItem *self, const char *name)
{
    const char *value = NULL;
    Ancestry ancestry;

    list_ancestry(self, &ancestry);
    for (int i = 0; i < ancestry.count && value == NULL; i++)
        value = qp_tmx_property(ancestry.nodes[i], name);
    return value;
}

/* Returns the type of the piece, goal or zone that a class names, or NULL. */
static const QpRecordType *record_type_named(const char *class)
{
    g_autofree char *word = qp_text_as_id(class, "");
    g_autofree char *element = g_ascii_strdown(word, -1);
    const QpRecordType *type = qp_record_type_find_child(&qp_level_type, element);

    return type != NULL && (type == &qp_zone_type || qp_piece_type_of(type) != NULL) ? type : NULL;
}

/*
 * Returns whether Qipan exported the tile. Its class is then a terrain's id, even if that is
 * "block" or "goal".
 */
static bool is_exported_tile(const QpTmxItem *self)
{
    return qp_tmx_property(self->tile.tile, QP_TMX_SYMBOL_PROPERTY) != NULL &&
           qp_tmx_property(self->tile.tile, "passable") != NULL;
}

const QpRecordType *qp_tmx_item_record_type(const QpTmxItem *self)
{
    bool has_own_class = false;
    Ancestry ancestry;

    list_ancestry(self, &ancestry);
    for (int i = 0; i < ancestry.count; i++) {
        const QpXmlNode *node = ancestry.nodes[i];
        const char *class = qp_tmx_class_of(node);
        bool is_tile = node == self->tile.tile;

        /* As in Tiled, an object's class replaces those of its template and its tile. */
        if (class == NULL || (has_own_class && (is_tile || node == self->template)) ||
            (is_tile && is_exported_tile(self)))
            continue;
        if (record_type_named(class) != NULL || qp_tmx_class_means_walls(class))
            return record_type_named(class);
        has_own_class = true;
    }
    return NULL;
}

bool qp_tmx_item_is_only_height(const QpTmxItem *self)
{
    const char *class = qp_tmx_item_class(self);

    return class != NULL && g_ascii_strcasecmp(class, QP_TMX_HEIGHT) == 0 &&
           !is_exported_tile(self);
}

int qp_tmx_item_height(const QpTmxItem *self, QpTmxSources *sources)
{
    const char *value = qp_tmx_item_property(self, QP_TMX_HEIGHT);
    guint64 height = 0;

    if (value != NULL && g_ascii_string_to_unsigned(value, 10, 0, QP_MAX_HEIGHT, &height, NULL))
        return (int)height;
    if (value != NULL || qp_tmx_item_is_only_height(self))
        qp_tmx_warn_left_out(sources, self->layer,
                             _("the height \"%s\" in the layer \"%s\" is left out; the property "
                               "\"height\" takes a whole number from 0 to 9"),
                             value != NULL ? value : "", qp_tmx_name_of(self->layer));
    return -1;
}

/* Returns whether one node makes cells passable. Its properties override its class and its name. */
static QpTmxPassage passage_of(const QpXmlNode *node, bool is_layer)
{
    QpTmxPassage stated = qp_tmx_stated_passage(node);
    bool is_named = qp_tmx_class_means_walls(qp_tmx_class_of(node)) ||
                    (is_layer && qp_tmx_name_means_walls(qp_tmx_name_of(node)));

    return stated == QP_TMX_PASSAGE_UNSTATED && is_named ? QP_TMX_PASSAGE_BLOCKED : stated;
}

static QpTmxPassage passage_of_object(const QpTmxItem *self)
{
    QpTmxPassage own = passage_of(self->object, false);
    return own != QP_TMX_PASSAGE_UNSTATED ? own : passage_of(self->template, false);
}

static bool is_wall_layer(const QpXmlNode *layer)
{
    QpTmxPassage passage = QP_TMX_PASSAGE_UNSTATED;

    for (; layer != NULL && layer->parent != NULL && passage == QP_TMX_PASSAGE_UNSTATED;
         layer = layer->parent)
        passage = passage_of(layer, true);
    return passage == QP_TMX_PASSAGE_BLOCKED;
}

bool qp_tmx_item_is_wall(const QpTmxItem *self)
{
    QpTmxPassage passage = passage_of_object(self);
    if (passage != QP_TMX_PASSAGE_UNSTATED)
        return passage == QP_TMX_PASSAGE_BLOCKED;

    /* A tile that is passable elsewhere is still a wall when it is painted on a wall layer. */
    passage = passage_of(self->tile.tile, false);
    if (passage == QP_TMX_PASSAGE_UNSTATED)
        passage = passage_of(self->tile.tileset, false);
    return passage == QP_TMX_PASSAGE_BLOCKED || is_wall_layer(self->layer);
}

const QpXmlNode *qp_tmx_item_collision_shapes(const QpTmxItem *self)
{
    const QpXmlNode *first =
        qp_xml_node_child(qp_xml_node_child(self->tile.tile, "objectgroup"), "object");

    /*
     * Every exported tile states whether it is passable, so a shape on one was added later and
     * wins.
     */
    if (first == NULL || passage_of_object(self) == QP_TMX_PASSAGE_OPEN ||
        (qp_tmx_stated_passage(self->tile.tile) == QP_TMX_PASSAGE_OPEN && !is_exported_tile(self)))
        return NULL;
    return first;
}

void qp_tmx_item_apply_properties(const QpTmxItem *self, QpTmxSources *sources, QpRecord *record,
                                  const char *const *known)
{
    Ancestry ancestry;

    list_ancestry(self, &ancestry);
    for (int i = ancestry.count - 1; i >= 0; i--)
        qp_tmx_apply_properties(sources, ancestry.nodes[i], record, known);
}

static bool sets_any_field(const QpTmxItem *self, const QpRecordType *type)
{
    for (const QpField *field = type->fields; field->name != NULL; field++) {
        if (qp_tmx_item_property(self, field->name) != NULL)
            return true;
    }
    return qp_tmx_item_property(self, "color") != NULL;
}

/* Returns whether an item omits properties that its kind usually needs. */
static bool seems_to_need_defaults(const QpTmxItem *self, QpTmxSources *sources,
                                   const QpRecordType *type)
{
    if (qp_record_type_find_field(type, "side") != NULL)
        return qp_tmx_item_property(self, "side") == NULL;
    return type != &qp_zone_type && !qp_tmx_class_means_walls(qp_tmx_item_class(self)) &&
           !qp_tmx_sources_are_exported(sources) && !sets_any_field(self, type);
}

void qp_tmx_item_warn_of_defaults(const QpTmxItem *self, QpTmxSources *sources,
                                  const QpRecordType *type)
{
    const char *class = qp_tmx_item_class(self);
    bool has_attributes = type->fields[1].name != NULL;

    if (class != NULL && has_attributes && !is_exported_tile(self) &&
        (qp_tmx_sources_have_project(sources) || seems_to_need_defaults(self, sources, type)))
        qp_tmx_warn_of_defaults(sources, self->object != NULL ? self->object : self->layer, class);
}
