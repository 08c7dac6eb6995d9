/* Levels that go out to Tiled and come back, and the files that an export may replace. */
#include "document/tiled-import.h"
#include "formats/tiled/tileset-image.h"
#include "formats/tiled/tmx.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/tiled-maps.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#define LEVEL(terrains, rows, rest)                                                            \
    "<level format='1' rules='crates'>" terrains "<board><legend symbol='.' terrain='block'/>" \
    "<legend symbol='#' terrain='wall'/>" rows "</board>" rest "</level>"
#define TERRAINS "<terrain id='block' defence='2'/><terrain id='wall' passable='false'/>"
#define PLAIN LEVEL(TERRAINS, "<row>..#</row>", "")

static bool export(const QpLevel *level, const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_OFF);
    g_autoptr(QpProblems) problems = qp_problems_new();

    qp_tmx_export(level, NULL, path, output, problems);
    return qp_output_write(output, NULL);
}

static bool export_xml(const char *xml, const char *name)
{
    g_autoptr(QpLevel) level = level_from_xml(xml);
    return export(level, name);
}

static void edit_map(const char *old, const char *new)
{
    g_autofree char *map = get("keep.tmx");
    g_autofree char *edited = replaced(map, old, new);
    put("keep.tmx", edited);
}

static QpLevel *import_again(void)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = import_file("keep.tmx", problems);

    g_assert_cmpuint(problems->listed->len, ==, 0);
    return level;
}

/* Makes a pixel of the first tile red. */
static void repaint(void)
{
    g_autofree char *path = scratch_path("keep.tileset.png");
    g_autoptr(GdkPixbuf) sheet = gdk_pixbuf_new_from_file(path, NULL);
    g_autoptr(GdkPixbuf) spot = gdk_pixbuf_new_subpixbuf(sheet, 32, 32, 1, 1);

    /* Image editors keep the text chunks of a PNG. */
    gdk_pixbuf_fill(spot, 0xff0000ff);
    g_assert_true(gdk_pixbuf_save(sheet, path, "png", NULL, "tEXt::qipan-tileset",
                                  gdk_pixbuf_get_option(sheet, "tEXt::qipan-tileset"), NULL));
}

/* Takes ownership of the level. */
static void check_round_trip(QpLevel *level)
{
    g_autofree char *path = scratch_path("out.tmx");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *home =
        qp_level_path(level) != NULL ? g_path_get_dirname(qp_level_path(level)) : g_strdup(folder);
    g_autoptr(QpLevel) moved = qp_level_rebased(level, home, folder);
    g_autoptr(QpProblems) problems = qp_problems_new();

    g_assert_true(export(level, "out.tmx"));
    qp_level_free(level);
    if (!run_tiled("tiled --export-map tmx out.tmx again.tmx"))
        return;

    g_autoptr(QpLevel) back = import_file("again.tmx", problems);
    g_autofree char *before = level_to_xml(moved);
    g_autofree char *after = level_to_xml(back);
    g_assert_cmpuint(problems->listed->len, ==, 0);
    g_assert_cmpstr(after, ==, before);
}

static void test_a_level_comes_back_whole_after_tiled_has_saved_it(void)
{
    for (const char *const *name =
             (const char *[]){"river-gate", "witch-marsh", "bee-cellar", "keystone", "coven", NULL};
         *name != NULL; name++)
        check_round_trip(sample_level(*name));
    check_round_trip(starter_level(
        "title='关 &lt;1&gt;'", "hex", ".,# _~^ ...",
        "<unit at='1,2' card='fighter' side='a' id='头目' hp='3'><knows skill='blast' "
        "loaded='false'/><knows skill='cure'/>"
        "<status skill='poisoned' turns='2'/></unit><zone id='z' name='Z' cells='0,0..1,2'/>"));
}

static void test_comments_and_the_order_of_zones_come_back(void)
{
    check_round_trip(level_from_xml(LEVEL(
        TERRAINS, "<row>...</row><!-- row --><row>..#</row><row>...</row>",
        "<crate at='1,0'/><!-- piece --><pusher at='0,0'/><!-- zone --><zone id='z' name='New' "
        "cells='0,0..1,1'><translation language='de' name='Alt' outdated='true'/></zone>"
        "<!-- goal --><goal at='2,0'/><zone id='a' cells='2,2 0,2'/><goal at='0,1'/>")));
}

static void test_heights_and_their_comments_come_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    check_round_trip(with_random_heights(sample_level("witch-marsh"), random, 2));
    check_round_trip(level_from_xml(
        LEVEL(TERRAINS,
              "<row>...</row><row>..#</row><row>_..</row><row>...</row><!-- all --><heights>"
              "<row>012</row><row>345</row><!-- third --><row>678</row><row>900</row></heights>",
              "")));
}

static void test_a_map_of_format_1_still_comes_back(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-map.tmx");
    g_autoptr(QpProblems) problems = qp_problems_new();

    assert_holds(qp_import_tiled_map(path, NULL, NULL, NULL, problems),
                 "<terrain id=\"floor\"/>|<!-- the south wall -->\n    <row>####</row>|"
                 "<!-- the only crate -->\n  <crate at=\"1,0\"/>\n"
                 "  <zone id=\"start\" cells=\"0,0\"/>\n  <goal at=\"2,0\"/>");
    g_assert_cmpuint(problems->listed->len, ==, 0);
}

static void test_zones_and_goals_follow_the_map(void)
{
    export_xml(LEVEL(TERRAINS, "<row>...</row>",
                     "<zone id='z' cells='0,0'/><goal at='2,0'/><zone id='a' cells='1,0'/>"),
               "keep.tmx");
    edit_map("type=\"zone\" x=\"0\"", "type=\"zone\" x=\"128\"");
    edit_map("name=\"a\"", "name=\"b\"");
    edit_map("type=\"goal\" x=\"140\"", "type=\"goal\" x=\"12\"");
    assert_holds(import_again(),
                 "</board>\n  <zone id=\"z\" cells=\"2,0\"/>\n  <goal at=\"0,0\"/>\n"
                 "  <zone id=\"b\" cells=\"1,0\"/>\n</level>");
}

static void test_a_repainted_tile_becomes_the_art_of_its_terrain(void)
{
    export_xml(PLAIN, "keep.tmx");
    repaint();

    QpLevel *level = import_again();
    g_autoptr(QpRgbaImage) art =
        get_image(qp_record_art(qp_level_find(level, &qp_terrain_type, "block")));
    g_assert_cmpmem(pixel_at(art, (QpPoint){0.5, 0.5}), 4, "\xff\0\0\xff", 4);
    assert_holds(level, "<terrain id=\"wall\" passable=\"false\"/>|<row>..#</row>");
}

static void test_walls_can_be_added_to_an_exported_map(void)
{
    export_xml(PLAIN, "keep.tmx");
    edit_map("</map>", "<layer name='Collision' visible='0'><data encoding='csv'>1,0,0</data>"
                       "</layer></map>");
    assert_walls(import_again(), "#.#");

    export_xml(PLAIN, "keep.tmx");
    edit_map("</tile>", "<objectgroup><object width='9' height='9'/></objectgroup></tile>");
    assert_walls(import_again(), "###");

    export_xml(PLAIN, "keep.tmx");
    edit_map("value=\"false\"", "value=\"true\"");
    assert_walls(import_again(), "...");
}

static void test_a_covered_terrain_keeps_its_rules(void)
{
    put_sheet(64, 64);
    export_xml(PLAIN, "keep.tmx");
    edit_map("</map>", "<tileset firstgid='9' tilewidth='64' tileheight='64'><image "
                       "source='sheet.png'/></tileset>" CSV("0,9,1") "</map>");
    assert_holds(import_again(),
                 "<terrain id=\"block-2\" name=\"block\" cost=\"1\" defence=\"2\" art=");
    assert_walls(import_again(), "..#");
}

static void test_an_export_replaces_only_its_own_unedited_image(void)
{
    static const char other[] = LEVEL("<terrain id='block' colour='#102030'/>", "<row>.</row>", "");
    g_autofree char *map = scratch_path("keep.tmx");

    put("keep.tileset.png", "mine");
    g_assert_false(export_xml(PLAIN, "keep.tmx"));
    g_assert_false(g_file_test(map, G_FILE_TEST_EXISTS));

    g_autofree char *image = scratch_path("keep.tileset.png");
    g_autofree char *kept = get("keep.tileset.png");
    g_assert_cmpstr(kept, ==, "mine");
    g_unlink(image);
    g_assert_true(export_xml(other, "keep.tmx"));
    g_assert_true(export_xml(PLAIN, "keep.tmx"));

    /* The renamed map still needs the image. */
    g_autofree char *renamed = scratch_path("old.tmx");
    g_rename(map, renamed);
    g_assert_false(export_xml(other, "keep.tmx"));
    g_rename(renamed, map);
    repaint();
    g_assert_false(export_xml(PLAIN, "keep.tmx"));
}

static void test_imported_art_neither_replaces_nor_takes_another_file(void)
{
    put_sheet(32, 32);
    g_autoptr(QpLevel) first = import(SQUARE "width='1' height='1'", SQUARE_TILES CSV("2"), "");
    const char *art = qp_record_art(qp_level_find(first, &qp_terrain_type, NULL));

    put(art, "mine");
    assert_holds(import(SQUARE "width='1' height='1'", SQUARE_TILES CSV("2"), ""), "-2.png\"");

    g_autofree char *kept = get(art);
    g_assert_cmpstr(kept, ==, "mine");
}

#define MAP_WITH(tileset)                                                                        \
    "<map orientation='orthogonal' width='1' height='1' tilewidth='32' tileheight='32'>" tileset \
    "<layer><data encoding='csv'>1</data></layer></map>"
#define OUTSIDE_SET(size)                                                                     \
    "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='../sheet.png' " size \
    "/></tileset>"
#define OUTSIDE_MAP(size) MAP_WITH(OUTSIDE_SET(size))

static void test_an_outside_picture_is_imported_only_if_it_is_a_tiled_asset(void)
{
    static const char *const maps[][2] = {
        {OUTSIDE_MAP(""), "the art of \"../sheet.png\" is left out: it is outside"},
        {OUTSIDE_MAP("width='64' height='64'"), "the art of \"../sheet.png\" is left out"},
        {OUTSIDE_MAP("width='64' height='32'"), "art is copied from \"../sheet.png\""},
        {MAP_WITH("<tileset firstgid='1' source='set.tsx'/>"), "is left out: it is outside"},
        {MAP_WITH("<tileset firstgid='1' source='../sets/set.tsx'/>"), "art is copied from"}};

    put_sheet(32, 32);
    put("download/set.tsx", OUTSIDE_SET(""));
    put("sets/set.tsx", OUTSIDE_SET(""));
    for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
        put("download/map.tmx", maps[i][0]);
        g_auto(Run) run = qipan("convert download/map.tmx out.level.xml", NULL);
        g_autofree char *level = get("out.level.xml");
        assert_contains(run.err, maps[i][1]);
        g_assert_cmpint(strstr(level, " art=") != NULL, ==, strstr(maps[i][1], "copied") != NULL);
    }
}

static char *exported_tileset(const char *art, const char *warning)
{
    g_autofree char *level = replaced(PLAIN, "defence='2'", art);

    put("game/levels/a.level.xml", level);
    g_auto(Run) run = qipan("convert game/levels/a.level.xml out.tmx", NULL);
    g_autoptr(QpRgbaImage) sheet = get_image("out.tileset.png");
    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpint(strstr(run.err, "left-out") != NULL, ==, *warning != '\0');
    assert_contains(run.err, warning);
    return qp_tmx_pixel_checksum(sheet);
}

static void test_art_from_outside_the_game_stays_out_of_the_tileset(void)
{
    g_autofree char *outside = scratch_path("sheet.png");
    g_autofree char *inside = scratch_path("game/sheet.png");

    put("game/game.xml", "<game format='1' id='g'><level href='levels/a.level.xml'/></game>");
    put_sheet(32, 32);
    g_autofree char *plain = exported_tileset("", "");
    g_autofree char *withheld =
        exported_tileset("art='../../sheet.png'", "\"../../sheet.png\" is outside");
    g_assert_cmpint(g_rename(outside, inside), ==, 0);
    g_autofree char *drawn = exported_tileset("art='../sheet.png'", "");

    g_assert_cmpstr(withheld, ==, plain);
    g_assert_cmpstr(drawn, !=, plain);
}

/* The art is opaque red on its left and transparent on its right, over a blue terrain. */
static void test_art_of_any_size_is_scaled_onto_its_tile(void)
{
    for (int side = 8; side <= 200; side *= 5) {
        g_autoptr(QpRgbaImage) art = qp_rgba_image_new(2 * side, side);
        for (int i = 0; i < side * side; i++)
            memcpy(qp_rgba_image_pixel(art, i % side, i / side), (guint8[]){255, 0, 0, 255}, 4);
        put_image("art.png", art);
        put("a.level.xml", LEVEL("<terrain id='block' colour='#0000ff' art='art.png'/>"
                                 "<terrain id='wall'/>",
                                 "<row>.</row>", ""));
        expect("convert a.level.xml out.tmx", NULL, 0, "", "");

        g_autoptr(QpRgbaImage) sheet = get_image("out.tileset.png");
        g_assert_cmpmem(qp_rgba_image_pixel(sheet, 26, 32), 4, "\xff\0\0\xff", 4);
        g_assert_cmpmem(qp_rgba_image_pixel(sheet, 37, 32), 4, "\0\0\xff\xff", 4);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_level_comes_back_whole_after_tiled_has_saved_it);
    ADD_TEST(comments_and_the_order_of_zones_come_back);
    ADD_TEST(heights_and_their_comments_come_back);
    ADD_TEST(a_map_of_format_1_still_comes_back);
    ADD_TEST(zones_and_goals_follow_the_map);
    ADD_TEST(a_repainted_tile_becomes_the_art_of_its_terrain);
    ADD_TEST(walls_can_be_added_to_an_exported_map);
    ADD_TEST(a_covered_terrain_keeps_its_rules);
    ADD_TEST(an_export_replaces_only_its_own_unedited_image);
    ADD_TEST(imported_art_neither_replaces_nor_takes_another_file);
    ADD_TEST(an_outside_picture_is_imported_only_if_it_is_a_tiled_asset);
    ADD_TEST(art_from_outside_the_game_stays_out_of_the_tileset);
    ADD_TEST(art_of_any_size_is_scaled_onto_its_tile);
    return g_test_run();
}
