/* The cells of a Tiled map that come out impassable. */
#include "document/tiled-import.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/tiled-maps.h"

#define SHAPE(object) "<objectgroup><object " object "</objectgroup>"
#define FLOOR_4_BY_3 CSV("1,1,1,1,1,1,1,1,1,1,1,1")

/* Tile 1 is plain floor. `tiles` describes the tiles from 2 onwards, whose ids begin at 1. */
static void check_row(const char *tiles, const char *layers, const char *expected)
{
    g_autofree char *body = g_strdup_printf(
        "<tileset firstgid='1' tilewidth='32' tileheight='32'>%s</tileset>" CSV("1,1,1") "%s",
        tiles, layers);

    g_test_message("%s", body);
    assert_walls(import(SQUARE "width='3' height='1'", body, NULL), expected);
}

static void check_objects(const char *objects, const char *expected)
{
    g_autofree char *body = g_strdup_printf(
        FLOOR_4_BY_3 "<objectgroup name='Collisions' visible='0'>%s</objectgroup>", objects);

    g_test_message("%s", objects);
    assert_walls(import(SQUARE "width='4' height='3'", body, NULL), expected);
}

static void test_a_tile_is_a_wall_by_its_class_its_properties_or_its_shapes(void)
{
    static const struct {
        const char *tile;
        bool is_wall;
    } cases[] = {
        {"type='wall'>", true},
        {"class='WALL'>", true},
        {"class='' type='Collision'>", true},
        {"class='wallpaper'>", false},
        {"class='StoneWall'>", true},
        {"class='wall_switch'>", false},
        {">" PROPERTY("collides", "true"), true},
        {">" PROPERTY("Collidable", "True"), true},
        {">" PROPERTY("solid", "1"), true},
        {">" PROPERTY("collides", "false"), false},
        {">" PROPERTY("passable", "false"), true},
        {"type='wall'>" PROPERTY("passable", "true"), false},
        {">" SHAPE("width='32' height='32'/>"), true},
        {">" SHAPE("x='0' y='28' width='32' height='4'/>"), true},
        {">" SHAPE("x='-3' y='0' width='60' height='32'/>"), true},
        {">" SHAPE("><polyline points='0,32 32,32'/></object>"), true},
        {">" SHAPE("x='16' y='16'><point/></object>"), false},
        {"><objectgroup/>", false},
        {">" PROPERTY("collides", "false") SHAPE("width='32' height='32'/>"), false},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *tile = g_strconcat("<tile id='1' ", cases[i].tile, "</tile>", NULL);
        check_row(tile, CSV("0,2,0"), cases[i].is_wall ? ".#." : "...");
        check_row(tile, "<layer name='Meta' visible='0'><data encoding='csv'>1,2,0</data></layer>",
                  cases[i].is_wall ? ".#." : "...");
        check_row(tile, "<objectgroup><object gid='2' x='32' y='32'/></objectgroup>",
                  cases[i].is_wall ? ".#." : "...");
    }
    check_row("", "<tileset firstgid='5' class='Walls'/>" CSV("5,0,6"), "#.#");
    check_row("", "<tileset firstgid='5'>" PROPERTY("solid", "true") "</tileset>" CSV("5,0,0"),
              "#..");
}

static void test_a_layer_or_a_group_is_a_wall_by_its_name_class_or_properties(void)
{
    static const struct {
        const char *start;
        bool is_wall;
    } cases[] = {
        {"class='wall'>", true},
        {"name='Walls'>", true},
        {"name='collision' visible='0'>", true},
        {"name='COLLISIONS 2' opacity='0'>", true},
        {"name='CollisionLayer'>", true},
        {"name='wall_tiles'>", true},
        {">" PROPERTY("collidable", "true"), true},
        {"name='Wall shadows'>", false},
        {"name='map_collision'>", true},
        {"name='Tile Collision'>", true},
        {"name='Stone walls'>", true},
        {"name='walls-top'>", true},
        {"name='innerWalls2'>", true},
        {"name='Obstacles'>", true},
        {"name='Wallpaper'>", false},
        {"name='Walled garden'>", false},
        {"name='No collision'>", false},
        {"name='nonCollision'>", false},
        {"name='Above walls'>", false},
        {"name='Walls'>" PROPERTY("collides", "false"), false},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (const char *const *form =
                 (const char *[]){
                     "<layer ...<data encoding='csv'>0,1,0</data></layer>",
                     "<group ...<group>" CSV("0,1,0") "</group></group>",
                     "<objectgroup ...<object x='32' width='32' height='32'/></objectgroup>", NULL};
             *form != NULL; form++) {
            g_autofree char *layer = replaced(*form, "...", cases[i].start);
            check_row("", layer, cases[i].is_wall ? ".#." : "...");
        }
    }
}

static void test_nothing_over_a_wall_opens_it(void)
{
    g_autofree char *tiles = g_strconcat(
        "<tile id='1' type='wall'/><tile id='2' type='rug'>", PROPERTY("passable", "true"),
        "</tile><tile id='3' type='water'>", PROPERTY("passable", "false"), "</tile>", NULL);
    g_autoptr(GString) deep = g_string_new(CSV("2,0,0"));

    check_row(tiles, CSV("2,2,4") CSV("1,3,3"), "###");
    check_row(tiles, "<layer name='wall'><data encoding='csv'>3,0,1</data></layer>" CSV("3,3,3"),
              "#.#");
    for (int i = 0; i < 20; i++)
        g_string_append(deep, CSV("3,3,3"));
    check_row(tiles, deep->str, "#..");
}

static void test_a_hidden_collision_layer_adds_walls_and_no_art(void)
{
    put_sheet(32, 32);
    g_autoptr(QpLevel) level =
        import(SQUARE "width='3' height='1'",
               SQUARE_TILES CSV("1,1,0") "<layer name='Collision' visible='0'><data "
                                         "encoding='csv'>0,2,2</data></layer>",
               "");

    g_assert_cmpstr(qp_level_terrain_at(level, (QpCell){0, 0})->art, ==,
                    qp_level_terrain_at(level, (QpCell){1, 0})->art);
    assert_walls(g_steal_pointer(&level), ".##");
}

static void test_a_hidden_layer_adds_its_pieces(void)
{
    assert_holds(import(SQUARE "width='3' height='1'",
                        "<tileset firstgid='1' tilewidth='32' tileheight='32'><tile id='1' "
                        "type='crate'/></tileset>" CSV(
                            "1,1,1") "<layer name='Logic' "
                                     "visible='0'><data encoding='csv'>1,2,0</data></layer>",
                        "the hidden layer \"Logic\" is left out, but for its walls and pieces"),
                 "<crate at=\"1,0\"/>");
}

static void test_a_shape_blocks_the_cells_whose_centres_it_covers(void)
{
    check_objects("<object x='30' y='-3' width='69' height='70'/>", ".##. .##. ....");
    check_objects("<object x='64' width='96' height='32' rotation='90'/>", ".#.. .#.. .#..");
    check_objects("<object x='8' y='8' width='80' height='80'><ellipse/></object>",
                  ".#.. ###. .#..");
    check_objects("<object x='8' y='8' width='112' height='80'><capsule/></object>",
                  ".##. #### .##.");
    check_objects("<object><polygon points='0,0 100,0 0,100'/></object>", "###. ##.. #...");
    check_objects("<object x='-900' y='64' width='2000' height='900'/>", ".... .... ####");
}

static void test_a_thin_or_small_shape_still_blocks(void)
{
    check_objects("<object y='34' width='97' height='4'/>", ".... ###. ....");
    check_objects("<object x='34' y='2' width='4' height='4'/>", ".#.. .... ....");
    check_objects("<object x='100' y='70'><point/></object>", ".... .... ...#");
    check_objects("<object x='16' y='16'><polyline points='0,0 64,0 64,64'/></object>",
                  "###. ..#. ..#.");
    check_objects("<object x='32' y='32'><polygon points='0,0 96,0 96,6 0,6'/></object>",
                  ".... .### ....");
}

static void test_a_collision_layer_may_hold_other_things(void)
{
    check_objects("<object type='crate' width='32' height='32'/>"
                  "<object x='32' width='32' height='32'><text>Note</text></object>"
                  "<object x='64' width='32' height='32'>" PROPERTY(
                      "passable", "true") "</object>"
                                          "<object type='fence' x='96' width='32' height='32'/>",
                  "...# .... ....");
    put("wall.tx", "<template><object class='Wall' width='64' height='32'/></template>");
    check_row("", "<objectgroup><object template='wall.tx' x='32'/></objectgroup>", ".##");
}

/* Checks the walls of a tree of 3 by 2 cells, whose trunk is at the bottom right. */
static void check_tree(const char *layer, const char *expected)
{
    g_autofree char *body =
        g_strconcat("<tileset firstgid='2' tilewidth='96' tileheight='64'><tile id='0'>" SHAPE(
                        "x='70' y='40' width='20' height='20'/>") "</tile></tileset>" FLOOR_4_BY_3,
                    layer, NULL);
    assert_walls(import(SQUARE "width='4' height='3'", body, NULL), expected);
}

static void test_the_shapes_of_a_large_tile_block_where_they_are_drawn(void)
{
    check_tree(CSV("0,0,0,0,0,2,0,0,0,0,0,0"), ".... ...# ....");
    check_tree(CSV("0,0,0,0,0,3221225474,0,0,0,0,0,0"), ".#.. .... ....");
    check_tree("<objectgroup><object gid='2' y='96'/></objectgroup>", ".... .... ..#.");
    check_tree(
        "<objectgroup><object gid='2147483650' y='96' width='192' height='64'/></objectgroup>",
        ".... .... ##..");
    assert_walls(
        import("orientation='isometric' tilewidth='64' tileheight='32' width='3' height='2'",
               "<tileset firstgid='2' tilewidth='128' tileheight='96'><tileoffset x='-32' y='0'/>"
               "<grid orientation='isometric' width='128' height='64'/><tile id='0'>" SHAPE(
                   "width='64' height='32'/>") "</tile></tileset>" CSV("1,1,1,1,1,2"),
               NULL),
        ".## ...");
}

static void test_a_tile_layer_moves_by_its_offset(void)
{
    check_row("", "<layer name='wall' offsetx='32'><data encoding='csv'>1,0,0</data></layer>",
              ".#.");
    check_row("", "<layer name='wall' offsetx='16'><data encoding='csv'>1,0,0</data></layer>",
              "#..");
    check_row("", "<layer name='wall' offsetx='60'><data encoding='csv'>1,1,0</data></layer>",
              "..##");
    assert_walls(import("orientation='hexagonal' tilewidth='56' tileheight='64' hexsidelength='32' "
                        "staggeraxis='y' staggerindex='odd' width='2' height='3'",
                        CSV("1,1,1,1,1,1") "<layer name='wall' offsetx='28' offsety='48'><data "
                                           "encoding='csv'>1,0,1,0,0,0</data></layer>",
                        NULL),
                 ".. #. .#");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_tile_is_a_wall_by_its_class_its_properties_or_its_shapes);
    ADD_TEST(a_layer_or_a_group_is_a_wall_by_its_name_class_or_properties);
    ADD_TEST(nothing_over_a_wall_opens_it);
    ADD_TEST(a_hidden_collision_layer_adds_walls_and_no_art);
    ADD_TEST(a_hidden_layer_adds_its_pieces);
    ADD_TEST(a_shape_blocks_the_cells_whose_centres_it_covers);
    ADD_TEST(a_thin_or_small_shape_still_blocks);
    ADD_TEST(a_collision_layer_may_hold_other_things);
    ADD_TEST(the_shapes_of_a_large_tile_block_where_they_are_drawn);
    ADD_TEST(a_tile_layer_moves_by_its_offset);
    return g_test_run();
}
