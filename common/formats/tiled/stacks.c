#include "formats/tiled/stacks.h"

#include "base/limits.h"
#include "base/i18n.h"
#include "formats/tiled/layer-data.h"
#include "formats/tiled/walls.h"

#include <math.h>
#include <string.h>

enum {
    MOST_TILES = 8 * QP_MAX_BOARD_SIDE * QP_MAX_BOARD_SIDE, /* in all layers */
    MOST_STACKS = 16 * QP_MAX_TERRAINS,                     /* with those that are covered later */

    /* What these count toward QP_TMX_MOST_WORK. */
    PIECE_TILE_WORK = 4,
    LOOK_UP_WORK = 64,
};

/* A layer's tiles, or one chunk of them. */
typedef struct {
    const QpXmlNode *data, *node;
    QpBox tiles;
    guint32 layer;
    QpCell shift; /* by its layer's offset, as qp_tmx_shift_tile() takes it */
} Patch;

/* What a tile does wherever it is painted on one layer. */
typedef struct {
    bool is_piece;
    GArray *walls; /* QpCell, from qp_tmx_walls_of_tile() */
} Effect;

typedef struct {
    QpTmxSources *sources;
    const QpTmxLayout *layout;
    QpTmxGround *ground;
    GHashTable *numbers; /* QpTmxStack → its position */
    GHashTable *effects; /* gid → Effect, for the layer that is being painted */
    guint32 last_stack;
    bool uses_tiles, skips_tiles; /* Some of its tiles are walls or pieces; some are neither. */
} Painter;

static QpBox read_box(const QpXmlNode *node, const QpTmxLayout *layout, QpProblems *problems)
{
    int x = (int)qp_xml_node_number(node, "x", 0, -QP_TMX_FARTHEST, QP_TMX_FARTHEST, problems);
    int y = (int)qp_xml_node_number(node, "y", 0, -QP_TMX_FARTHEST, QP_TMX_FARTHEST, problems);
    int width = (int)qp_xml_node_number(node, "width", layout->width, 0, QP_TMX_FARTHEST, problems);
    int height =
        (int)qp_xml_node_number(node, "height", layout->height, 0, QP_TMX_FARTHEST, problems);

    return (QpBox){{x, y}, {x + width - 1, y + height - 1}};
}

/* A layer moves by whole tiles, to where Tiled shows most of each. */
static QpCell shift_of(QpTmxSources *sources, const QpTmxLayout *layout, const QpTmxLayer *layer)
{
    QpPoint centre = qp_tmx_centre_of(layout, (QpCell){0, 0});
    QpCell shift =
        qp_tmx_tile_at(layout, qp_point_add(centre, qp_tmx_just_short_of(layer->offset)));
    QpPoint rest =
        qp_point_subtract(qp_point_add(centre, layer->offset), qp_tmx_centre_of(layout, shift));

    if (hypot(rest.x, rest.y) >= 1)
        qp_tmx_leave_out(sources, layer->node,
                         _("the offset of the layer \"%s\" is rounded to whole cells"),
                         qp_tmx_name_of(layer->node));
    return shift;
}

static GArray *list_patches(QpTmxSources *sources, const QpTmxLayout *layout, const GArray *layers)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    GArray *patches = g_array_new(FALSE, FALSE, sizeof(Patch));

    for (guint i = 0; i < layers->len; i++) {
        const QpTmxLayer *layer = &g_array_index(layers, QpTmxLayer, i);
        const QpXmlNode *data = qp_xml_node_child(layer->node, "data");
        const QpXmlNode *chunk = qp_xml_node_child(data, "chunk");
        if (data == NULL)
            continue;

        QpCell shift = shift_of(sources, layout, layer);
        if (chunk == NULL && (data->text != NULL || !layout->is_infinite))
            g_array_append_vals(
                patches, &(Patch){data, data, read_box(layer->node, layout, problems), i, shift},
                1);
        for (; chunk != NULL; chunk = qp_xml_node_next(chunk))
            g_array_append_vals(
                patches, &(Patch){data, chunk, read_box(chunk, layout, problems), i, shift}, 1);
    }
    return patches;
}

/* A box of tiles that has all of a patch after its shift. */
static QpBox shifted_box(const QpTmxLayout *layout, const Patch *patch)
{
    QpBox box = patch->tiles;
    QpCell shift = patch->shift;

    /* In a zigzag, the shifted rows or columns may move one tile more or less than the others. */
    QpCell other = qp_tmx_shift_tile(layout, (QpCell){1, 1}, shift);
    other = (QpCell){other.x - 1, other.y - 1};
    if (qp_box_area(box) == 0)
        return box;
    return (QpBox){{box.min.x + MIN(shift.x, other.x), box.min.y + MIN(shift.y, other.y)},
                   {box.max.x + MAX(shift.x, other.x), box.max.y + MAX(shift.y, other.y)}};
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
        *box = qp_tmx_include_tiles(layout, *box,
                                    shifted_box(layout, &g_array_index(patches, Patch, i)));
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
    return (stack->gid * 0x9e3779b9U ^ stack->below * 0x85ebca6bU) + stack->layer;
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

QpTmxItem qp_tmx_ground_item(const QpTmxGround *self, QpTmxSources *sources, guint32 layer,
                             guint32 gid)
{
    return (QpTmxItem){.tile = qp_tmx_tile(sources, qp_tmx_sources_map(sources), gid),
                       .layer = g_array_index(self->layers, QpTmxLayer, layer).node};
}

void qp_tmx_ground_block(QpTmxGround *self, QpCell cell)
{
    if (qp_box_contains(self->box, cell))
        self->flags[qp_box_index(self->box, cell)] |= QP_TMX_CELL_WALL;
}

static void free_effect(gpointer data)
{
    Effect *effect = data;

    g_array_unref(effect->walls);
    g_free(effect);
}

static const Effect *effect_of(Painter *self, guint32 layer, guint32 gid)
{
    Effect *effect = g_hash_table_lookup(self->effects, GUINT_TO_POINTER(gid));
    if (effect != NULL)
        return effect;

    /* Hidden layers and pieces add no stacks, so only this bounds how many tiles are looked up. */
    self->ground->work += LOOK_UP_WORK;

    QpTmxItem item = qp_tmx_ground_item(self->ground, self->sources, layer, gid);
    effect = g_new(Effect, 1);
    effect->is_piece = qp_tmx_item_record_type(&item) != NULL;
    effect->walls = effect->is_piece ? qp_cells_new()
                                     : qp_tmx_walls_of_tile(self->sources, self->layout, &item, gid,
                                                            &self->ground->work);
    if (effect->is_piece || effect->walls->len > 0)
        self->uses_tiles = true;
    else
        self->skips_tiles = true;
    g_hash_table_insert(self->effects, GUINT_TO_POINTER(gid), effect);
    return effect;
}

static void paint_tile(Painter *self, guint32 position, guint32 gid, QpCell tile)
{
    QpTmxGround *ground = self->ground;
    const QpTmxLayer *layer = &g_array_index(ground->layers, QpTmxLayer, position);
    const Effect *effect = effect_of(self, position, gid);
    gsize index = qp_box_index(ground->box, qp_tmx_cell_of(self->layout, tile));
    QpTmxStack stack = {ground->cells[index], gid, layer->first_alike};

    for (guint i = 0; i < effect->walls->len; i++) {
        QpCell wall =
            qp_tmx_shift_tile(self->layout, g_array_index(effect->walls, QpCell, i), tile);
        qp_tmx_ground_block(ground, qp_tmx_cell_of(self->layout, wall));
        ground->work += i > 0;
    }
    if (effect->is_piece) {
        g_array_append_vals(ground->piece_tiles, &(QpTmxPieceTile){position, gid, tile}, 1);
        ground->flags[index] |= QP_TMX_CELL_PIECE;
        ground->work += PIECE_TILE_WORK;
    } else if (!layer->is_hidden) {
        if (!stacks_equal(&stack, &g_array_index(ground->stacks, QpTmxStack, self->last_stack)))
            self->last_stack = intern(ground, self->numbers, stack);
        ground->cells[index] = self->last_stack;
    }
}

static bool lay(Painter *self, const Patch *patch)
{
    QpProblems *problems = qp_tmx_sources_problems(self->sources);
    g_autofree guint32 *gids =
        qp_tmx_decode(patch->data, patch->node, qp_box_area(patch->tiles), problems);
    guint32 kept = self->layout->orientation == QP_TMX_HEXAGONAL ? G_MAXUINT32 : ~QP_TMX_TURN_120;
    if (gids == NULL)
        return false;

    const guint32 *gid = gids;
    for (QpCell tile = patch->tiles.min;
         tile.y <= patch->tiles.max.y && qp_box_width(patch->tiles) > 0; tile.y++) {
        for (tile.x = patch->tiles.min.x; tile.x <= patch->tiles.max.x; tile.x++, gid++) {
            if ((*gid & ~QP_TMX_FLIPS) != 0 && self->ground->work <= QP_TMX_MOST_WORK)
                paint_tile(self, patch->layer, *gid & kept,
                           qp_tmx_shift_tile(self->layout, tile, patch->shift));
        }
        if (self->ground->stacks->len > MOST_STACKS) {
            qp_xml_node_report(patch->node, problems, QP_CHECK_LIMIT,
                               _("the map's stacks of tiles pass the limit of %d terrains"),
                               QP_MAX_TERRAINS);
            return false;
        }
    }
    return qp_tmx_check_work(self->ground->work, patch->node, problems);
}

static void finish_layer(Painter *self, guint32 position)
{
    const QpTmxLayer *layer = &g_array_index(self->ground->layers, QpTmxLayer, position);

    if (layer->is_hidden && self->skips_tiles)
        qp_tmx_leave_out(
            self->sources, layer->node,
            self->uses_tiles
                ? _("the hidden layer \"%s\" is left out, but for its walls and pieces")
                : _("the hidden layer \"%s\" is left out"),
            qp_tmx_name_of(layer->node));
    self->uses_tiles = self->skips_tiles = false;
    g_hash_table_remove_all(self->effects);
}

QpTmxGround *qp_tmx_ground_new(QpTmxSources *sources, const QpTmxLayout *layout,
                               const GArray *layers)
{
    g_autoptr(GArray) patches = list_patches(sources, layout, layers);
    QpBox box;
    if (!measure(qp_tmx_sources_map(sources), layout, patches, &box,
                 qp_tmx_sources_problems(sources)))
        return NULL;

    g_autoptr(GHashTable) numbers = g_hash_table_new_full(hash_stack, stacks_equal, g_free, NULL);
    g_autoptr(GHashTable) effects = g_hash_table_new_full(NULL, NULL, NULL, free_effect);
    g_autoptr(QpTmxGround) self = g_new(QpTmxGround, 1);
    Painter painter = {sources, layout, self, numbers, effects};
    *self = (QpTmxGround){layers,
                          box,
                          g_new0(guint32, qp_box_area(box)),
                          g_new0(guint8, qp_box_area(box)),
                          g_array_set_size(g_array_new(FALSE, TRUE, sizeof(QpTmxStack)), 1),
                          g_array_new(FALSE, FALSE, sizeof(QpTmxPieceTile))};
    for (guint i = 0; i < patches->len; i++) {
        const Patch *patch = &g_array_index(patches, Patch, i);
        if (!lay(&painter, patch))
            return NULL;
        if (i + 1 == patches->len || patch[1].layer != patch->layer)
            finish_layer(&painter, patch->layer);
    }
    return g_steal_pointer(&self);
}

void qp_tmx_ground_free(QpTmxGround *self)
{
    g_free(self->cells);
    g_free(self->flags);
    g_array_unref(self->stacks);
    g_array_unref(self->piece_tiles);
    g_free(self);
}
