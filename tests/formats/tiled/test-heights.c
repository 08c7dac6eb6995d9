/* Heights in maps that were drawn in Tiled. */
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/tiled-maps.h"

#define MAP SQUARE "width='3' height='1'"
#define TILES(second)                                                                           \
    "<tileset firstgid='1' name='t' tilewidth='32' tileheight='32'><image source='sheet.png'/>" \
    "<tile id='1' " second "</tile></tileset>"
#define LAYER(attributes, height, gids)                                                          \
    "<layer name='Hill' " attributes ">" PROPERTY("height", height) "<data encoding='csv'>" gids \
                                                                    "</data></layer>"

static void check(const char *body, const char *messages, const char *heights, guint n_terrains)
{
    put_sheet(32, 32);
    g_autoptr(QpLevel) level = import(MAP, body, messages);

    assert_heights(level, heights);
    g_assert_cmpuint(qp_level_count(level, QP_SECTION_LEGEND), ==, n_terrains);
}

static void test_a_tile_or_its_layer_gives_a_height_and_the_topmost_wins(void)
{
    check(TILES(">" PROPERTY("Height", "3")) CSV("1,2,1"), "", "030", 2);
    check(TILES(">") LAYER("", "1", "1,1,1") LAYER("", "2", "0,2,0") CSV("0,2,2"), "", "121", 3);
}

static void test_the_class_height_makes_no_terrain_and_may_be_hidden(void)
{
    check(TILES("type='height'>" PROPERTY("height", "9")) CSV("1,1,1") CSV("0,0,2"), "", "009", 1);
    check(TILES(">") CSV("1,1,1") LAYER("class='height' visible='0'", "4", "2,0,0"), "", "400", 1);
    check(TILES(">") CSV("1,1,1") LAYER("visible='0'", "4", "2,0,0"),
          "the hidden layer \"Hill\" is left out", "000", 1);
}

static void test_a_value_that_is_no_height_is_named(void)
{
    check(TILES(">") LAYER("", "32", "1,1,1"), "the height \"32\" in the layer \"Hill\"", "000", 1);
    check(TILES(">") LAYER("", "1.5", "1,1,1"), "a whole number from 0 to 9", "000", 1);
    check(TILES("type='height'>") CSV("1,1,1") CSV("0,0,2"), "the height \"\"", "000", 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_tile_or_its_layer_gives_a_height_and_the_topmost_wins);
    ADD_TEST(the_class_height_makes_no_terrain_and_may_be_hidden);
    ADD_TEST(a_value_that_is_no_height_is_named);
    return g_test_run();
}
