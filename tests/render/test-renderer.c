/* Draws real frames and checks their pixels. It runs once for OpenGL and once for OpenGL ES. */
#include "formats/asset-file.h"
#include "formats/image-file.h"
#include "render/pick.h"
#include "render/relief.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/offscreen.h"
#include "support/suite.h"

#include <cairo.h>

enum {
    WIDTH = 400,
    HEIGHT = 300,
    RED = 0,
    GREEN = 1,
    BLUE = 2,
};

typedef struct {
    QpScene *scene;
    QpRenderer *renderer;
    int ratio;
    guint8 *pixels;
    double clock;
} View;

static void view_clear(View *view)
{
    qp_renderer_free(view->renderer);
    qp_scene_free(view->scene);
    g_free(view->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(View, view_clear)

static void draw(View *view)
{
    g_autoptr(GError) error = NULL;
    offscreen_begin(WIDTH * view->ratio, HEIGHT * view->ratio);
    qp_renderer_draw(view->renderer, view->scene, (QpDrawRequest){(float)view->ratio, view->clock},
                     &error);
    g_assert_no_error(error);
    g_free(view->pixels);
    view->pixels = offscreen_read(WIDTH * view->ratio, HEIGHT * view->ratio);
}

static View view_of(const QpLevel *level, float pitch, int ratio)
{
    offscreen_begin(1, 1);
    View view = {scene_for(level, WIDTH, HEIGHT, pitch), qp_renderer_new(NULL), ratio};
    g_assert_nonnull(view.renderer);
    draw(&view);
    return view;
}

static const guint8 *pixel_at(const View *view, vec2s point)
{
    int x = (int)(point.x * (float)view->ratio);
    int y = HEIGHT * view->ratio - 1 - (int)(point.y * (float)view->ratio);
    return view->pixels + 4 * (gsize)(y * WIDTH * view->ratio + x);
}

/* Returns the mean colour of the middle of a cell. */
static vec3s colour_of(const View *view, int x, int y)
{
    QpProjection projection = qp_camera_projection(&view->scene->camera);
    vec3s centre = qp_relief_point(view->scene, (QpCell){x, y});
    vec3s sum = GLMS_VEC3_ZERO_INIT;

    for (int row = -3; row <= 3; row++) {
        for (int column = -3; column <= 3; column++) {
            vec3s point = glms_vec3_add(centre, qp_vec3((float)column / 12, 0, (float)row / 12));
            const guint8 *pixel = pixel_at(view, qp_projection_to_screen(&projection, point));
            sum = glms_vec3_add(sum, qp_vec3(pixel[RED], pixel[GREEN], pixel[BLUE]));
        }
    }
    return glms_vec3_divs(sum, 49);
}

static void assert_colour(const View *view, int x, int y, QpRgb expected)
{
    vec3s colour = colour_of(view, x, y);
    for (int channel = RED; channel <= BLUE; channel++)
        g_assert_cmpfloat_with_epsilon(colour.raw[channel], qp_rgb_channel(expected, channel), 32);
}

static void assert_tinged(const View *view, int x, int y, int more, int less)
{
    vec3s colour = colour_of(view, x, y);
    g_assert_cmpfloat(colour.raw[more], >, colour.raw[less] + 25);
}

static void test_terrain_shows_where_its_cell_is(void)
{
    for (int variant = 0; variant < 4; variant++) {
        g_autoptr(QpLevel) level =
            sketch_level(variant & 1 ? "hex" : "square", ".,*. *._, ,*..", "");
        g_auto(View) view =
            view_of(level, variant & 2 ? 1.2F : QP_PITCH_TOP_DOWN, variant & 2 ? 2 : 1);
        for (int i = 0; i < 12; i++) {
            const QpTerrain *terrain = qp_level_terrain_at(level, (QpCell){i % 4, i / 4});
            if (terrain != NULL)
                assert_colour(&view, i % 4, i / 4, qp_terrain_look(NULL, terrain).colour);
        }
        assert_tinged(&view, 2, 1, BLUE, RED); /* The sea shows through a hole. */
    }
}

/* 300 images do not fit at the usual size, so they are packed more tightly. */
static void test_each_terrain_shows_its_own_art(void)
{
    static const QpRgb colours[] = {0xe02020, 0x20c020, 0x2020e0};

    for (int count = 3; count <= 300; count += 297) {
        g_autoptr(GString) xml = g_string_new("<level format='1' rules='tactics'>");
        for (int i = 0; i < count; i++) {
            g_autofree char *name = g_strdup_printf("%d.svg", i % 3);
            g_autofree char *svg = g_strdup_printf(
                "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'><rect width='1' "
                "height='1' fill='#%06x'/></svg>",
                colours[i % 3]);
            if (i < 3)
                put(name, svg);
            g_string_append_printf(xml, "<terrain id='t%d' art='%s' passable='%s'/>", count - i,
                                   name, i % 3 == 1 ? "false" : "true");
        }
        g_string_append(
            xml, "<board grid='hex'><legend symbol='r' terrain='t3'/><legend symbol='g' "
                 "terrain='t2'/><legend symbol='b' terrain='t1'/><row>rgb</row></board></level>");

        g_autoptr(QpLevel) level = level_from_xml(xml->str);
        g_autofree char *home = scratch_path("art.level.xml");
        qp_level_link(level, home, NULL);
        g_auto(View) view = view_of(level, QP_PITCH_TOP_DOWN, 1);
        for (int x = 0; x < 3; x++)
            assert_colour(&view, x, 0, colours[x]);
    }
}

static void test_bad_images_are_refused_with_their_cause(void)
{
    static const char *const cases[][2] = {{"GIF89a", "not a PNG, JPEG or SVG"},
                                           {"\x89PNG\r\n\x1a\nrubbish", "damaged"},
                                           {"<svg><g", "damaged"}};
    g_autofree char *path = scratch_path("image");

    for (gsize i = 0; i <= G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        cairo_surface_t *wide = cairo_image_surface_create(CAIRO_FORMAT_A8, 8193, 1);
        cairo_surface_write_to_png(wide, path);
        cairo_surface_destroy(wide);
        if (i < G_N_ELEMENTS(cases))
            put("image", cases[i][0]);
        g_assert_false(qp_asset_check(QP_ASSET_IMAGE, path, &error));
        assert_contains(error->message, i < G_N_ELEMENTS(cases) ? cases[i][1] : "limit of 8192");
    }
}

static void test_marks_have_their_hues(void)
{
    for (int hex = 0; hex < 2; hex++) {
        g_autoptr(QpLevel) level = sketch_level(hex ? "hex" : "square", "**** ****", "");
        g_auto(View) view = view_of(level, QP_PITCH_TOP_DOWN, 1);
        g_autoptr(GArray) marks = qp_marks_new();
        vec3s bare = colour_of(&view, 1, 0);

        qp_marks_add(marks, (QpCell){0, 0}, QP_MARK_MOVE);
        qp_marks_add(marks, (QpCell){2, 0}, QP_MARK_THREAT);
        qp_marks_add(marks, (QpCell){1, 1}, QP_MARK_PATH);
        qp_marks_add(marks, (QpCell){2, 1}, QP_MARK_HIT);
        qp_scene_set_marks(view.scene, marks);
        draw(&view);
        g_assert_cmpfloat(colour_of(&view, 0, 0).r, <, bare.r - 15);
        assert_tinged(&view, 0, 0, BLUE, RED);
        assert_tinged(&view, 2, 0, RED, GREEN);
        const guint8 *path_end = pixel_at(&view, screen_point_of_cell(view.scene, 1, 1));
        g_assert_cmpint(path_end[RED], >, path_end[BLUE] + 100);
        assert_tinged(&view, 2, 1, GREEN, RED);
        g_assert_true(glms_vec3_eqv(colour_of(&view, 1, 0), bare));
    }
}

static float brightness_of(const View *view, int x, int y)
{
    return glms_vec3_hadd(colour_of(view, x, y)) / 3;
}

static void set_sun(View *view, int bearing)
{
    QpThemeStyle theme = view->scene->theme;

    theme.sun_bearing = bearing;
    theme.sun_height = 20;
    qp_scene_set_theme(view->scene, theme);
    draw(view);
}

static void test_a_cliff_casts_its_shadow_away_from_the_sun_at_every_quality(void)
{
    g_autoptr(QpLevel) level =
        with_heights(sketch_level("square", "..... ..... .....", ""), "00900 00900 00900");
    g_auto(View) view = view_of(level, QP_PITCH_TOP_DOWN, 1);

    for (QpQuality quality = QP_QUALITY_LOW; quality <= QP_QUALITY_HIGH; quality++) {
        view.scene->quality = quality;
        set_sun(&view, 270);
        g_assert_cmpint(qp_renderer_quality(view.renderer), ==, quality);
        g_assert_cmpfloat(brightness_of(&view, 4, 1), <, 0.85F * brightness_of(&view, 0, 1));
        set_sun(&view, 90);
        g_assert_cmpfloat(brightness_of(&view, 0, 1), <, 0.85F * brightness_of(&view, 4, 1));
    }
}

static void test_a_lamp_lights_the_ground_near_it_at_night(void)
{
    g_autofree char *sketch = sketch_xml("square", "#.......", "");
    g_autofree char *xml = replaced(sketch, "id='rock'", "id='rock' model='beacon'");
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_auto(View) view = view_of(level, QP_PITCH_TOP_DOWN, 1);

    qp_scene_set_theme(view.scene, qp_theme_preset_style(QP_THEME_NIGHT));
    draw(&view);
    g_assert_cmpfloat(brightness_of(&view, 1, 0), >, 1.3F * brightness_of(&view, 7, 0));
}

static bool changes_with_time(View *view)
{
    draw(view);

    g_autofree guint8 *before = g_steal_pointer(&view->pixels);
    view->clock += 0.4;
    draw(view);
    return memcmp(before, view->pixels, (gsize)WIDTH * HEIGHT * 4) != 0;
}

static void test_only_ambient_motion_changes_a_still_scene(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", "...", "1,0:a:knight");
    g_auto(View) view = view_of(level, QP_PITCH_TABLETOP, 1);

    g_assert_false(changes_with_time(&view));
    g_assert_cmpint(qp_renderer_ambient_delay(view.renderer, view.scene), ==, -1);
    view.scene->has_ambient_motion = true;
    g_assert_true(changes_with_time(&view));
    g_assert_cmpint(qp_renderer_ambient_delay(view.renderer, view.scene), >=, 0);
}

static void test_pieces_show_their_sides(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", "****", "0,0:a:knight 1,0:b:knight 3,0");
    g_auto(View) view = view_of(level, QP_PITCH_TOP_DOWN, 1);
    assert_tinged(&view, 0, 0, BLUE, RED);
    assert_tinged(&view, 1, 0, RED, BLUE);
    assert_tinged(&view, 3, 0, RED, BLUE);

    vec3s fresh = colour_of(&view, 0, 0);
    g_array_index(view.scene->figures, QpFigure, 0).piece_info.spent = true;
    draw(&view);
    g_assert_cmpfloat(colour_of(&view, 0, 0).b, <, fresh.b - 25);
}

/* A renderer that has followed edits and zooming must draw what a fresh one draws. */
static void test_updates_leave_nothing_stale(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(QpLevel) level = sketch_level("hex", "...", "0,0:a:knight 1,0:b:archer");
    QpGrid grid = {QP_GRID_HEX, 20, 18};
    qp_level_set_board(level, qp_board_new(grid, '.'));
    g_auto(View) followed = view_of(level, QP_PITCH_TABLETOP, 1);

    for (int edit = 0; edit < 120; edit++) {
        QpCell cell = {g_rand_int_range(random, 10, grid.width),
                       g_rand_int_range(random, 10, grid.height)};
        qp_level_set_symbol(level, cell, (gunichar) "*#_."[edit % 4]);
        qp_scene_show_level(followed.scene, level);
        if (edit % 4 == 3)
            draw(&followed);
    }
    g_auto(View) fresh = view_of(level, QP_PITCH_TABLETOP, 1);
    g_assert_cmpmem(followed.pixels, WIDTH * HEIGHT * 4, fresh.pixels, WIDTH * HEIGHT * 4);
}

static void test_a_full_atlas_is_emptied_and_refilled(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", "**", "0,0:a:knight 1,0:b:archer");
    g_auto(View) view = view_of(level, QP_PITCH_TOP_DOWN, 2);
    for (int hp = 100; hp < 120; hp++) {
        g_array_index(view.scene->figures, QpFigure, 0).piece_info = (QpPieceInfo){hp, hp};
        draw(&view);
        assert_tinged(&view, 0, 0, BLUE, RED);
        assert_tinged(&view, 1, 0, RED, BLUE);
    }
}

static void test_picking_agrees_with_the_pixels(void)
{
    g_autofree char *sketch = sketch_xml("hex", "..... ..#.. .....", "");
    g_autofree char *xml =
        replaced(sketch, "id='rock'", "id='rock' pattern='plain' colour='#ff0000'");
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_auto(View) view = view_of(level, 0.5F, 1);
    int before_other_ground = 0;
    int disagreements = 0;

    qp_camera_orbit(&view.scene->camera, 0.7F, 0);
    draw(&view);
    for (int y = 0; y < HEIGHT; y += 2) {
        for (int x = 0; x < WIDTH; x += 2) {
            vec2s point = {{(float)x + 0.5F, (float)y + 0.5F}};
            QpPick pick = qp_scene_pick(view.scene, point);
            const guint8 *pixel = pixel_at(&view, point);
            bool picks_wall = qp_cell_equal(pick.cell, (QpCell){2, 1});
            disagreements += picks_wall != (pixel[GREEN] * 3 < pixel[RED] * 2);
            before_other_ground += picks_wall && !qp_cell_equal(pick.ground, pick.cell);
        }
    }
    /* Only blended pixels on the outline may differ. */
    g_assert_cmpint(before_other_ground, >, 300);
    g_assert_cmpint(disagreements, <, before_other_ground / 10);
}

static void test_the_largest_board_draws_whole_and_near(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".", "");
    qp_level_set_board(level, qp_board_new((QpGrid){QP_GRID_HEX, 2048, 2048}, '.'));
    qp_level_set_symbol(level, (QpCell){2046, 2047}, '*');
    g_auto(View) view = view_of(level, QP_PITCH_TABLETOP, 1);
    assert_tinged(&view, 1000, 1000, GREEN, BLUE);

    view.scene->camera.target = qp_layout_centre(QP_GRID_HEX, (QpCell){2046, 2047});
    view.scene->camera.distance = 10;
    draw(&view);
    assert_colour(&view, 2046, 2047,
                  qp_terrain_look(NULL, qp_level_terrain_at(level, (QpCell){2046, 2047})).colour);
    assert_tinged(&view, 2047, 2047, GREEN, BLUE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(terrain_shows_where_its_cell_is);
    ADD_TEST(each_terrain_shows_its_own_art);
    ADD_TEST(bad_images_are_refused_with_their_cause);
    ADD_TEST(marks_have_their_hues);
    ADD_TEST(a_cliff_casts_its_shadow_away_from_the_sun_at_every_quality);
    ADD_TEST(a_lamp_lights_the_ground_near_it_at_night);
    ADD_TEST(only_ambient_motion_changes_a_still_scene);
    ADD_TEST(pieces_show_their_sides);
    ADD_TEST(updates_leave_nothing_stale);
    ADD_TEST(a_full_atlas_is_emptied_and_refilled);
    ADD_TEST(picking_agrees_with_the_pixels);
    ADD_TEST(the_largest_board_draws_whole_and_near);
    return g_test_run();
}
