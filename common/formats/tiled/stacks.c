#include "formats/tiled/stacks.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "formats/tiled/data.h"

#include <string.h>

enum {
    MOST_TILES = 8 * QP_MAX_BOARD_SIDE * QP_MAX_BOARD_SIDE, /* in all layers */
    MOST_STACKS = 16 * QP_MAX_TERRAINS,                     /* with those that are covered later */
};

/* A layer's tiles, or one chunk of them. */
typedef struct {
    const QpXmlNode *data, *node;
    QpBox tiles;
    guint32 opacity;
} Patch;

static void list_within(QpTmxSources *sources, QpTmxLayer group, bool is_hidden, GArray *layers)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);

    for (const QpXmlNode *node = group.node->first; node != NULL; node = node->next) {
        bool has_tiles = g_str_equal(node->name, "layer");
        if (g_str_equal(node->name, "imagelayer"))
            qp_tmx_leave_out(sources, node, _("the image layer \"%s\" is left out"),
                             qp_tmx_name_of(node));
        if (!has_tiles && !g_str_equal(node->name, "group") &&
            !g_str_equal(node->name, "objectgroup"))
            continue;

        bool hides = is_hidden || qp_xml_node_number(node, "visible", 1, 0, 1, problems) == 0;
        QpTmxLayer layer = {
            node,
            {group.offset.x + qp_xml_node_number(node, "offsetx", 0, -QP_TMX_FARTHEST,
                                                 QP_TMX_FARTHEST, problems),
             group.offset.y + qp_xml_node_number(node, "offsety", 0, -QP_TMX_FARTHEST,
                                                 QP_TMX_FARTHEST, problems)},
            group.opacity * qp_xml_node_number(node, "opacity", 1, 0, 1, problems)};
        qp_tmx_apply_properties(sources, node, NULL, NULL);
        for (const char *const *name =
                 (const char *[]){"tintcolor", "parallaxx", "parallaxy", "mode", NULL};
             *name != NULL; name++) {
            if (qp_xml_node_get(node, *name) != NULL)
                qp_tmx_leave_out(sources, node, _("%s of the layer \"%s\" is left out"), *name,
                                 qp_tmx_name_of(node));
        }
        if (has_tiles && !hides && (layer.offset.x != 0 || layer.offset.y != 0))
            qp_tmx_leave_out(sources, node, _("the offset of the layer \"%s\" is left out"),
                             qp_tmx_name_of(node));
        if (g_str_equal(node->name, "group"))
            list_within(sources, layer, hides, layers);
        else if (has_tiles && hides)
            qp_tmx_leave_out(sources, node, _("the hidden layer \"%s\" is left out"),
                             qp_tmx_name_of(node));
        else
            g_array_append_val(layers, layer);
    }
}

GArray *qp_tmx_list_layers(QpTmxSources *sources)
{
    GArray *layers = g_array_new(FALSE, FALSE, sizeof(QpTmxLayer));

    list_within(sources, (QpTmxLayer){qp_tmx_sources_map(sources), .opacity = 1}, false, layers);
    return layers;
}

static QpBox read_box(const QpXmlNode *node, const QpTmxLayout *layout, QpProblems *problems)
{
    int x = (int)qp_xml_node_number(node, "x", 0, -QP_TMX_FARTHEST, QP_TMX_FARTHEST, problems);
    int y = (int)qp_xml_node_number(node, "y", 0, -QP_TMX_FARTHEST, QP_TMX_FARTHEST, problems);
    int width = (int)qp_xml_node_number(node, "width", layout->width, 0, QP_TMX_FARTHEST, problems);
    int height =
        (int)qp_xml_node_number(node, "height", layout->height, 0, QP_TMX_FARTHEST, problems);

    return (QpBox){{x, y}, {x + width - 1, y + height - 1}};
}

static GArray *list_patches(const QpTmxLayout *layout, const GArray *layers, QpProblems *problems)
{
    GArray *patches = g_array_new(FALSE, FALSE, sizeof(Patch));

    for (guint i = 0; i < layers->len; i++) {
        const QpTmxLayer *layer = &g_array_index(layers, QpTmxLayer, i);
        const QpXmlNode *data = qp_xml_node_child(layer->node, "data");
        const QpXmlNode *chunk = qp_xml_node_child(data, "chunk");
        guint32 opacity = (guint32)(255 * layer->opacity);
        if (data != NULL && chunk == NULL && (data->text != NULL || !layout->is_infinite))
            g_array_append_vals(
                patches, &(Patch){data, data, read_box(layer->node, layout, problems), opacity}, 1);
        for (; chunk != NULL; chunk = qp_xml_node_next(chunk))
            g_array_append_vals(
                patches, &(Patch){data, chunk, read_box(chunk, layout, problems), opacity}, 1);
    }
    return patches;
}

/* All is measured before anything is unpacked, so a limit costs nothing to refuse. */
static bool measure(const QpXmlNode *map, const QpTmxLayout *layout, const GArray *patches,
                    QpBox *box, QpProblems *problems)
{
    gsize n_tiles = 0;

    *box = QP_EMPTY_BOX;
    if (!layout->is_infinite || patches->len == 0)
        *box = qp_tmx_include_tiles(layout, *box,
                                    (QpBox){{0, 0}, {layout->width - 1, layout->height - 1}});
    for (guint i = 0; i < patches->len; i++) {
        *box = qp_tmx_include_tiles(layout, *box, g_array_index(patches, Patch, i).tiles);
        n_tiles += MIN(qp_box_area(g_array_index(patches, Patch, i).tiles), MOST_TILES + 1);
    }
    if (qp_tmx_grid_kind(layout) == QP_GRID_HEX)
        box->min.y &= ~1;

    if (qp_box_area(*box) == 0)
        qp_xml_node_report(map, problems, QP_CHECK_BAD_MAP, _("the map has no width or no height"));
    else if (MAX(qp_box_width(*box), qp_box_height(*box)) > QP_MAX_BOARD_SIDE)
        qp_xml_node_report(map, problems, QP_CHECK_LIMIT,
                           _("the map takes %d×%d cells, which passes the limit of %d×%d"),
                           qp_box_width(*box), qp_box_height(*box), QP_MAX_BOARD_SIDE,
                           QP_MAX_BOARD_SIDE);
    else if (n_tiles > MOST_TILES)
        qp_xml_node_report(map, problems, QP_CHECK_LIMIT,
                           _("the layers have more than the limit of %d tiles"), MOST_TILES);
    return problems->errors == 0;
}

static guint hash_stack(gconstpointer data)
{
    const QpTmxStack *stack = data;
    return (stack->gid * 0x9e3779b9U ^ stack->below * 0x85ebca6bU) + stack->opacity;
}

static gboolean stacks_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(QpTmxStack)) == 0;
}

static guint32 intern(QpTmxGround *self, GHashTable *numbers, QpTmxStack stack)
{
    guint32 number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &stack));

    if (number == 0) {
        number = self->stacks->len;
        g_array_append_val(self->stacks, stack);
        g_hash_table_insert(numbers, g_memdup2(&stack, sizeof stack), GUINT_TO_POINTER(number));
    }
    return number;
}

static bool lay(QpTmxGround *self, GHashTable *numbers, const QpTmxLayout *layout,
                const Patch *patch, QpProblems *problems)
{
    g_autofree guint32 *gids =
        qp_tmx_decode(patch->data, patch->node, qp_box_area(patch->tiles), problems);
    guint32 kept = layout->orientation == QP_TMX_HEXAGONAL ? G_MAXUINT32 : ~QP_TMX_TURN_120;
    guint32 last = 0;
    if (gids == NULL)
        return false;

    const guint32 *gid = gids;
    for (QpCell tile = patch->tiles.min;
         tile.y <= patch->tiles.max.y && qp_box_width(patch->tiles) > 0; tile.y++) {
        for (tile.x = patch->tiles.min.x; tile.x <= patch->tiles.max.x; tile.x++, gid++) {
            if ((*gid & ~QP_TMX_FLIPS) == 0)
                continue;
            guint32 *cell = &self->cells[qp_box_index(self->box, qp_tmx_cell_of(layout, tile))];
            QpTmxStack stack = {*cell, *gid & kept, patch->opacity};
            if (!stacks_equal(&stack, &g_array_index(self->stacks, QpTmxStack, last)))
                last = intern(self, numbers, stack);
            *cell = last;
        }
        if (self->stacks->len > MOST_STACKS) {
            qp_xml_node_report(patch->node, problems, QP_CHECK_LIMIT,
                               _("the map's stacks of tiles pass the limit of %d terrains"),
                               QP_MAX_TERRAINS);
            return false;
        }
    }
    return true;
}

QpTmxGround *qp_tmx_ground_new(QpTmxSources *sources, const QpTmxLayout *layout,
                               const GArray *layers)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    g_autoptr(GArray) patches = list_patches(layout, layers, problems);
    QpBox box;
    if (!measure(qp_tmx_sources_map(sources), layout, patches, &box, problems))
        return NULL;

    g_autoptr(GHashTable) numbers = g_hash_table_new_full(hash_stack, stacks_equal, g_free, NULL);
    g_autoptr(QpTmxGround) self = g_new(QpTmxGround, 1);
    *self = (QpTmxGround){box, g_new0(guint32, qp_box_area(box)),
                          g_array_set_size(g_array_new(FALSE, TRUE, sizeof(QpTmxStack)), 1)};
    for (guint i = 0; i < patches->len; i++) {
        if (!lay(self, numbers, layout, &g_array_index(patches, Patch, i), problems))
            return NULL;
    }
    return g_steal_pointer(&self);
}

void qp_tmx_ground_free(QpTmxGround *self)
{
    g_free(self->cells);
    g_array_unref(self->stacks);
    g_free(self);
}
