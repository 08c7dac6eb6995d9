#include "formats/tiled/stacks.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "formats/tiled/layer-data.h"
#include "formats/tiled/walls.h"

#include <math.h>
#include <string.h>

enum {
    MAX_TILES = 8 * QP_MAX_BOARD_SIDE * QP_MAX_BOARD_SIDE, /* in all layers */
    MAX_STACKS = 16 * QP_MAX_TERRAINS, /* including those that later layers cover */

    /* The cost of each of these, toward QP_TMX_MAX_WORK. */
    PIECE_TILE_WORK = 4,
    LOOK_UP_WORK = 64,
};

/* A layer's tiles, or one chunk of them. */
typedef struct {
    const QpXmlNode *data, *node;
    QpBox tiles;
    guint32 layer;
    QpCell shift; /* by its layer's offset, as qp_tmx_shift_tile() takes it */
} Chunk;

/* What a tile does wherever it is painted on one layer. */
typedef struct {
    bool is_piece, is_only_height;
    int height;    /* or -1, which leaves the cell's as it is */
    GArray *walls; /* QpCell, from qp_tmx_walls_of_tile() */
} TileRole;

typedef struct {
    QpTmxSources *sources;
    const QpTmxLayout *layout;
    QpTmxTileGrid *tile_grid;
    GHashTable *numbers; /* QpTmxStack → its position */
    GHashTable *roles;   /* gid → TileRole, for the layer that is being painted */
    guint32 last_stack;
    bool uses_tiles,
        skips_tiles; /* whether any of its tiles are walls or pieces, and any neither */
} Painter;

static QpBox read_box(const QpXmlNode *node, const QpTmxLayout *layout, QpProblems *problems)
{
    int x = (int)qp_xml_node_number(node, "x", 0, -QP_TMX_MAX_COORDINATE, QP_TMX_MAX_COORDINATE,
                                    problems);
    int y = (int)qp_xml_node_number(node, "y", 0, -QP_TMX_MAX_COORDINATE, QP_TMX_MAX_COORDINATE,
                                    problems);
    int width =
        (int)qp_xml_node_number(node, "width", layout->width, 0, QP_TMX_MAX_COORDINATE, problems);
    int height =
        (int)qp_xml_node_number(node, "height", layout->height, 0, QP_TMX_MAX_COORDINATE, problems);

    return (QpBox){{x, y}, {x + width - 1, y + height - 1}};
}

/* Returns a layer's offset, rounded to the nearest whole tile. */
static QpCell shift_of(QpTmxSources *sources, const QpTmxLayout *layout, const QpTmxLayer *layer)
{
    QpPoint centre = qp_tmx_centre_of(layout, (QpCell){0, 0});
    QpCell shift =
        qp_tmx_tile_at(layout, qp_point_add(centre, qp_tmx_shorten_slightly(layer->offset)));
    QpPoint rest =
        qp_point_subtract(qp_point_add(centre, layer->offset), qp_tmx_centre_of(layout, shift));

    if (hypot(rest.x, rest.y) >= 1)
        qp_tmx_warn_left_out(sources, layer->node,
                             _("the offset of the layer \"%s\" is rounded to whole cells"),
                             qp_tmx_name_of(layer->node));
    return shift;
}

static GArray *list_chunks(QpTmxSources *sources, const QpTmxLayout *layout, const GArray *layers)
{
    QpProblems *problems = qp_tmx_sources_problems(sources);
    GArray *chunks = g_array_new(FALSE, FALSE, sizeof(Chunk));

    for (guint i = 0; i < layers->len; i++) {
        const QpTmxLayer *layer = &g_array_index(layers, QpTmxLayer, i);
        const QpXmlNode *data = qp_xml_node_child(layer->node, "data");
        const QpXmlNode *chunk_node = qp_xml_node_child(data, "chunk");
        if (data == NULL)
            continue;

        QpCell shift = shift_of(sources, layout, layer);
        if (chunk_node == NULL && (data->text != NULL || !layout->is_infinite))
            g_array_append_vals(
                chunks, &(Chunk){data, data, read_box(layer->node, layout, problems), i, shift}, 1);
        for (; chunk_node != NULL; chunk_node = qp_xml_node_next(chunk_node))
            g_array_append_vals(
                chunks,
                &(Chunk){data, chunk_node, read_box(chunk_node, layout, problems), i, shift}, 1);
    }
    return chunks;
}

/* Returns a box of tiles that contains the whole chunk after its shift. */
static QpBox shifted_box(const QpTmxLayout *layout, const Chunk *chunk)
{
    QpBox box = chunk->tiles;
    QpCell shift = chunk->shift;

    /*
     * On a staggered map, the shifted rows or columns may move one tile more or less than the
     * others.
     */
    QpCell other = qp_tmx_shift_tile(layout, (QpCell){1, 1}, shift);
    other = (QpCell){other.x - 1, other.y - 1};
    if (qp_box_area(box) == 0)
        return box;
    return (QpBox){{box.min.x + MIN(shift.x, other.x), box.min.y + MIN(shift.y, other.y)},
                   {box.max.x + MAX(shift.x, other.x), box.max.y + MAX(shift.y, other.y)}};
}

/* Checks the limits before anything is decompressed, so that refusing a map is cheap. */
static bool measure(const QpXmlNode *map, const QpTmxLayout *layout, const GArray *chunks,
                    QpBox *box, QpProblems *problems)
{
    gsize n_tiles = 0;

    *box = QP_EMPTY_BOX;
    if (!layout->is_infinite || chunks->len == 0)
        *box = qp_tmx_include_tiles(layout, *box,
                                    (QpBox){{0, 0}, {layout->width - 1, layout->height - 1}});
    for (guint i = 0; i < chunks->len; i++) {
        *box = qp_tmx_include_tiles(layout, *box,
                                    shifted_box(layout, &g_array_index(chunks, Chunk, i)));
        n_tiles += MIN(qp_box_area(g_array_index(chunks, Chunk, i).tiles), MAX_TILES + 1);
    }
    if (qp_tmx_grid_kind(layout) == QP_GRID_HEX)
        box->min.y &= ~1;

    if (qp_box_area(*box) == 0)
        qp_xml_node_report(map, problems, &qp_bad_map_check,
                           _("the map has no width or no height"));
    else if (MAX(qp_box_width(*box), qp_box_height(*box)) > QP_MAX_BOARD_SIDE)
        qp_xml_node_report(map, problems, &qp_limit_check,
                           _("the map takes %d×%d cells, which passes the limit of %d×%d"),
                           qp_box_width(*box), qp_box_height(*box), QP_MAX_BOARD_SIDE,
                           QP_MAX_BOARD_SIDE);
    else if (n_tiles > MAX_TILES)
        qp_xml_node_report(map, problems, &qp_limit_check,
                           _("the layers have more than the limit of %d tiles"), MAX_TILES);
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

static guint32 intern(QpTmxTileGrid *self, GHashTable *numbers, QpTmxStack stack)
{
    guint32 number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &stack));

    if (number == 0) {
        number = self->stacks->len;
        g_array_append_val(self->stacks, stack);
        g_hash_table_insert(numbers, g_memdup2(&stack, sizeof stack), GUINT_TO_POINTER(number));
    }
    return number;
}

QpTmxItem qp_tmx_tile_grid_item(const QpTmxTileGrid *self, QpTmxSources *sources, guint32 layer,
                                guint32 gid)
{
    return (QpTmxItem){.tile = qp_tmx_tile(sources, qp_tmx_sources_map(sources), gid),
                       .layer = g_array_index(self->layers, QpTmxLayer, layer).node};
}

void qp_tmx_tile_grid_block(QpTmxTileGrid *self, QpCell cell)
{
    if (qp_box_contains(self->box, cell))
        self->flags[qp_box_index(self->box, cell)] |= QP_TMX_CELL_WALL;
}

static void free_role(gpointer data)
{
    TileRole *role = data;

    g_array_unref(role->walls);
    g_free(role);
}

static const TileRole *role_of(Painter *self, guint32 layer, guint32 gid)
{
    TileRole *role = g_hash_table_lookup(self->roles, GUINT_TO_POINTER(gid));
    if (role != NULL)
        return role;

    /* Hidden layers and pieces add no stacks, so only this bounds how many tiles are looked up. */
    self->tile_grid->work += LOOK_UP_WORK;

    QpTmxItem item = qp_tmx_tile_grid_item(self->tile_grid, self->sources, layer, gid);
    bool is_hidden = g_array_index(self->tile_grid->layers, QpTmxLayer, layer).is_hidden;
    role = g_new(TileRole, 1);
    role->is_piece = qp_tmx_item_record_type(&item) != NULL;
    role->is_only_height = qp_tmx_item_is_only_height(&item);
    role->height = role->is_only_height || (!role->is_piece && !is_hidden)
                       ? qp_tmx_item_height(&item, self->sources)
                       : -1;
    role->walls =
        role->is_piece || role->is_only_height
            ? qp_cells_new()
            : qp_tmx_walls_of_tile(self->sources, self->layout, &item, gid, &self->tile_grid->work);
    if (role->is_piece || role->is_only_height || role->walls->len > 0)
        self->uses_tiles = true;
    else
        self->skips_tiles = true;
    g_hash_table_insert(self->roles, GUINT_TO_POINTER(gid), role);
    return role;
}

static void paint_tile(Painter *self, guint32 position, guint32 gid, QpCell tile)
{
    QpTmxTileGrid *tile_grid = self->tile_grid;
    const QpTmxLayer *layer = &g_array_index(tile_grid->layers, QpTmxLayer, position);
    const TileRole *role = role_of(self, position, gid);
    gsize index = qp_box_index(tile_grid->box, qp_tmx_cell_of(self->layout, tile));
    QpTmxStack stack = {tile_grid->cells[index], gid, layer->first_equivalent};

    for (guint i = 0; i < role->walls->len; i++) {
        QpCell wall = qp_tmx_shift_tile(self->layout, g_array_index(role->walls, QpCell, i), tile);
        qp_tmx_tile_grid_block(tile_grid, qp_tmx_cell_of(self->layout, wall));
        tile_grid->work += i > 0;
    }
    if (role->height >= 0)
        tile_grid->heights[index] = (guint8)role->height;
    if (role->is_piece) {
        g_array_append_vals(tile_grid->piece_tiles, &(QpTmxPieceTile){position, gid, tile}, 1);
        tile_grid->flags[index] |= QP_TMX_CELL_PIECE;
        tile_grid->work += PIECE_TILE_WORK;
    } else if (!layer->is_hidden && !role->is_only_height) {
        if (!stacks_equal(&stack, &g_array_index(tile_grid->stacks, QpTmxStack, self->last_stack)))
            self->last_stack = intern(tile_grid, self->numbers, stack);
        tile_grid->cells[index] = self->last_stack;
    }
}

static bool paint_chunk(Painter *self, const Chunk *chunk)
{
    QpProblems *problems = qp_tmx_sources_problems(self->sources);
    g_autofree guint32 *gids =
        qp_tmx_decode(chunk->data, chunk->node, qp_box_area(chunk->tiles), problems);
    guint32 kept = self->layout->orientation == QP_TMX_HEXAGONAL ? G_MAXUINT32 : ~QP_TMX_TURN_120;
    if (gids == NULL)
        return false;

    const guint32 *gid = gids;
    for (QpCell tile = chunk->tiles.min;
         tile.y <= chunk->tiles.max.y && qp_box_width(chunk->tiles) > 0; tile.y++) {
        for (tile.x = chunk->tiles.min.x; tile.x <= chunk->tiles.max.x; tile.x++, gid++) {
            if ((*gid & ~QP_TMX_FLIPS) != 0 && self->tile_grid->work <= QP_TMX_MAX_WORK)
                paint_tile(self, chunk->layer, *gid & kept,
                           qp_tmx_shift_tile(self->layout, tile, chunk->shift));
        }
        if (self->tile_grid->stacks->len > MAX_STACKS) {
            qp_xml_node_report(chunk->node, problems, &qp_limit_check,
                               _("the map's stacks of tiles pass the limit of %d terrains"),
                               QP_MAX_TERRAINS);
            return false;
        }
    }
    return qp_tmx_check_work(self->tile_grid->work, chunk->node, problems);
}

static void finish_layer(Painter *self, guint32 position)
{
    const QpTmxLayer *layer = &g_array_index(self->tile_grid->layers, QpTmxLayer, position);

    if (layer->is_hidden && self->skips_tiles)
        qp_tmx_warn_left_out(
            self->sources, layer->node,
            self->uses_tiles
                ? _("the hidden layer \"%s\" is left out, but for its walls and pieces")
                : _("the hidden layer \"%s\" is left out"),
            qp_tmx_name_of(layer->node));
    self->uses_tiles = self->skips_tiles = false;
    g_hash_table_remove_all(self->roles);
}

QpTmxTileGrid *qp_tmx_tile_grid_new(QpTmxSources *sources, const QpTmxLayout *layout,
                                    const GArray *layers)
{
    g_autoptr(GArray) chunks = list_chunks(sources, layout, layers);
    QpBox box;
    if (!measure(qp_tmx_sources_map(sources), layout, chunks, &box,
                 qp_tmx_sources_problems(sources)))
        return NULL;

    g_autoptr(GHashTable) numbers = g_hash_table_new_full(hash_stack, stacks_equal, g_free, NULL);
    g_autoptr(GHashTable) roles = g_hash_table_new_full(NULL, NULL, NULL, free_role);
    g_autoptr(QpTmxTileGrid) self = g_new(QpTmxTileGrid, 1);
    Painter painter = {sources, layout, self, numbers, roles};
    *self = (QpTmxTileGrid){layers,
                            box,
                            g_new0(guint32, qp_box_area(box)),
                            g_new0(guint8, qp_box_area(box)),
                            g_new0(guint8, qp_box_area(box)),
                            g_array_set_size(g_array_new(FALSE, TRUE, sizeof(QpTmxStack)), 1),
                            g_array_new(FALSE, FALSE, sizeof(QpTmxPieceTile))};
    for (guint i = 0; i < chunks->len; i++) {
        const Chunk *chunk = &g_array_index(chunks, Chunk, i);
        if (!paint_chunk(&painter, chunk))
            return NULL;
        if (i + 1 == chunks->len || chunk[1].layer != chunk->layer)
            finish_layer(&painter, chunk->layer);
    }
    return g_steal_pointer(&self);
}

void qp_tmx_tile_grid_free(QpTmxTileGrid *self)
{
    g_free(self->cells);
    g_free(self->flags);
    g_free(self->heights);
    g_array_unref(self->stacks);
    g_array_unref(self->piece_tiles);
    g_free(self);
}
