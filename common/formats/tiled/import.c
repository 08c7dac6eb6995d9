/* Converts a Tiled map to a level. */
#include "formats/tiled/tmx.h"

#include "base/file.h"
#include "base/i18n.h"
#include "formats/tiled/embedded-level.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/terrains.h"
#include "formats/xml-stream.h"
#include "model/game-type.h"

#include <string.h>

bool qp_file_is_tiled_map(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (dot != NULL && g_ascii_strcasecmp(dot, ".tmx") == 0)
        return true;

    /* Look only inside an ordinary file, since a pipe can be read only once. */
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qp_file_read_start(path) : NULL;
    g_autofree char *root = bytes != NULL ? qp_xml_root_name(bytes) : NULL;
    return g_strcmp0(root, "map") == 0;
}

static QpLevel *new_level(const char *path)
{
    g_autofree char *title = qp_file_stem(path);
    QpRecord *attributes = qp_record_new(&qp_level_type);

    qp_record_set_plain_text(attributes, "title", title);
    return qp_level_new((QpLevelAttributes *)attributes,
                        (QpBoardAttributes *)qp_record_new(&qp_board_attributes_type),
                        qp_board_new((QpGrid){QP_GRID_SQUARE, 1, 1}, QP_NO_TERRAIN));
}

/* Chooses the rules by the first of these pieces that the level has. */
static const char *guess_rules(const QpLevel *level)
{
    static const struct {
        const char *element, *rules;
    } signs[] = {{"unit", "tactics"},
                 {"pusher", "crates"},
                 {"disc", "reversi"},
                 {"block", "blocks"},
                 {"crate", "crates"}};

    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        const QpRecordType *type = qp_record_type_find_child(&qp_level_type, signs[i].element);
        if (qp_level_find(level, type, NULL) != NULL)
            return signs[i].rules;
    }
    return signs[0].rules;
}

static void finish_attributes(QpTmxSources *sources, QpLevel *level, const char *rules)
{
    const QpXmlNode *map = qp_tmx_sources_map(sources);
    QpLevelAttributes *attributes =
        (QpLevelAttributes *)qp_record_copy(&qp_level_attributes(level)->record);
    const char *stated = qp_tmx_property(map, "rules");
    const QpGameType *game_type = stated != NULL ? qp_game_type_find(stated, NULL) : NULL;

    qp_tmx_apply_properties(
        sources, map, &attributes->record,
        (const char *[]){QP_TMX_LEVEL_PROPERTY, game_type != NULL ? "rules" : NULL, NULL});
    if (qp_tmx_class_of(map) != NULL)
        qp_tmx_warn_of_defaults(sources, map, qp_tmx_class_of(map));
    rules = rules == NULL && game_type != NULL ? game_type->id : rules;
    if (rules != NULL || attributes->rules == NULL)
        qp_record_set_string(&attributes->rules, rules != NULL ? rules : guess_rules(level));
    qp_level_set_attributes(level, attributes);
}

/*
 * Returns the board's extent. An infinite map is as large as what is painted. A finite one keeps
 * its size, and grows to hold layers with offsets.
 */
static QpBox find_extent(const QpTmxLayout *layout, const QpTmxTileGrid *tile_grid)
{
    QpBox box = QP_EMPTY_BOX;
    gsize i = 0;

    if (!layout->is_infinite)
        box = qp_tmx_include_tiles(layout, box,
                                   (QpBox){{0, 0}, {layout->width - 1, layout->height - 1}});
    for (QpCell cell = tile_grid->box.min; cell.y <= tile_grid->box.max.y; cell.y++) {
        for (cell.x = tile_grid->box.min.x; cell.x <= tile_grid->box.max.x; cell.x++, i++) {
            if (tile_grid->cells[i] != 0 || tile_grid->flags[i] != 0)
                box = qp_box_include(box, cell);
        }
    }
    if (qp_tmx_grid_kind(layout) == QP_GRID_HEX)
        box.min.y &= ~1;
    return qp_box_area(box) > 0 ? box : tile_grid->box;
}

static QpLevel *read_map(QpTmxSources *sources, const char *path, QpTmxImportOptions options,
                         QpProblems *problems)
{
    const QpXmlNode *map = qp_tmx_sources_map(sources);
    if (!g_str_equal(map->name, "map")) {
        qp_xml_node_report(map, problems, &qp_not_a_level_check,
                           _("the root is <%s>, but that of a Tiled map is <map>"), map->name);
        return NULL;
    }

    QpTmxLayout layout = qp_tmx_layout_read(map, problems);
    g_autoptr(GArray) layers = qp_tmx_list_layers(sources);
    g_autoptr(QpTmxTileGrid) tile_grid =
        problems->errors == 0 ? qp_tmx_tile_grid_new(sources, &layout, layers) : NULL;
    if (tile_grid == NULL)
        return NULL;

    QpBox box = find_extent(&layout, tile_grid);
    g_autoptr(QpLevel) level = qp_tmx_read_embedded_level(sources, path, options.destination);
    level = level != NULL ? level : new_level(path);

    g_autoptr(GPtrArray) records = qp_tmx_place_objects(sources, &layout, tile_grid, box);
    if (records == NULL || !qp_tmx_make_board(sources, &layout, tile_grid, box, level, options))
        return NULL;
    qp_tmx_replace_records(sources, level, records);
    if (layout.orientation == QP_TMX_OBLIQUE)
        qp_tmx_warn_left_out(sources, map, _("the skew of the map is left out"));
    if (tile_grid->stacks->len == 1 && tile_grid->piece_tiles->len == 0)
        qp_tmx_warn_left_out(sources, map,
                             _("the map has no tiles, so the board has no ground yet"));
    finish_attributes(sources, level, options.rules);
    return problems->errors == 0 ? g_steal_pointer(&level) : NULL;
}

QpLevel *qp_tmx_read(GBytes *bytes, const char *path, QpTmxImportOptions options,
                     QpProblems *problems)
{
    g_autoptr(QpProblems) own = qp_problems_new();
    g_autoptr(QpTmxSources) sources = qp_tmx_sources_new(bytes, path, own);
    QpLevel *level = sources != NULL ? read_map(sources, path, options, own) : NULL;

    qp_problems_sort_by_line(own);
    qp_problems_append(problems, own, NULL);
    return level;
}
