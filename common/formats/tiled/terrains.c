#include "formats/tiled/terrains.h"

#include "base/bounds.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/tiled/art.h"
#include "model/index.h"

enum {
    DIGEST_LENGTH = 12,
    FIRST_IDEOGRAPH = 0x4e00, /* 20,000 letters in a row */
};

static const char *const exported[] = {"symbol", NULL};

typedef struct {
    QpTmxSources *sources;
    const QpTmxLayout *layout;
    const GArray *stacks;
    QpLevel *level;
    const QpIndex *index; /* of what the level had before */
    QpTmxOrder order;
    GHashTable *n_uses; /* id → how often it has been wanted */
    guint n_symbols;
} Maker;

static gunichar next_symbol(Maker *self)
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

static char *next_id(Maker *self, const char *wanted)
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

static void add_art(Maker *self, QpTerrain *terrain, guint32 stack)
{
    GBytes *image = qp_tmx_draw_stack(self->sources, self->layout, self->stacks, stack);
    if (image == NULL)
        return;

    /* Named by content, it is shared between maps and never replaces other art. */
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, image);
    g_autofree char *stem = g_strdup_printf("tile-%.*s", DIGEST_LENGTH, digest);
    g_autofree char *folder = qp_file_beside(self->order.destination, "art");
    g_autofree char *path = qp_file_spare_path(folder, stem, ".png", image);
    g_autofree char *name = g_path_get_basename(path);
    char *href = g_strconcat("art/", name, NULL);
    qp_record_set_string(&terrain->art, href);
    g_hash_table_insert(self->order.images, href, image);
}

static gunichar add_terrain(Maker *self, guint32 stack, QpTmxTile top, guint32 gid)
{
    const char *class = qp_tmx_class_of(top.tile);
    g_autofree char *plain = g_strdup_printf("tile-%u", gid & ~QP_TMX_FLIPS);
    g_autofree char *wanted = qp_text_as_id(class, plain);
    g_autofree char *id = next_id(self, wanted);
    QpTerrain *terrain = (QpTerrain *)qp_record_new(&qp_terrain_type);
    QpLegend *legend = (QpLegend *)qp_record_new(&qp_legend_type);
    const QpTerrain *namesake =
        qp_as_terrain(qp_index_look_up(self->index, &qp_terrain_type, wanted));

    qp_record_set_string(&terrain->named.id, id);
    terrain->passable =
        namesake != NULL ? namesake->passable : g_ascii_strcasecmp(wanted, "wall") != 0;
    if (class != NULL && !g_str_equal(class, id))
        qp_record_set_plain_text(&terrain->named.record, "name", class);
    qp_tmx_apply_properties(self->sources, top.tile, &terrain->named.record, exported);
    add_art(self, terrain, stack);
    legend->symbol = next_symbol(self);
    qp_record_set_string(&legend->terrain, id);
    qp_level_append(self->level, &terrain->named.record);
    qp_level_append(self->level, &legend->record);
    return legend->symbol;
}

static bool has_lost_art(const Maker *self, const QpRecord *terrain)
{
    const char *art = terrain->file == NULL ? qp_record_art(terrain) : NULL;
    g_autofree char *path = art != NULL ? qp_index_locate(self->index, terrain, art) : NULL;
    g_autofree char *plain = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    return plain != NULL && !g_file_test(plain, G_FILE_TEST_IS_REGULAR);
}

/* What was changed in Tiled is taken over, unless the terrain is a library's. */
static void update_terrain(Maker *self, const QpRecord *terrain, const QpXmlNode *tile,
                           guint32 stack)
{
    g_autoptr(QpRecord) changed = qp_record_copy(terrain);

    if (has_lost_art(self, terrain)) {
        qp_tmx_leave_out(self->sources, tile,
                         _("the art of \"%s\" is not found, so its tile stands in for it"),
                         qp_record_id(terrain));
        add_art(self, (QpTerrain *)changed, stack);
    }
    qp_tmx_apply_properties(self->sources, tile, changed, exported);
    if (qp_record_equal(changed, terrain))
        return;
    for (guint i = 0; i < qp_level_count(self->level, QP_SECTION_DEFINITIONS); i++) {
        if (qp_level_get(self->level, QP_SECTION_DEFINITIONS, i) == terrain)
            qp_level_replace(self->level, i, qp_record_ref(changed));
    }
    if (terrain->file != NULL)
        qp_tmx_leave_out(self->sources, tile,
                         _("the changes to \"%s\" are left out, since a library defines it"),
                         qp_record_id(terrain));
}

/* A lone tile that we exported goes back to its symbol, however it is flipped. */
static gunichar symbol_for(Maker *self, guint32 number)
{
    QpTmxStack stack = g_array_index(self->stacks, QpTmxStack, number);
    QpTmxTile top = qp_tmx_tile(self->sources, qp_tmx_sources_map(self->sources), stack.gid);
    const char *symbol = qp_tmx_property(top.tile, "symbol");
    const QpLegend *legend = symbol != NULL && stack.below == 0
                                 ? qp_index_legend(self->index, g_utf8_get_char(symbol))
                                 : NULL;
    if (legend == NULL || g_strcmp0(legend->terrain, qp_tmx_class_of(top.tile)) != 0)
        return add_terrain(self, number, top, stack.gid);

    const QpRecord *terrain = qp_index_look_up(self->index, &qp_terrain_type, legend->terrain);
    if (terrain != NULL)
        update_terrain(self, terrain, top.tile, number);
    return legend->symbol;
}

bool qp_tmx_make_board(QpTmxSources *sources, const QpTmxLayout *layout, const QpTmxGround *ground,
                       QpBox box, QpLevel *level, QpTmxOrder order)
{
    g_autofree gunichar *symbols = g_new0(gunichar, ground->stacks->len);
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GHashTable) n_uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Maker self = {sources, layout, ground->stacks, level, index, order, n_uses};
    int n_stacks = 0;

    symbols[0] = QP_NO_GROUND;
    for (gsize i = 0; i < qp_box_area(ground->box); i++) {
        n_stacks += symbols[ground->cells[i]] == 0;
        symbols[ground->cells[i]] = QP_NO_GROUND;
    }
    for (guint32 stack = 1; stack < ground->stacks->len && n_stacks <= QP_MAX_TERRAINS; stack++)
        symbols[stack] = symbols[stack] != 0 ? symbol_for(&self, stack) : 0;
    if (n_stacks > QP_MAX_TERRAINS || qp_level_count(level, QP_SECTION_LEGEND) > QP_MAX_TERRAINS) {
        qp_xml_node_report(
            qp_tmx_sources_map(sources), qp_tmx_sources_problems(sources), QP_CHECK_LIMIT,
            _("the map's stacks of tiles pass the limit of %d terrains"), QP_MAX_TERRAINS);
        return false;
    }

    QpGrid grid = {qp_tmx_grid_kind(layout), qp_box_width(box), qp_box_height(box)};
    QpBoard *board = qp_board_new(grid, QP_NO_GROUND);
    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        qp_board_set(board, cell,
                     symbols[ground->cells[qp_box_index(
                         ground->box, (QpCell){cell.x + box.min.x, cell.y + box.min.y})]]);
    }
    qp_level_set_board(level, board);
    return true;
}
