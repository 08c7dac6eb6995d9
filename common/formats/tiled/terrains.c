#include "formats/tiled/terrains.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/tiled/art.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/walls.h"
#include "model/index.h"
#include "model/rewrite-references.h"

enum {
    DIGEST_LENGTH = 12,
    FIRST_IDEOGRAPH = 0x4e00, /* the first of 20,000 consecutive letters */
    NO_GROUND_KIND = 0,
    FIRST_STACK_KIND = 2,
};

/* The properties of a tile that are not attributes of its terrain. */
static const char *const other_properties[] = {QP_TMX_SYMBOL_PROPERTY, QP_TMX_CHECKSUM_PROPERTY,
                                               QP_TMX_HEIGHT, NULL};

typedef struct {
    QpTmxSources *sources;
    const QpTmxLayout *layout;
    const QpTmxTileGrid *tile_grid;
    QpLevel *level;
    const QpIndex *index; /* of what the level had before */
    QpTmxImportOptions options;
    GHashTable *n_uses; /* id → how often it has been requested */
    guint n_symbols;
} Builder;

static gunichar next_symbol(Builder *self)
{
    static const char letters[] =
        ".,:;+*=~^%o" G_CSET_DIGITS G_CSET_A_2_Z "abcdefghijklmnpqrstuvwxyz";

    for (;;) {
        guint number = self->n_symbols++;
        gunichar symbol =
            number < sizeof letters - 1 ? (gunichar)letters[number] : FIRST_IDEOGRAPH + number;
        if (qp_index_legend(self->index, symbol) == NULL)
            return symbol;
    }
}

static char *next_id(Builder *self, const char *wanted)
{
    int number = GPOINTER_TO_INT(g_hash_table_lookup(self->n_uses, wanted));

    for (;;) {
        g_autofree char *id = qp_text_numbered(wanted, ++number);
        if (g_hash_table_contains(self->n_uses, id) ||
            qp_index_find(self->index, &qp_terrain_type, id) >= 0)
            continue;
        g_hash_table_insert(self->n_uses, g_strdup(id), GINT_TO_POINTER(1));
        g_hash_table_insert(self->n_uses, g_strdup(wanted), GINT_TO_POINTER(number));
        return g_steal_pointer(&id);
    }
}

static void add_art(Builder *self, QpTerrain *terrain, QpTmxStack stack)
{
    GBytes *image = qp_tmx_draw_stack(self->sources, self->layout, self->tile_grid, stack);
    if (image == NULL)
        return;

    /* The file is named after its contents, so maps share it and it never replaces other art. */
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, image);
    g_autofree char *stem = g_strdup_printf("tile-%.*s", DIGEST_LENGTH, digest);
    g_autofree char *folder = qp_file_resolve(self->options.destination, "art");
    g_autofree char *path = qp_file_unused_path(folder, stem, ".png", image);
    g_autofree char *name = g_path_get_basename(path);
    char *href = g_strconcat("art/", name, NULL);
    qp_record_set_string(&terrain->art, href);
    g_hash_table_insert(self->options.images, href, image);
}

static QpTmxStack stack_at(const Builder *self, guint32 number)
{
    return g_array_index(self->tile_grid->stacks, QpTmxStack, number);
}

static QpTmxItem top_of(const Builder *self, QpTmxStack stack)
{
    return qp_tmx_tile_grid_item(self->tile_grid, self->sources, stack.layer, stack.gid);
}

/* Returns the embedded level's terrain that a tile's class names, or NULL. */
static const QpTerrain *terrain_named_by(const Builder *self, const QpTmxItem *item)
{
    g_autofree char *id = qp_text_as_id(qp_tmx_item_class(item), "");
    return qp_as_terrain(qp_index_look_up(self->index, &qp_terrain_type, id));
}

/* Returns whether a tile makes any cell impassable. */
static bool is_obstacle(const Builder *self, const QpTmxItem *item, guint32 gid)
{
    g_autoptr(GArray) walls =
        qp_tmx_walls_of_tile(self->sources, self->layout, item, gid, &(gint64){0});
    return walls->len > 0;
}

/* The tiles of a stack, from the top down. */
typedef struct {
    QpTmxItem items[QP_TMX_MAX_STACK_DEPTH];
    int count;

    /*
     * The index of the tile that defines the terrain: the topmost wall, or else the topmost tile
     * with a class, or else the bottom one.
     */
    int base;
    bool has_wall;
} Tiles;

static Tiles list_tiles(const Builder *self, QpTmxStack stack, bool is_wall)
{
    Tiles tiles = {.base = -1};

    for (; stack.gid != 0 && tiles.count < QP_TMX_MAX_STACK_DEPTH;
         stack = stack_at(self, stack.below)) {
        QpTmxItem item = top_of(self, stack);
        const QpTerrain *named_terrain = terrain_named_by(self, &item);
        bool blocks = (is_wall && is_obstacle(self, &item, stack.gid)) ||
                      (named_terrain != NULL && !named_terrain->passable &&
                       qp_tmx_stated_passage(item.tile.tile) != QP_TMX_PASSAGE_OPEN);
        if ((blocks && !tiles.has_wall) || (tiles.base < 0 && qp_tmx_item_class(&item) != NULL))
            tiles.base = tiles.count;
        tiles.has_wall |= blocks;
        tiles.items[tiles.count++] = item;
    }
    tiles.base = tiles.base >= 0 ? tiles.base : tiles.count - 1;
    return tiles;
}

/* Creates a terrain. If it is based on one in the embedded level, it keeps that one's rules. */
static QpTerrain *new_terrain(const Builder *self, const QpTmxItem *base)
{
    const QpTerrain *named_terrain = terrain_named_by(self, base);
    if (named_terrain == NULL)
        return (QpTerrain *)qp_record_new(&qp_terrain_type);

    QpTerrain *terrain = (QpTerrain *)qp_record_detach(&named_terrain->named.record);
    qp_record_reset(&terrain->named.record, qp_record_type_find_field(&qp_terrain_type, "art"));
    return terrain;
}

static gunichar add_terrain(Builder *self, QpTmxStack stack, bool is_wall)
{
    Tiles tiles = list_tiles(self, stack, is_wall);
    QpTmxItem base = tiles.count > 0 ? tiles.items[tiles.base] : (QpTmxItem){0};
    const char *class = is_wall && !tiles.has_wall ? NULL : qp_tmx_item_class(&base);
    g_autofree char *plain =
        stack.gid != 0 ? g_strdup_printf("tile-%u", stack.gid & ~QP_TMX_FLIPS) : g_strdup("floor");
    g_autofree char *wanted = qp_text_as_id(class, is_wall ? "wall" : plain);
    g_autofree char *id = next_id(self, wanted);
    QpTerrain *terrain = new_terrain(self, class != NULL ? &base : &(QpTmxItem){0});
    QpLegend *legend = (QpLegend *)qp_record_new(&qp_legend_type);

    qp_record_set_string(&terrain->named.id, id);
    if (class != NULL && !g_str_equal(class, id) && terrain->named.name == NULL)
        qp_record_set_plain_text(&terrain->named.record, "name", class);
    for (int i = tiles.base; i >= 0; i--)
        qp_tmx_item_apply_properties(&tiles.items[i], self->sources, &terrain->named.record,
                                     other_properties);
    qp_tmx_item_warn_of_defaults(&base, self->sources, &qp_terrain_type);
    terrain->passable = !is_wall && !tiles.has_wall;
    add_art(self, terrain, stack);
    legend->symbol = next_symbol(self);
    qp_record_set_string(&legend->terrain, id);
    qp_level_append(self->level, &terrain->named.record);
    qp_level_append(self->level, &legend->record);
    return legend->symbol;
}

static bool has_lost_art(const Builder *self, const QpRecord *terrain)
{
    const char *art = terrain->file == NULL ? qp_record_art(terrain) : NULL;
    g_autofree char *path = art != NULL ? qp_index_locate(self->index, terrain, art) : NULL;
    g_autofree char *plain = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    return plain != NULL && !g_file_test(plain, G_FILE_TEST_IS_REGULAR);
}

static bool is_repainted(const Builder *self, QpTmxTile tile)
{
    const char *as_exported = qp_tmx_property(tile.tile, QP_TMX_CHECKSUM_PROPERTY);
    g_autofree char *now = as_exported != NULL ? qp_tmx_tile_checksum(self->sources, tile) : NULL;
    return now != NULL && !g_str_equal(now, as_exported);
}

/* Applies the changes that were made in Tiled to a terrain, unless a library defines it. */
static void update_terrain(Builder *self, const QpRecord *terrain, QpTmxStack stack, bool is_wall)
{
    g_autoptr(QpRecord) changed = qp_record_copy(terrain);
    QpTmxItem item = top_of(self, stack);
    const QpXmlNode *tile = item.tile.tile;
    bool has_new_art = is_repainted(self, item.tile);

    if (!has_new_art && has_lost_art(self, terrain)) {
        qp_tmx_warn_left_out(self->sources, tile,
                             _("the art of \"%s\" is not found, so its tile stands in for it"),
                             qp_record_id(terrain));
        has_new_art = true;
    }
    stack.gid &= ~QP_TMX_FLIPS;
    if (has_new_art)
        add_art(self, (QpTerrain *)changed, stack);
    qp_tmx_item_apply_properties(&item, self->sources, changed, other_properties);
    if (is_wall || qp_tmx_stated_passage(tile) != QP_TMX_PASSAGE_UNSTATED)
        ((QpTerrain *)changed)->passable = !is_wall;
    if (qp_record_equal(changed, terrain))
        return;
    for (guint i = 0; i < qp_level_count(self->level, QP_SECTION_DEFINITIONS); i++) {
        if (qp_level_get(self->level, QP_SECTION_DEFINITIONS, i) == terrain)
            qp_level_replace(self->level, i, qp_record_ref(changed));
    }
    if (terrain->file != NULL)
        qp_tmx_warn_left_out(self->sources, tile,
                             _("the changes to \"%s\" are left out, since a library defines it"),
                             qp_record_id(terrain));
}

/* Returns whether a layer or its groups set any attribute of a terrain. */
static bool layer_changes_terrain(const Builder *self, const QpXmlNode *layer,
                                  const QpRecord *terrain)
{
    g_autoptr(QpRecord) changed = qp_record_copy(terrain);

    qp_tmx_item_apply_properties(&(QpTmxItem){.layer = layer}, self->sources, changed,
                                 other_properties);
    return !qp_record_equal(changed, terrain);
}

/*
 * Returns the symbol for a stack. A single tile that Qipan exported gets its old symbol back, even
 * if it is flipped.
 */
static gunichar symbol_for(Builder *self, QpTmxStack stack, bool is_wall)
{
    QpTmxItem item = stack.gid != 0 && stack.below == 0 ? top_of(self, stack) : (QpTmxItem){0};
    const char *symbol = qp_tmx_property(item.tile.tile, QP_TMX_SYMBOL_PROPERTY);
    const QpLegend *legend =
        symbol != NULL ? qp_index_legend(self->index, g_utf8_get_char(symbol)) : NULL;
    if (legend == NULL || g_strcmp0(legend->terrain, qp_tmx_class_of(item.tile.tile)) != 0 ||
        is_wall != is_obstacle(self, &(QpTmxItem){.tile = item.tile}, stack.gid))
        return add_terrain(self, stack, is_wall);

    const QpRecord *terrain = qp_index_look_up(self->index, &qp_terrain_type, legend->terrain);
    if (terrain != NULL && layer_changes_terrain(self, item.layer, terrain))
        return add_terrain(self, stack, is_wall);
    if (terrain != NULL)
        update_terrain(self, terrain, stack, is_wall);
    return legend->symbol;
}

/* Returns where the tile grid keeps a cell of the board, which covers `box`. */
static gsize index_of(const QpTmxTileGrid *tile_grid, QpBox box, QpCell on_board)
{
    return qp_box_index(tile_grid->box, (QpCell){on_board.x + box.min.x, on_board.y + box.min.y});
}

/*
 * Returns a cell's kind; cells of one kind share a terrain. Each stack has two kinds, and the odd
 * one is a wall.
 */
static gsize kind_of(const QpTmxTileGrid *tile_grid, QpBox box, QpCell on_board)
{
    gsize index = index_of(tile_grid, box, on_board);

    if (tile_grid->cells[index] == 0 && tile_grid->flags[index] == 0)
        return NO_GROUND_KIND;
    return FIRST_STACK_KIND + 2 * (gsize)tile_grid->cells[index] +
           (tile_grid->flags[index] & QP_TMX_CELL_WALL);
}

bool qp_tmx_make_board(QpTmxSources *sources, const QpTmxLayout *layout,
                       const QpTmxTileGrid *tile_grid, QpBox box, QpLevel *level,
                       QpTmxImportOptions options)
{
    QpGrid grid = {qp_tmx_grid_kind(layout), qp_box_width(box), qp_box_height(box)};
    guint32 n_kinds = FIRST_STACK_KIND + 2 * tile_grid->stacks->len;
    g_autofree gunichar *symbols = g_new0(gunichar, n_kinds);
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GHashTable) n_uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Builder self = {sources, layout, tile_grid, level, index, options, n_uses};
    int n_used = 0;

    symbols[NO_GROUND_KIND] = QP_NO_TERRAIN;
    for (int i = 0; i < qp_grid_area(grid); i++) {
        gunichar *symbol = &symbols[kind_of(tile_grid, box, qp_grid_cell(grid, i))];
        n_used += *symbol == 0;
        *symbol = QP_NO_TERRAIN;
    }
    for (guint32 kind = FIRST_STACK_KIND; kind < n_kinds && n_used <= QP_MAX_TERRAINS; kind++) {
        if (symbols[kind] != 0)
            symbols[kind] =
                symbol_for(&self, stack_at(&self, (kind - FIRST_STACK_KIND) / 2), kind % 2 == 1);
    }
    if (n_used > QP_MAX_TERRAINS || qp_level_count(level, QP_SECTION_LEGEND) > QP_MAX_TERRAINS) {
        qp_xml_node_report(
            qp_tmx_sources_map(sources), qp_tmx_sources_problems(sources), &qp_limit_check,
            _("the map's stacks of tiles pass the limit of %d terrains"), QP_MAX_TERRAINS);
        return false;
    }

    QpBoard *board = qp_board_new(grid, QP_NO_TERRAIN);
    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        qp_board_set(board, cell, symbols[kind_of(tile_grid, box, cell)]);
        qp_board_set_height(board, cell, tile_grid->heights[index_of(tile_grid, box, cell)]);
    }
    qp_level_set_board(level, board);
    return true;
}
