/* The 3D pictures of levels on a game's map. */
#include "render/art/map-stop.h"
#include "support/levels.h"
#include "support/suite.h"

/* Counts the opaque pixels in which one channel is far stronger than both others. */
static int count_pixels(const QpLevel *level, QpMapStop stop, int channel)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, QP_MAP_STOP_WIDTH, QP_MAP_STOP_HEIGHT);
    cairo_t *cr = cairo_create(image);
    int count = 0;

    qp_map_stop_draw(&stop, level, cr, QP_MAP_STOP_WIDTH, QP_MAP_STOP_HEIGHT);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    for (int i = 0; i < QP_MAP_STOP_WIDTH * QP_MAP_STOP_HEIGHT; i++) {
        int others = MAX(qp_rgb_channel(pixels[i], (channel + 1) % 3),
                         qp_rgb_channel(pixels[i], (channel + 2) % 3));
        count += pixels[i] >> 24 == 255 && qp_rgb_channel(pixels[i], channel) > others + 130;
    }
    cairo_surface_destroy(image);
    return count;
}

static QpLevel *green_level(const char *pieces)
{
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='reversi'><terrain id='t' colour='#00e000'/><board>"
        "<legend symbol='.' terrain='t'/><row>...</row><row>...</row></board>"
        "<side id='a' colour='#ff0000'/><side id='b'/>%s</level>",
        pieces);
    return level_from_xml(xml);
}

static void test_a_miniature_shows_the_ground_and_the_pieces(void)
{
    g_autoptr(QpLevel) empty = green_level("");
    g_autoptr(QpLevel) played = green_level("<disc at='1,1' side='a'/>");

    g_assert_cmpint(count_pixels(empty, (QpMapStop){0}, 1), >, 5000);
    g_assert_cmpint(count_pixels(empty, (QpMapStop){0}, 0), ==, 0);
    g_assert_cmpint(count_pixels(played, (QpMapStop){0}, 0), >, 400);
    g_assert_cmpint(count_pixels(played, (QpMapStop){.is_locked = true}, 0), ==, 0);
}

static void test_the_largest_board_is_still_drawn(void)
{
    g_autoptr(QpLevel) level = green_level("");

    qp_level_set_board(level, qp_board_new((QpGrid){QP_GRID_HEX, 1024, 1024}, '.'));
    g_assert_cmpint(count_pixels(level, (QpMapStop){0}, 1), >, 5000);
}

static void test_only_a_travelled_road_has_the_accent(void)
{
    g_assert_cmpint(count_pixels(NULL, (QpMapStop){.accent = 0xff, .after = {true, true}}, 2), >,
                    100);
    g_assert_cmpint(count_pixels(NULL, (QpMapStop){.accent = 0xff, .after = {true}}, 2), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_miniature_shows_the_ground_and_the_pieces);
    ADD_TEST(the_largest_board_is_still_drawn);
    ADD_TEST(only_a_travelled_road_has_the_accent);
    return g_test_run();
}
