#include "formats/tiled/layers.h"

#include "base/i18n.h"
#include "formats/tiled/item.h"

#include <string.h>

/* Tiled writes "#rrggbb" or "#aarrggbb". */
static void apply_tint(QpTmxSources *sources, QpTmxLayer *layer)
{
    const char *text = qp_xml_node_get(layer->node, "tintcolor");
    guint64 colour = 0;
    if (text == NULL)
        return;

    text += *text == '#';
    if ((strlen(text) != 6 && strlen(text) != 8) ||
        !g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT32, &colour, NULL)) {
        qp_tmx_warn_left_out(sources, layer->node, _("%s of the layer \"%s\" is left out"),
                             "tintcolor", qp_tmx_name_of(layer->node));
        return;
    }
    for (int i = 0; i < 3; i++)
        layer->tint[i] *= (double)(colour >> (16 - 8 * i) & 0xff) / 255;
    if (strlen(text) == 8)
        layer->tint[3] *= (double)(colour >> 24) / 255;
}

static QpTmxLayer read_layer(QpTmxSources *sources, const QpTmxLayer *group, const QpXmlNode *node)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    QpTmxLayer layer = *group;

    layer.node = node;
    layer.offset =
        qp_point_add(group->offset, qp_tmx_read_point(node, "offsetx", "offsety", problems));
    layer.tint[3] *= qp_xml_node_number(node, "opacity", 1, 0, 1, problems);
    layer.is_hidden |= qp_xml_node_number(node, "visible", 1, 0, 1, problems) == 0;
    apply_tint(sources, &layer);
    for (const char *const *name = (const char *[]){"parallaxx", "parallaxy", "mode", NULL};
         *name != NULL; name++) {
        if (qp_xml_node_get(node, *name) != NULL)
            qp_tmx_warn_left_out(sources, node, _("%s of the layer \"%s\" is left out"), *name,
                                 qp_tmx_name_of(node));
    }
    return layer;
}

static void list_within(QpTmxSources *sources, const QpTmxLayer *group, GArray *layers)
{
    for (const QpXmlNode *node = group->node->first; node != NULL; node = node->next) {
        if (g_str_equal(node->name, "imagelayer"))
            qp_tmx_warn_left_out(sources, node, _("the image layer \"%s\" is left out"),
                                 qp_tmx_name_of(node));
        if (!g_strv_contains((const char *[]){"layer", "objectgroup", "group", NULL}, node->name))
            continue;

        QpTmxLayer layer = read_layer(sources, group, node);
        if (g_str_equal(node->name, "group"))
            list_within(sources, &layer, layers);
        else
            g_array_append_val(layers, layer);
    }
}

/*
 * Returns the offset that the board is aligned with: zero if any visible tile layer has no offset,
 * and otherwise that of the lowest one.
 */
static QpPoint offset_of_board(const GArray *layers)
{
    QpPoint offset = {0};

    for (guint i = layers->len; i > 0; i--) {
        const QpTmxLayer *layer = &g_array_index(layers, QpTmxLayer, i - 1);
        if (!qp_tmx_layer_has_tiles(layer) || layer->is_hidden)
            continue;
        offset = layer->offset;
        if (offset.x == 0 && offset.y == 0)
            break;
    }
    return offset;
}

/* Returns a key that is equal for layers whose tiles may share terrains. */
static char *appearance_key(const QpTmxLayer *layer)
{
    QpTmxItem item = {.layer = layer->node};
    const QpXmlNode *holder = layer->node;

    while (holder->parent != NULL && qp_xml_node_child(holder, "properties") == NULL)
        holder = holder->parent;
    return g_strdup_printf("%a %a %a %a %d %p %s", layer->tint[0], layer->tint[1], layer->tint[2],
                           layer->tint[3], qp_tmx_item_is_wall(&item), (gconstpointer)holder,
                           qp_tmx_item_class(&item) != NULL ? qp_tmx_item_class(&item) : "");
}

GArray *qp_tmx_list_layers(QpTmxSources *sources)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *layers = g_array_new(FALSE, FALSE, sizeof(QpTmxLayer));

    list_within(sources, &(QpTmxLayer){qp_tmx_sources_map(sources), .tint = {1, 1, 1, 1}}, layers);

    QpPoint origin = offset_of_board(layers);
    for (guint i = 0; i < layers->len; i++) {
        QpTmxLayer *layer = &g_array_index(layers, QpTmxLayer, i);
        g_autofree char *key = appearance_key(layer);
        if (!g_hash_table_contains(firsts, key))
            g_hash_table_insert(firsts, g_strdup(key), GUINT_TO_POINTER(i));
        layer->first_equivalent = GPOINTER_TO_UINT(g_hash_table_lookup(firsts, key));
        layer->offset = qp_point_subtract(layer->offset, origin);
    }
    return layers;
}
