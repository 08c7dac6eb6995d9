/* Tiled maps, their layers and their art, against what the real Tiled draws. */
#include "formats/tiled/layout.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/tiled-maps.h"

#include <gio/gio.h>
#include <math.h>
#include <zstd.h>

static char *packed_layer(const char *compression, const guint32 *gids, gsize size)
{
    gsize length = size + 1024;
    g_autofree guint8 *packed = g_malloc(length);
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(
        *compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);

    if (*compression == '\0')
        memcpy(packed, gids, length = size);
    else if (g_str_equal(compression, "zstd"))
        length = ZSTD_compress(packed, length, gids, size, 1);
    else
        g_converter_convert(G_CONVERTER(zlib), gids, size, packed, length, G_CONVERTER_INPUT_AT_END,
                            &(gsize){0}, &length, NULL);

    g_autofree char *text = g_base64_encode(packed, length);
    return g_strdup_printf(SQUARE_TILES
                           "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>",
                           compression, text);
}

static void test_every_encoding_gives_the_same_terrain(void)
{
    static const char expected[] =
        "<terrain id=\"deep-mud\" name=\"deep mud\" cost=\"3\" art=\"art/tile-|"
        "<terrain id=\"wall\" passable=\"false\" art=|<row>.,</row>\n    <row>_.</row>";
    const guint32 gids[] = {GUINT32_TO_LE(1), GUINT32_TO_LE(2), 0, GUINT32_TO_LE(1)};

    put_sheet(32, 32);
    assert_holds(import(SQUARE "width='2' height='2'", SQUARE_TILES CSV("1,2,\r\n0, 1\n"), ""),
                 expected);
    assert_holds(
        import(
            SQUARE "width='2' height='2'",
            SQUARE_TILES
            "<layer><data> <tile gid='1'/> <tile gid='2'/><tile/><tile gid='1'/> </data></layer>",
            ""),
        expected);
    for (const char *const *compression = (const char *[]){"", "gzip", "zlib", "zstd", NULL};
         *compression != NULL; compression++) {
        g_autofree char *layer = packed_layer(*compression, gids, sizeof gids);
        assert_holds(import(SQUARE "width='2' height='2'", layer, ""), expected);
    }
}

static void test_stacks_groups_and_chunks_are_flattened(void)
{
    put_sheet(32, 32);
    put("sets/outer.tsx", "<tileset tilewidth='32' tileheight='32'><image "
                          "source='../sheet.png'/><tile id='1' type='rug'/></tileset>");
    assert_holds(
        import(
            SQUARE "width='4' height='1'",
            SQUARE_TILES
            "<tileset firstgid='3' source='sets/outer.tsx'/>" CSV("1,1,2,1") "<group><group>" CSV(
                "0,4,4,4") "</group></group>"
                           "<group visible='0'><layer name='old'><data "
                           "encoding='csv'>1,1,1,1</data></layer></group><imagelayer name='sky'/>",
            "the hidden layer \"old\" is left out [left-out]|the image layer \"sky\""),
        "<terrain id=\"rug\" art|<terrain id=\"wall\" passable=\"false\" art|<row>.,:,</row>");
    assert_holds(
        import(
            SQUARE "width='9' height='9' infinite='1'",
            SQUARE_TILES
            "<layer><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
            "<chunk x='0' y='0' width='2' height='2'>0,2,0,0</chunk></data></layer>"
            "<objectgroup><object type='crate' x='-16' y='-16'><point/></object></objectgroup>",
            ""),
        "<row>.__</row>\n    <row>__,</row>\n  </board>\n  <crate at=\"0,0\"/>");
}

static void test_objects_become_pieces_by_their_class(void)
{
    put_sheet(32, 32);
    put("foe.tx", "<template><tileset firstgid='1' source='none.tsx'/><object name='silver' "
                  "type='unit' width='32' height='32'>"
                  "<properties><property name='side' value='red'/><property name='hp' "
                  "value='2'/></properties></object></template>");
    assert_holds(
        import(
            SQUARE "width='3' height='3'",
            SQUARE_TILES CSV(
                "1,1,1,1,1,1,1,1,1") "<group offsetx='32'><objectgroup name='all'>"
                                     "<object class='Unit' name='my hero' gid='1' x='-32' y='64' "
                                     "width='32' height='64'/>"
                                     "<object template='foe.tx' x='32' y='0'><properties><property "
                                     "name='hp' value='9'/><property name='mood' "
                                     "value='x'/></properties></object>"
                                     "<object type='goal' x='32' y='64' width='32' height='32' "
                                     "rotation='90'/>"
                                     "<object type='zone' name='gate' x='-32' y='0' width='64' "
                                     "height='32'/>"
                                     "<object type='zone' name='gate' x='-32' y='32'><polygon "
                                     "points='0,0 40,64 0,64'/></object>"
                                     "<object type='zone' name='pond' x='-24' y='8' width='80' "
                                     "height='80'><ellipse/></object>"
                                     "<object type='crate' x='900' y='0'/><object "
                                     "type='lamp'/><object/></objectgroup></group>",
            "the property \"mood\" of <object>|a crate outside the map|the class \"lamp\"|without "
            "a class in \"all\""),
        "<card id=\"my-hero\"/>|<card id=\"silver\" name=\"Silver\"|<side id=\"blue\"/>\n  <side "
        "id=\"red\" control=\"computer\"/>|"
        "<unit at=\"0,1\" card=\"my-hero\" side=\"blue\"/>\n  <unit at=\"2,0\" card=\"silver\" "
        "side=\"red\" hp=\"9\"/>|<goal at=\"1,2\"/>|"
        "<zone id=\"gate\" cells=\"0,0..1,0 0,2\"/>|<zone id=\"pond\" cells=\"1,0 0,1..2,1 "
        "1,2\"/>");
}

static double turn_between(QpPoint a, QpPoint b, QpPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static QpPoint place_of(const QpTmxLayout *layout, QpCell tile)
{
    QpCell cell = qp_tmx_cell_of(layout, tile);
    return (QpPoint){cell.x + (qp_tmx_grid_kind(layout) == QP_GRID_HEX ? (cell.y & 1) / 2.0 : 0),
                     cell.y};
}

static void check_neighbours(const QpTmxLayout *layout, double step)
{
    for (int i = 0; i < 36 * 36; i++) {
        QpCell a = {i % 6 - 3, i / 6 % 6 - 3};
        QpCell b = {i / 36 % 6 - 3, i / 216 - 3};
        QpPoint from = qp_tmx_centre_of(layout, a);
        QpPoint to = qp_tmx_centre_of(layout, b);
        int distance = qp_grid_distance(qp_tmx_grid_kind(layout), qp_tmx_cell_of(layout, a),
                                        qp_tmx_cell_of(layout, b));
        g_assert_true((distance == 1) == (fabs(hypot(to.x - from.x, to.y - from.y) - step) < 2));
        g_assert_true(qp_cell_equal(qp_tmx_tile_at(layout, (QpPoint){0.6 * from.x + 0.4 * to.x,
                                                                     0.6 * from.y + 0.4 * to.y}),
                                    a) ||
                      distance > 1);
        g_assert_cmpfloat(turn_between(from, to, qp_tmx_centre_of(layout, (QpCell){9, 9})) *
                              turn_between(place_of(layout, a), place_of(layout, b),
                                           place_of(layout, (QpCell){9, 9})),
                          >=, 0);
    }
}

static void test_neighbours_stay_neighbours_and_nothing_is_mirrored(void)
{
    for (int i = 0; i < 4; i++) {
        bool columns = i / 2 == 1;
        check_neighbours(&(QpTmxLayout){QP_TMX_HEXAGONAL, 0, 0, columns ? 64 : 56,
                                        columns ? 56 : 64, 32, columns, i % 2 == 1},
                         56);
        check_neighbours(&(QpTmxLayout){QP_TMX_STAGGERED, 0, 0, 64, 64, 0, columns, i % 2 == 1},
                         hypot(32, 32));
    }
    put_sheet(56, 64);
    assert_holds(
        import("orientation='hexagonal' tilewidth='56' tileheight='64' hexsidelength='32' "
               "staggeraxis='y' staggerindex='even' width='2' height='2'",
               TILESET("tilewidth='56' tileheight='64'")
                   CSV("1,2,1,1") "<objectgroup><object type='goal' x='112' y='32'/></objectgroup>",
               ""),
        "grid=\"hex\"|<row>__</row>\n    <row>.,</row>\n    <row>..</row>|<goal at=\"1,1\"/>");
}

/* `ours` is a point in the cell's art, and `theirs` the same in Tiled's picture of one tile. */
static void check_art(const char *attributes, int width, int height, guint n_flips, QpPoint ours,
                      QpPoint theirs)
{
    put_sheet(width, height);
    for (guint flips = 0; flips < n_flips; flips++) {
        guint32 bits = n_flips == 16 ? flips << 28 : flips << 29;
        g_autofree char *map = g_strdup_printf(
            "%s width='1' height='1' tilewidth='%d' tileheight='%d'", attributes, width, height);
        g_autofree char *body =
            g_strdup_printf("<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image "
                            "source='sheet.png'/></tileset>"
                            "<layer width='1' height='1'><data encoding='csv'>%u</data></layer>",
                            width, height, bits | 2);
        g_autoptr(QpLevel) level = import(map, body, "");
        if (!run_tiled("tmxrasterizer map.tmx drawn.png"))
            return;

        g_autoptr(QpRgbaImage) our_image =
            get_image(qp_record_art(qp_level_find(level, &qp_terrain_type, NULL)));
        g_autoptr(QpRgbaImage) their_image = get_image("drawn.png");
        for (int i = 0; i < 4; i++)
            g_assert_cmpint(ABS(pixel_at(our_image, ours)[i] - pixel_at(their_image, theirs)[i]), <,
                            16);
    }
}

static void test_flipped_and_turned_tiles_look_as_they_do_in_tiled(void)
{
    check_art("orientation='orthogonal'", 64, 64, 8, (QpPoint){0.2, 0.4}, (QpPoint){0.2, 0.4});
    check_art("orientation='isometric'", 64, 32, 1, (QpPoint){0.2, 0.4}, (QpPoint){0.4, 0.3});
    check_art("orientation='hexagonal' hexsidelength='32' staggeraxis='y' staggerindex='odd'", 56,
              64, 16, (QpPoint){0.25, 0.4}, (QpPoint){0.21, 0.4});
    check_art("orientation='hexagonal' hexsidelength='32' staggeraxis='x' staggerindex='odd'", 64,
              56, 2, (QpPoint){0.25, 0.4}, (QpPoint){0.4, 0.79});
}

static void test_broken_maps_are_refused_with_their_cause(void)
{
    static const struct {
        const char *attributes, *body, *message;
    } cases[] = {
        {SQUARE "width='2' height='1'", CSV("1"),
         "map:2: error: cannot read this layer's data: it does not hold the 2 tiles"},
        {SQUARE "width='1' height='1'", CSV("1,1"), "[bad-map]"},
        {SQUARE "width='1' height='1'", CSV("4294967296"), "tile 1 is not a number"},
        {SQUARE "width='1' height='1'",
         "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>", "it is damaged"},
        {SQUARE "width='1' height='1'", "<layer><data encoding='hex'>01</data></layer>",
         "not csv or base64"},
        {SQUARE "width='2049' height='1'", "", "[limit]"},
        {SQUARE "width='99999999999' height='1'", "", "width of <map> is \"99999999999\""},
        {SQUARE "infinite='1'",
         "<layer><data><chunk x='0' width='1' height='1'/><chunk x='9000000' width='1' "
         "height='1'/></data></layer>",
         "[limit]"},
        {"orientation='round' width='1' height='1'", "", "must be one of orthogonal"},
        {SQUARE, "", "no width"},
        {SQUARE "width='1' height='1'",
         "<objectgroup><object type='zone' width='1e8' height='1e8'/></objectgroup>",
         "zones pass the limit"},
        {SQUARE "width='1' height='1'",
         "<objectgroup><object type='zone'><polygon points='0,0 x'/></object></objectgroup>",
         "are not pairs"},
        {SQUARE "width='1' height='1'", "<layer>", "[malformed-xml]"},
    };
    g_autofree guint32 *zeros = g_new0(guint32, 1 << 22);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_null(import(cases[i].attributes, cases[i].body, cases[i].message));
    for (const char *const *compression = (const char *[]){"gzip", "zstd", NULL};
         *compression != NULL; compression++) {
        g_autofree char *bomb = packed_layer(*compression, zeros, sizeof(guint32) << 22);
        g_assert_null(import(SQUARE "width='2' height='2'", bomb, "[bad-map]"));
    }
}

static void test_missing_files_cost_only_their_art(void)
{
    assert_holds(
        import(SQUARE "width='2' height='1'",
               SQUARE_TILES "<tileset firstgid='3' source='gone.tsx'/>" CSV("1,3"),
               "the art of \"sheet.png\" is left out|\"gone.tsx\" is left out"),
        "<terrain id=\"deep-mud\" name=\"deep mud\" cost=\"3\"/>|<terrain id=\"tile-3\"/>");
}

static void test_convert_takes_maps_to_levels_games_and_sokoban(void)
{
    put("in.xsb", "#####\n#@$.#\n#####\n");
    expect("convert in.xsb 'a b%20关.TMX'", NULL, 0, "", "");
    expect("convert 'a b%20关.TMX' back.xsb", NULL, 0, "", "");
    g_autofree char *back = get("back.xsb");
    g_assert_cmpstr(back, ==, "#####\n#@$.#\n#####\n");

    put_sheet(32, 32);
    put("plain.xml", "<map " SQUARE "width='2' height='1'>" SQUARE_TILES CSV("1,2") "</map>");
    expect("convert plain.xml game/", NULL, 0, "", "");
    expect("convert plain.xml out.level.xml --rules crates", NULL, 0, "", "");
    g_auto(Run) checked = qipan("validate game out.level.xml plain.xml", NULL);
    assert_contains(checked.out, "[no-units]");
    assert_contains(checked.out, "[pusher-count]");
    assert_contains(checked.out, "this is a Tiled map");
    g_assert_null(strstr(checked.out, "missing-art"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_encoding_gives_the_same_terrain);
    ADD_TEST(stacks_groups_and_chunks_are_flattened);
    ADD_TEST(objects_become_pieces_by_their_class);
    ADD_TEST(neighbours_stay_neighbours_and_nothing_is_mirrored);
    ADD_TEST(flipped_and_turned_tiles_look_as_they_do_in_tiled);
    ADD_TEST(broken_maps_are_refused_with_their_cause);
    ADD_TEST(missing_files_cost_only_their_art);
    ADD_TEST(convert_takes_maps_to_levels_games_and_sokoban);
    return g_test_run();
}
