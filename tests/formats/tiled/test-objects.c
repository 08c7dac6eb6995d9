/* Where the objects of a Tiled map land, and what classes make of objects and tiles. */
#include "document/tiled-import.h"
#include "games/crates/pieces.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/tiled-maps.h"

#include <math.h>

#define CRATE_AT(x, y) "<object type='crate' x='" #x "' y='" #y "'><point/></object>"

enum {
    SIDE = 12, /* of the random maps, in tiles */
    N_RANDOM_MAPS = 40,
};

typedef struct {
    const char *orientation;
    int width, height, hex_side; /* of a tile */
    bool staggers_columns;
} Tiling;

/*
 * Writes a tileset in which each tile fills the shape of its cell, and its green value is its
 * number.
 */
static void put_numbered_sheet(Tiling tiling)
{
    g_autoptr(QpRgbaImage) sheet = qp_rgba_image_new(tiling.width, SIDE * SIDE * tiling.height);
    double flat =
        (double)tiling.hex_side / (tiling.staggers_columns ? tiling.width : tiling.height);
    guint8 *pixel = sheet->pixels;

    flat = g_str_equal(tiling.orientation, "orthogonal") ? 1 : flat;
    for (int i = 0; i < SIDE * SIDE * tiling.width * tiling.height; i++, pixel += 4) {
        QpCell at = {i % tiling.width, i / tiling.width % tiling.height};
        double x = fabs((2.0 * at.x + 1) / tiling.width - 1);
        double y = fabs((2.0 * at.y + 1) / tiling.height - 1);
        pixel[1] = (guint8)(i / (tiling.width * tiling.height));
        pixel[3] =
            (tiling.staggers_columns ? x + (1 - flat) * y : y + (1 - flat) * x) <= 1 ? 255 : 0;
    }
    put_image("numbered.png", sheet);
}

static int pick(GRand *random, int least, int most)
{
    return g_rand_int_range(random, least, most + 1);
}

/*
 * Appends one crate: a rectangle, or a tile object that is shorter than a tile and so stands on its
 * centre.
 */
static void append_random_object(GString *body, GRand *random, Tiling tiling)
{
    static const char *const anchors[] = {"unspecified", "topleft",    "top",   "topright",
                                          "left",        "center",     "right", "bottomleft",
                                          "bottom",      "bottomright"};
    static const guint32 gids[] = {0, 1000, 0x80000000 + 1000, 0x40000000 + 1000};
    const char *anchor = anchors[pick(random, 0, G_N_ELEMENTS(anchors) - 1)];
    guint32 gid = gids[pick(random, 0, G_N_ELEMENTS(gids) - 1)];
    int numbers[9];

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        numbers[i] = pick(random, 0, 20);
    g_string_append_printf(body,
                           "<tileset firstgid='1000' tilewidth='16' tileheight='16' "
                           "objectalignment='%s'><tileoffset x='%d' y='%d'/><image "
                           "source='sheet.png'/></tileset>",
                           anchor, numbers[0] - 10, numbers[1] - 10);
    g_string_append_printf(body,
                           "<objectgroup name='object' offsetx='%d' offsety='%d'><object "
                           "type='crate' gid='%u' x='%d' y='%d' width='%d' height='%d' "
                           "rotation='%d'/></objectgroup>",
                           2 * numbers[2], 2 * numbers[3], gid, 4 * tiling.width + 3 * numbers[4],
                           4 * tiling.height + 3 * numbers[5], 10 + 2 * numbers[6], 10 + numbers[7],
                           18 * numbers[8]);
}

static QpLevel *import_random_map(GRand *random)
{
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    Tiling tiling = {orientations[pick(random, 0, 3)]};
    g_autoptr(GString) body = g_string_new(NULL);

    tiling.width = pick(random, 30, 56);
    tiling.height = pick(random, 30, 56);
    tiling.hex_side = g_str_equal(tiling.orientation, "hexagonal") ? pick(random, 5, 25) : 0;
    tiling.staggers_columns = g_rand_boolean(random);

    /* Before 1.10.1, Tiled draws columns with an odd side length off its own grid. */
    tiling.hex_side -= tiling.staggers_columns ? tiling.hex_side % 2 : 0;
    put_numbered_sheet(tiling);

    g_autofree char *attributes = g_strdup_printf(
        "orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='%d' hexsidelength='%d' "
        "staggeraxis='%s' staggerindex='%s'",
        tiling.orientation, SIDE, SIDE, tiling.width, tiling.height, tiling.hex_side,
        tiling.staggers_columns ? "x" : "y", g_rand_boolean(random) ? "odd" : "even");
    g_string_printf(body,
                    "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image "
                    "source='numbered.png'/></tileset><layer name='ground' offsetx='%d' "
                    "width='%d' height='%d'><data encoding='csv'>1",
                    tiling.width, tiling.height, 25 * pick(random, 0, 1), SIDE, SIDE);
    for (int gid = 2; gid <= SIDE * SIDE; gid++)
        g_string_append_printf(body, ",%d", gid);
    append_random_object(g_string_append(body, "</data></layer>"), random, tiling);
    g_test_message("%s %s", attributes, strstr(body->str, "</layer>"));

    g_autofree char *map = g_strdup_printf("<map %s>%s</map>", attributes, body->str);
    g_autofree char *path = scratch_path("map.tmx");
    g_autoptr(QpProblems) problems = qp_problems_new();
    put("map.tmx", map);
    return qp_import_tiled_map(path, NULL, NULL, NULL, problems);
}

/*
 * Returns the number of the tile that Tiled has drawn under the object's middle, or -1 near an
 * edge.
 */
static int tile_shown_under_object(void)
{
    g_autoptr(QpRgbaImage) object = get_image("object.png");
    g_autoptr(QpRgbaImage) ground = get_image("ground.png");
    QpGrid size = {.width = object->width, .height = object->height};
    const guint8 *pixels = object->pixels;
    QpBox box = QP_EMPTY_BOX;
    int number = -1;

    for (int i = 0; i < qp_grid_area(size); i++)
        box = pixels[4 * i + 3] > 0 ? qp_box_include(box, qp_grid_cell(size, i)) : box;
    for (int i = 0; i < 4; i++) {
        QpPoint at = {(box.min.x + box.max.x) / 2.0 + (i & 1 ? 2.5 : -2),
                      (box.min.y + box.max.y) / 2.0 + (i & 2 ? 2.5 : -2)};
        const guint8 *pixel = pixel_at(ground, (QpPoint){CLAMP(at.x / size.width, 0, 0.999),
                                                         CLAMP(at.y / size.height, 0, 0.999)});
        if (pixel[3] < 255 || (i > 0 && pixel[1] != number))
            return -1;
        number = pixel[1];
    }
    return number;
}

static void test_objects_land_where_tiled_draws_them(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int n_compared = 0;

    put_sheet(16, 16);
    for (int i = 0; i < N_RANDOM_MAPS; i++) {
        g_autoptr(QpLevel) level = import_random_map(random);
        if (!run_tiled("tmxrasterizer --hide-layer ground map.tmx object.png") ||
            !run_tiled("tmxrasterizer --no-smoothing --hide-layer object map.tmx ground.png"))
            return;

        int number = tile_shown_under_object();
        if (number < 0)
            continue;

        g_autofree char *id = g_strdup_printf("tile-%d", number + 1);
        QpCell at = qp_as_placed(qp_level_find(level, &qp_crate_type, NULL))->at;
        g_assert_cmpstr(qp_level_terrain_at(level, at)->named.id, ==, id);
        n_compared++;
    }
    g_assert_cmpint(n_compared, >, N_RANDOM_MAPS / 2);
}

static void test_odd_sizes_are_halved_in_whole_pixels(void)
{
    assert_holds(import("orientation='hexagonal' width='40' height='10' tilewidth='55' "
                        "tileheight='64' hexsidelength='32' staggeraxis='y' staggerindex='odd'",
                        "<objectgroup>" CRATE_AT(108, 80) CRATE_AT(1134, 272) CRATE_AT(2079, 416)
                            CRATE_AT(2160, 464) "</objectgroup>",
                        NULL),
                 "at=\"1,1\"|at=\"20,5\"|at=\"38,8\"|at=\"39,9\"");

    /* With these sizes, rows are 48 pixels apart until Tiled 1.10.0, and 49 from then on. */
    for (int patch = 0; patch <= 1; patch++) {
        g_autofree char *map = g_strdup_printf(
            "tiledversion='1.10.%d' orientation='hexagonal' width='1' height='99' tilewidth='56' "
            "tileheight='65' hexsidelength='33' staggeraxis='y' staggerindex='odd'",
            patch);
        assert_holds(import(map, "<objectgroup>" CRATE_AT(28, 4736) "</objectgroup>", NULL),
                     patch == 0 ? "at=\"0,98\"" : "at=\"0,96\"");
    }
}

static void test_a_picture_stands_on_its_foot(void)
{
    put("hero.tsx",
        "<tileset tilewidth='64' tileheight='64'><tileoffset x='-16' y='0'/></tileset>");
    put("hero.tx", "<template><tileset firstgid='1' source='hero.tsx'/><object type='goal' gid='1' "
                   "width='128' height='128'/></template>");
    assert_holds(import(SQUARE "width='6' height='6'",
                        "<tileset firstgid='2' source='hero.tsx'/><objectgroup>"
                        "<object type='crate' gid='2' x='64' y='96' width='64' height='64'/>"
                        "<object type='pusher' gid='2' x='0' y='128'/>"
                        "<object template='hero.tx' x='112' y='192'/></objectgroup>",
                        NULL),
                 "<crate at=\"2,2\"/>|<pusher at=\"0,3\"/>|<goal at=\"4,5\"/>");

    /*
     * This offset compensates for empty space below the art, and would put the foot on the cell's
     * corner.
     */
    assert_holds(
        import("orientation='isometric' tilewidth='64' tileheight='32' width='3' height='3'",
               "<tileset firstgid='1' tilewidth='64' tileheight='64'><tileoffset x='0' "
               "y='16'/></tileset><objectgroup><object type='crate' gid='1' x='64' "
               "y='32'/></objectgroup>",
               NULL),
        "<crate at=\"1,0\"/>");
    assert_holds(import("orientation='oblique' skewx='32' tilewidth='32' tileheight='32' width='4' "
                        "height='3'",
                        "<objectgroup offsety='32'>" CRATE_AT(80, 16) "</objectgroup>", NULL),
                 "<crate at=\"1,1\"/>");
}

static void test_tiles_of_a_piece_class_become_pieces(void)
{
    static const char tiles[] =
        "<tileset firstgid='1'><tile id='1' type='pusher'/><tile id='2' class='Crate'><objectgroup>"
        "<object width='32' height='32'/></objectgroup></tile><tile id='3' type='goal'/></tileset>";
    g_autofree char *over = g_strconcat(tiles, CSV("1,1,1,1") CSV("2,3,4,4") CSV("0,0,0,3"), NULL);
    g_autofree char *alone = g_strconcat(tiles, CSV("2,3,4,0"), NULL);

    assert_holds(import(SQUARE "width='4' height='1'", over, NULL),
                 "rules=\"crates\"|<row>....</row>|<pusher at=\"0,0\"/>\n  <crate at=\"1,0\"/>\n  "
                 "<crate at=\"3,0\"/>\n  <goal at=\"2,0\"/>\n  <goal at=\"3,0\"/>");
    assert_holds(import(SQUARE "width='4' height='1'", alone, ""),
                 "<terrain id=\"floor\"/>|<row>..._</row>|<crate at=\"1,0\"/>");
}

static void test_classes_and_properties_are_inherited(void)
{
    static const char *const parts[] = {
        "<tileset firstgid='1'/><tileset firstgid='5' class='unit'>",
        "<tile id='0'>",
        PROPERTY("card", "silver"),
        "</tile></tileset>",
        "<layer class='Mud'>",
        PROPERTY("cost", "3"),
        "<data encoding='csv'>1,1,0</data></layer>",
        CSV("0,2,2"),
        "<group>",
        PROPERTY("side", "red team"),
        CSV("5,0,0"),
        "<objectgroup class='UNIT'><object name='fighter' x='40'/></objectgroup></group>",
        "<layer name='exit' class='zone' visible='0'><data encoding='csv'>0,1,1</data></layer>",
        NULL};
    g_autofree char *body = g_strjoinv("", (char **)parts);

    assert_holds(import(SQUARE "width='3' height='1'", body, NULL),
                 "<terrain id=\"Mud\" cost=\"3\"/>|<terrain id=\"Mud-2\" name=\"Mud\" cost=\"3\"/>|"
                 "<terrain id=\"tile-2\"/>|<unit at=\"0,0\" card=\"silver\" side=\"red-team\"/>|"
                 "<unit at=\"1,0\" card=\"fighter\" side=\"red-team\"/>|"
                 "<zone id=\"exit\" cells=\"1,0..2,0\"/>");
}

static void test_missing_defaults_of_a_class_are_pointed_out(void)
{
    static const char bare[] = "<tileset firstgid='1'><tile id='0' type='Swamp'/></tileset>"
                               "<layer><data encoding='csv'>1</data></layer>"
                               "<objectgroup><object type='unit' name='silver'/></objectgroup>";
    g_autofree char *stated =
        g_strconcat(SQUARE_TILES, CSV("1"), "<objectgroup><object type='unit' name='silver'>",
                    PROPERTY("side", "red"), "</object></objectgroup>", NULL);

    put_sheet(32, 32);
    qp_level_free(import(SQUARE "width='1' height='1'", bare,
                         "values of the class \"Swamp\"|default values of the class \"unit\""));
    qp_level_free(import(SQUARE "width='1' height='1'", stated, ""));
    put("game.tiled-project", "{}");
    qp_level_free(import(SQUARE "width='1' height='1'", stated,
                         "values of the class \"deep mud\"|default values of the class \"unit\""));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(objects_land_where_tiled_draws_them);
    ADD_TEST(odd_sizes_are_halved_in_whole_pixels);
    ADD_TEST(a_picture_stands_on_its_foot);
    ADD_TEST(tiles_of_a_piece_class_become_pieces);
    ADD_TEST(classes_and_properties_are_inherited);
    ADD_TEST(missing_defaults_of_a_class_are_pointed_out);
    return g_test_run();
}
