/* Converts a level to a Tiled map and its tileset image. */
#include "formats/tiled/tmx.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "formats/image-file.h"
#include "formats/record-writer.h"
#include "formats/tiled/embedded-level.h"
#include "formats/tiled/item.h"
#include "formats/tiled/layout.h"
#include "formats/tiled/terrain-tile.h"
#include "formats/tiled/tileset-image.h"
#include "formats/xml-escape.h"
#include "model/cells.h"
#include "model/index.h"

#include <math.h>
#include <string.h>

enum {
    TILE_SIDE = 64,
    HEX_WIDTH = 56,
    PIECE_SIDE = 40,
};

typedef struct {
    const QpLevel *level;
    const QpIndex *index;
    QpTmxLayout layout;

    /* The tileset has a tile for each legend entry and then, unless the board is flat, each height.
     */
    guint n_terrain_tiles, n_height_tiles;
    guint n_columns, n_rows;
    QpRgbaImage *sheet;
    GString *out;
    guint n_objects;
    const char *campaign; /* or NULL */
    QpProblems *problems;
} Writer;

static const QpLegend *legend_at(const Writer *self, guint position)
{
    return qp_as_legend(qp_level_get(self->level, QP_SECTION_LEGEND, position));
}

static const QpTerrain *terrain_at(const Writer *self, guint position)
{
    return qp_as_terrain(
        qp_index_look_up(self->index, &qp_terrain_type, legend_at(self, position)->terrain));
}

static bool is_below_folder_of(const char *path, const char *file)
{
    g_autofree char *folder = file != NULL ? g_path_get_dirname(file) : NULL;
    return folder != NULL && qp_file_is_inside(path, folder);
}

/*
 * Loads a terrain's art. Returns NULL if there is none, or if it is unreadable or may be private.
 */
static QpRgbaImage *load_art(const Writer *self, const QpTerrain *terrain)
{
    const QpRecord *record = &terrain->named.record;
    g_autofree char *path =
        terrain->art != NULL ? qp_index_locate(self->index, record, terrain->art) : NULL;
    if (path == NULL || !qp_file_exists(path))
        return NULL;

    /* Resolve a dummy name, to find the folder of the file that defines the terrain. */
    g_autofree char *beside_terrain = qp_index_locate(self->index, record, "terrain");
    if (is_below_folder_of(path, beside_terrain) || is_below_folder_of(path, self->campaign))
        return qp_image_file_load(path, 4 * TILE_SIDE, NULL);
    qp_problems_add_for(self->problems, &qp_left_out_check, record,
                        _("\"%s\" is outside the folder of the level and its game, so the tile has "
                          "only its colour; the terrain keeps its art"),
                        terrain->art);
    return NULL;
}

/* Returns the top left pixel of a tile in the tileset's image. */
static QpCell tile_corner(const Writer *self, guint position)
{
    return (QpCell){(int)(position % self->n_columns) * self->layout.tile_width,
                    (int)(position / self->n_columns) * TILE_SIDE};
}

static void draw_tileset(const Writer *self)
{
    for (guint i = 0; i < self->n_terrain_tiles; i++) {
        const QpTerrain *terrain = terrain_at(self, i);
        g_autoptr(QpRgbaImage) art = terrain != NULL ? load_art(self, terrain) : NULL;
        if (terrain != NULL)
            qp_tmx_draw_terrain_tile(self->sheet, tile_corner(self, i), &self->layout, terrain,
                                     art);
    }
    for (guint i = 0; i < self->n_height_tiles; i++)
        qp_tmx_draw_height_tile(self->sheet, tile_corner(self, self->n_terrain_tiles + i),
                                &self->layout, (int)i + 1);
}

static void write_property(GString *out, const char *name, const char *type, const char *value)
{
    qp_xml_append_attribute(g_string_append(out, "    <property"), NULL, "name", name);
    if (type != NULL)
        qp_xml_append_attribute(out, NULL, "type", type);
    qp_xml_append_attribute(out, NULL, "value", value);
    g_string_append(out, "/>\n");
}

static void write_field(GString *out, const QpRecord *record, const QpField *field)
{
    g_autoptr(GString) value = g_string_new(NULL);
    const char *type = field->kind == QP_FIELD_INTEGER ? "int" : NULL;

    qp_record_format(record, field, value);
    write_property(out, field->name, field->kind == QP_FIELD_FLAG ? "bool" : type, value->str);
}

static void write_tileset(const Writer *self, const char *image)
{
    GString *out = self->out;

    g_string_append_printf(out,
                           " <tileset firstgid=\"1\" name=\"terrain\" tilewidth=\"%d\" "
                           "tileheight=\"%d\" tilecount=\"%u\" columns=\"%u\">\n  <image",
                           self->layout.tile_width, TILE_SIDE, self->n_columns * self->n_rows,
                           self->n_columns);
    qp_xml_append_attribute(out, NULL, "source", image);
    g_string_append_printf(out, " width=\"%u\" height=\"%u\"/>\n",
                           self->n_columns * (guint)self->layout.tile_width,
                           self->n_rows * TILE_SIDE);
    for (guint i = 0; i < self->n_terrain_tiles; i++) {
        const QpTerrain *terrain = terrain_at(self, i);
        QpCell corner = tile_corner(self, i);
        g_autoptr(QpRgbaImage) tile =
            qp_rgba_image_crop(self->sheet, corner.x, corner.y, self->layout.tile_width, TILE_SIDE);
        g_autofree char *checksum = qp_tmx_pixel_checksum(tile);
        g_string_append_printf(out, "  <tile id=\"%u\"", i);
        qp_xml_append_attribute(out, NULL, "type", legend_at(self, i)->terrain);
        g_string_append(out, ">\n   <properties>\n");
        for (const char *const *name = (const char *[]){"cost", "passable", NULL};
             terrain != NULL && *name != NULL; name++)
            write_field(out, &terrain->named.record,
                        qp_record_type_find_field(&qp_terrain_type, *name));
        write_property(out, QP_TMX_CHECKSUM_PROPERTY, NULL, checksum);
        write_field(out, &legend_at(self, i)->record,
                    qp_record_type_find_field(&qp_legend_type, QP_TMX_SYMBOL_PROPERTY));
        g_string_append(out, "   </properties>\n  </tile>\n");
    }
    for (guint i = 0; i < self->n_height_tiles; i++) {
        g_string_append_printf(out, "  <tile id=\"%u\" type=\"%s\">\n   <properties>\n",
                               self->n_terrain_tiles + i, QP_TMX_HEIGHT);
        write_property(out, QP_TMX_HEIGHT, "int", (char[]){(char)('1' + i), '\0'});
        g_string_append(out, "   </properties>\n  </tile>\n");
    }
    g_string_append(out, " </tileset>\n");
}

/* Writes a tile layer. `gids` has one for each cell. */
static void write_tile_layer(const Writer *self, int id, const char *name, const guint *gids)
{
    QpGrid grid = qp_level_grid(self->level);

    g_string_append_printf(
        self->out,
        " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">", id,
        name, grid.width, grid.height);
    for (int i = 0; i < qp_grid_area(grid); i++) {
        char digits[sizeof ",\n4294967295"];
        g_snprintf(digits, sizeof digits, "%s%s%u", i > 0 ? "," : "",
                   i % grid.width == 0 ? "\n" : "", gids[i]);
        g_string_append(self->out, digits);
    }
    g_string_append(self->out, "\n</data>\n </layer>\n");
}

static void write_terrain_layer(const Writer *self)
{
    QpGrid grid = qp_level_grid(self->level);
    g_autoptr(GHashTable) gids_by_symbol = g_hash_table_new(NULL, NULL);
    g_autofree guint *gids = g_new0(guint, qp_grid_area(grid));

    for (guint gid = self->n_terrain_tiles; gid > 0; gid--)
        g_hash_table_insert(gids_by_symbol, GUINT_TO_POINTER(legend_at(self, gid - 1)->symbol),
                            GUINT_TO_POINTER(gid));
    for (int i = 0; i < qp_grid_area(grid); i++) {
        gunichar symbol = qp_board_get(qp_level_board(self->level), qp_grid_cell(grid, i));
        gids[i] = GPOINTER_TO_UINT(g_hash_table_lookup(gids_by_symbol, GUINT_TO_POINTER(symbol)));
    }
    write_tile_layer(self, 1, "Terrain", gids);
}

static void write_height_layer(const Writer *self)
{
    QpGrid grid = qp_level_grid(self->level);
    g_autofree guint *gids = g_new0(guint, qp_grid_area(grid));

    for (int i = 0; i < qp_grid_area(grid); i++) {
        int height = qp_board_height(qp_level_board(self->level), qp_grid_cell(grid, i));
        gids[i] = height > 0 ? self->n_terrain_tiles + (guint)height : 0;
    }
    write_tile_layer(self, 4, "Heights", gids);
}

static void write_skill_refs(GString *out, const QpRecord *unit, const QpRecordType *type)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (guint i = 0; i < qp_record_n_children(unit); i++) {
        const QpRecord *skill_ref = unit->children->pdata[i];
        if (skill_ref->type != type)
            continue;
        qp_record_format(skill_ref, &type->fields[0],
                         words->len > 0 ? g_string_append_c(words, ' ') : words);
        if (qp_record_has(skill_ref, &type->fields[1]))
            qp_record_format(skill_ref, &type->fields[1], g_string_append_c(words, '#'));
    }
    if (words->len > 0)
        write_property(out, type->element, NULL, words->str);
}

static void write_translated_names(GString *out, const QpRecord *record)
{
    for (guint i = 0; i < qp_record_n_translations(record); i++) {
        const QpTranslation *translation = record->translations->pdata[i];
        g_autofree char *property = g_strconcat("name.", translation->language, NULL);
        if (translation->name != NULL && !translation->outdated)
            write_property(out, property, NULL, translation->name);
    }
}

/* Writes a piece as a circle on one cell, or one run of a zone's cells as a rectangle. */
static void write_object(Writer *self, const QpRecord *record, QpCell first, int length)
{
    bool is_zone = qp_as_zone(record) != NULL;
    QpPoint centre = qp_tmx_centre_of(&self->layout, first);
    int width = is_zone ? length * self->layout.tile_width : PIECE_SIDE;
    int height =
        is_zone ? (TILE_SIDE + (self->layout.hex_side > 0 ? self->layout.hex_side : TILE_SIDE)) / 2
                : PIECE_SIDE;
    const char *name = qp_as_unit(record) != NULL ? qp_as_unit(record)->card : qp_record_id(record);

    g_string_append_printf(self->out, "  <object id=\"%u\"", ++self->n_objects);
    if (name != NULL)
        qp_xml_append_attribute(self->out, NULL, "name", name);
    g_string_append_printf(
        self->out,
        " type=\"%s\" x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\">\n   <properties>\n",
        record->type->element, centre.x - (is_zone ? self->layout.tile_width : width) / 2.0,
        centre.y - height / 2.0, width, height);
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        bool is_elsewhere =
            field->kind == QP_FIELD_CELL || field->kind == QP_FIELD_CELLS ||
            (qp_field_holds_string(field) && qp_record_string(record, field) == name);
        if (!is_elsewhere && qp_record_has(record, field))
            write_field(self->out, record, field);
    }
    write_translated_names(self->out, record);
    write_skill_refs(self->out, record, &qp_knows_type);
    write_skill_refs(self->out, record, &qp_status_type);
    g_string_append_printf(self->out, "   </properties>\n%s  </object>\n",
                           is_zone ? "" : "   <ellipse/>\n");
}

static void write_zone(Writer *self, const QpZone *zone)
{
    g_autoptr(GArray) cells = qp_cells_expand(zone->cells, qp_level_grid(self->level));

    for (guint i = 0, length = 1; i < cells->len; i += length) {
        QpCell first = g_array_index(cells, QpCell, i);
        for (length = 1;
             i + length < cells->len && qp_cell_equal(g_array_index(cells, QpCell, i + length),
                                                      (QpCell){first.x + (int)length, first.y});)
            length++;
        write_object(self, &zone->named.record, first, (int)length);
    }
}

static void write_objects(Writer *self, QpSection section, int id, const char *name,
                          const char *colour)
{
    g_string_append_printf(self->out, " <objectgroup id=\"%d\" name=\"%s\" color=\"%s\">\n", id,
                           name, colour);
    for (guint i = 0; i < qp_level_count(self->level, section); i++) {
        const QpRecord *record = qp_level_get(self->level, section, i);
        if (qp_as_placed(record) != NULL)
            write_object(self, record, qp_as_placed(record)->at, 1);
        else if (qp_as_zone(record) != NULL)
            write_zone(self, qp_as_zone(record));
    }
    g_string_append(self->out, " </objectgroup>\n");
}

static void write_embedded_level(const Writer *self, const char *folder)
{
    g_autofree char *xml = qp_tmx_write_embedded_level(self->level, folder);

    write_property(g_string_append(self->out, " <properties>\n"), QP_TMX_LEVEL_PROPERTY, NULL, xml);
    g_string_append(self->out, " </properties>\n");
}

static GBytes *write_map(Writer *self, const char *folder, const char *image)
{
    bool is_hex = self->layout.orientation == QP_TMX_HEXAGONAL;
    bool has_heights = self->n_height_tiles > 0;

    self->out = g_string_new(NULL);
    write_embedded_level(self, folder);
    write_tileset(self, image);
    write_terrain_layer(self);
    if (has_heights)
        write_height_layer(self);
    write_objects(self, QP_SECTION_SCENARIO, 2, "Goals and zones", "#e0a800");
    write_objects(self, QP_SECTION_PIECES, 3, "Pieces", "#3577dc");

    g_autofree char *stagger =
        is_hex ? g_strdup_printf(" hexsidelength=\"%d\" staggeraxis=\"y\" staggerindex=\"odd\"",
                                 self->layout.hex_side)
               : g_strdup("");
    g_autofree char *head = g_strdup_printf(
        QP_XML_DECLARATION
        "<map version=\"1.8\" orientation=\"%s\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" "
        "tileheight=\"%d\" infinite=\"0\"%s nextlayerid=\"%d\" nextobjectid=\"%u\">\n",
        is_hex ? "hexagonal" : "orthogonal", self->layout.width, self->layout.height,
        self->layout.tile_width, TILE_SIDE, stagger, has_heights ? 5 : 4, self->n_objects + 1);
    return g_string_free_to_bytes(g_string_append(g_string_prepend(self->out, head), "</map>\n"));
}

void qp_tmx_export(const QpLevel *level, const char *campaign, const char *path, QpOutput *output,
                   QpProblems *problems)
{
    QpGrid grid = qp_level_grid(level);
    bool is_hex = grid.kind == QP_GRID_HEX;
    g_autoptr(QpIndex) index = qp_index_new(level);
    Writer self = {level,
                   index,
                   {is_hex ? QP_TMX_HEXAGONAL : QP_TMX_ORTHOGONAL, grid.width, grid.height,
                    is_hex ? HEX_WIDTH : TILE_SIDE, TILE_SIDE, is_hex ? TILE_SIDE / 2 : 0},
                   qp_level_count(level, QP_SECTION_LEGEND),
                   qp_board_is_flat(qp_level_board(level)) ? 0 : QP_MAX_HEIGHT,
                   .campaign = campaign,
                   .problems = problems};
    guint n_tiles = MAX(self.n_terrain_tiles + self.n_height_tiles, 1);

    self.n_columns = (guint)ceil(sqrt(n_tiles));
    self.n_rows = (n_tiles + self.n_columns - 1) / self.n_columns;

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = qp_file_stem(path);
    g_autofree char *image = g_strconcat(name, ".tileset.png", NULL);
    g_autoptr(QpRgbaImage) sheet = qp_rgba_image_new((int)self.n_columns * self.layout.tile_width,
                                                     (int)self.n_rows * TILE_SIDE);
    self.sheet = sheet;
    draw_tileset(&self);

    g_autoptr(GBytes) map = write_map(&self, folder, image);
    qp_output_add(output, path, map);
    qp_tmx_add_tileset_image(output, path, image, sheet);
}
