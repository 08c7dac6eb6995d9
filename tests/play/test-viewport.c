/* Pointing and camera control, driven by input and ticks alone. */
#include "play/viewport.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"

static const float frame = 1.0F / 60;

typedef struct {
    QpViewport *viewport;
    QpScene *scene;
    GString *log; /* what the owner has been told, apart from pointing */
    bool is_ticking;
} View;

static void note(View *view, const char *what)
{
    QpCell cell = qp_viewport_pick(view->viewport).cell;
    g_string_append_printf(view->log, "%s %d,%d; ", what, cell.x, cell.y);
}

static void on_pointed(gpointer view)
{
    ((View *)view)->scene->pointer.cell = qp_viewport_pick(((View *)view)->viewport).cell;
}

static void on_pressed(gpointer view, QpModifiers modifiers)
{
    note(view, modifiers == QP_MODIFIER_SHIFT ? "shift-press" : "press");
}

static void on_dragged(gpointer view)
{
    note(view, "drag");
}

static void on_released(gpointer view)
{
    note(view, "release");
}

static void on_ticks_needed(gpointer view)
{
    ((View *)view)->is_ticking = true;
}

static void view_free(View *view)
{
    qp_viewport_free(view->viewport);
    g_string_free(view->log, TRUE);
    g_free(view);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

static View *view_new(QpGridKind kind, int side, QpCell home)
{
    static const QpViewportListener listener = {on_pointed, on_pressed, on_dragged, on_released,
                                                .ticks_needed = on_ticks_needed};
    g_autoptr(QpLevel) level = sketch_level("square", ".", "");
    View *view = g_new0(View, 1);

    qp_level_set_board(level, qp_board_new((QpGrid){kind, side, side}, '.'));
    view->viewport = qp_viewport_new(&listener, view);
    view->scene = qp_viewport_scene(view->viewport);
    view->log = g_string_new(NULL);
    qp_viewport_show_level(view->viewport, level);
    qp_viewport_reset_camera(view->viewport, QP_PITCH_TABLETOP, home);
    qp_viewport_resize(view->viewport, (vec2s){{800, 600}});
    return view;
}

/* Lets time pass as a front end does, which ticks only after it has been asked to. */
static void pass_time(View *view, float seconds)
{
    for (int i = 0; i < (int)(seconds / frame) && view->is_ticking; i++) {
        qp_viewport_tick(view->viewport, frame);
        view->is_ticking = qp_viewport_needs_ticks(view->viewport);
    }
}

static void run(View *view, QpViewportCommand command)
{
    qp_viewport_run(view->viewport, command, QP_MODIFIER_NONE);
    pass_time(view, 1);
    g_assert_false(view->is_ticking);
}

static void move_to(View *view, int x, int y)
{
    qp_viewport_pointer_moved(view->viewport, screen_point_of_cell(view->scene, x, y));
}

#define assert_pointing_at(view, ...) \
    g_assert_true(qp_cell_equal((view)->scene->pointer.cell, (QpCell){__VA_ARGS__}))

static void test_a_drag_reports_each_new_cell_once(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 5, QP_NO_CELL);

    move_to(view, 0, 0);
    qp_viewport_button_pressed(view->viewport, QP_BUTTON_PRIMARY,
                               screen_point_of_cell(view->scene, 1, 1), QP_MODIFIER_SHIFT);
    move_to(view, 2, 1);
    move_to(view, 2, 1);
    qp_viewport_pointer_left(view->viewport);
    qp_viewport_button_released(view->viewport, QP_BUTTON_PRIMARY);
    move_to(view, 3, 1);
    g_assert_cmpstr(view->log->str, ==, "shift-press 1,1; drag 2,1; release 2,1; ");
    assert_pointing_at(view, 3, 1);
    qp_viewport_pointer_left(view->viewport);
    g_assert_false(qp_cell_is_set(view->scene->pointer.cell));
}

static void test_the_key_cursor_goes_by_the_screen_and_outlasts_a_still_pointer(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 5, QP_NO_CELL);
    vec2s pointer = screen_point_of_cell(view->scene, 3, 2);

    qp_viewport_pointer_moved(view->viewport, pointer);
    run(view, QP_VIEWPORT_CURSOR_RIGHT);
    run(view, QP_VIEWPORT_CURSOR_RIGHT);
    qp_viewport_pointer_moved(view->viewport, pointer);
    assert_pointing_at(view, 4, 2);
    run(view, QP_VIEWPORT_TURN_LEFT);
    run(view, QP_VIEWPORT_CURSOR_UP);
    run(view, QP_VIEWPORT_CLICK_CURSOR);
    g_assert_cmpstr(view->log->str, ==, "press 3,2; release 3,2; ");
}

static void test_the_key_cursor_keeps_its_column_of_hexes(void)
{
    g_autoptr(View) view = view_new(QP_GRID_HEX, 7, QP_NO_CELL);

    qp_viewport_point_at(view->viewport, (QpCell){3, 6});
    for (int y = 5; y >= 0; y--) {
        run(view, QP_VIEWPORT_CURSOR_UP);
        assert_pointing_at(view, 3, y);
    }
}

static void test_the_secondary_button_orbits_and_the_middle_one_pans(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 9, QP_NO_CELL);
    vec2s from = screen_point_of_cell(view->scene, 4, 4);
    vec2s to = glms_vec2_add(from, (vec2s){{60, -30}});

    qp_viewport_button_pressed(view->viewport, QP_BUTTON_MIDDLE, from, QP_MODIFIER_NONE);
    qp_viewport_pointer_moved(view->viewport, to);
    qp_viewport_button_released(view->viewport, QP_BUTTON_MIDDLE);
    qp_viewport_pointer_moved(view->viewport, from);
    g_assert_cmpfloat(glms_vec2_distance(screen_point_of_cell(view->scene, 4, 4), to), <, 0.1);
    g_assert_cmpfloat(view->scene->camera.yaw, ==, 0);

    qp_viewport_button_pressed(view->viewport, QP_BUTTON_SECONDARY, from, QP_MODIFIER_NONE);
    qp_viewport_pointer_moved(view->viewport, to);
    g_assert_cmpfloat(view->scene->camera.yaw, <, -0.1);
    g_assert_cmpfloat(view->scene->camera.pitch, <, QP_PITCH_TABLETOP);
    g_assert_cmpstr(view->log->str, ==, "");
}

static void test_a_fitted_camera_follows_the_size_until_the_user_zooms(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 9, QP_NO_CELL);
    float fitted = view->scene->camera.distance;

    qp_viewport_resize(view->viewport, (vec2s){{400, 600}});
    g_assert_cmpfloat(view->scene->camera.distance, >, 1.5 * fitted);
    move_to(view, 2, 3);
    qp_viewport_scroll(view->viewport, -2);
    assert_pointing_at(view, 2, 3);

    float zoomed = view->scene->camera.distance;
    qp_viewport_resize(view->viewport, (vec2s){{800, 600}});
    g_assert_cmpfloat(view->scene->camera.distance, ==, zoomed);
    run(view, QP_VIEWPORT_FIT);
    g_assert_cmpfloat_with_epsilon(view->scene->camera.distance, fitted, 0.01);
}

static void test_a_glide_takes_time_unless_motion_is_reduced(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 9, QP_NO_CELL);

    qp_viewport_run(view->viewport, QP_VIEWPORT_TOGGLE_TOP_DOWN, QP_MODIFIER_NONE);
    pass_time(view, 0.15F);
    g_assert_cmpfloat(view->scene->camera.pitch, >, QP_PITCH_TABLETOP);
    g_assert_cmpfloat(view->scene->camera.pitch, <, QP_PITCH_TOP_DOWN);
    pass_time(view, 0.2F);
    g_assert_cmpfloat(view->scene->camera.pitch, ==, QP_PITCH_TOP_DOWN);

    qp_camera_controller_reduce_motion(qp_viewport_camera(view->viewport), true);
    qp_viewport_run(view->viewport, QP_VIEWPORT_TOGGLE_TOP_DOWN, QP_MODIFIER_NONE);
    qp_viewport_tick(view->viewport, 0);
    g_assert_cmpfloat(view->scene->camera.pitch, ==, QP_PITCH_TABLETOP);
}

static void test_a_key_flies_until_it_is_released_or_the_focus_leaves(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 30, QP_NO_CELL);
    vec3s start = view->scene->camera.target;

    g_assert_false(qp_viewport_key_pressed(view->viewport, 'd', QP_MODIFIER_CONTROL));
    g_assert_true(qp_viewport_key_pressed(view->viewport, 'd', QP_MODIFIER_NONE));
    pass_time(view, 0.2F);
    g_assert_cmpfloat(view->scene->camera.target.x, >, start.x + 1);
    qp_viewport_key_released(view->viewport, 'd');
    g_assert_false(qp_viewport_needs_ticks(view->viewport));

    qp_viewport_key_pressed(view->viewport, 'w', QP_MODIFIER_NONE);
    pass_time(view, 0.2F);
    g_assert_cmpfloat(view->scene->camera.target.z, <, start.z - 1);
    qp_viewport_focus_left(view->viewport);
    g_assert_false(qp_viewport_needs_ticks(view->viewport));
}

static void test_shift_descends_after_a_delay_and_a_shortcut_undoes_that(void)
{
    g_autoptr(View) view = view_new(QP_GRID_SQUARE, 9, QP_NO_CELL);
    float start = view->scene->camera.distance;

    qp_viewport_key_pressed(view->viewport, QP_KEY_SHIFT, QP_MODIFIER_NONE);
    pass_time(view, 0.3F);
    g_assert_cmpfloat(view->scene->camera.distance, ==, start);
    pass_time(view, 0.3F);
    g_assert_cmpfloat(view->scene->camera.distance, <, 0.9 * start);
    qp_viewport_key_pressed(view->viewport, 'z', QP_MODIFIER_SHIFT);
    g_assert_cmpfloat_with_epsilon(view->scene->camera.distance, start, 0.01);

    qp_camera_controller_reserve_shift(qp_viewport_camera(view->viewport), true);
    qp_viewport_key_pressed(view->viewport, QP_KEY_SHIFT, QP_MODIFIER_NONE);
    g_assert_false(qp_viewport_needs_ticks(view->viewport));
}

static void test_a_board_too_large_to_read_starts_at_home(void)
{
    g_autoptr(View) small = view_new(QP_GRID_SQUARE, 9, (QpCell){2, 3});
    g_autoptr(View) large = view_new(QP_GRID_SQUARE, 200, (QpCell){20, 30});

    g_assert_false(small->is_ticking);
    pass_time(large, 1);
    g_assert_cmpint(qp_camera_controller_zoom_percent(qp_viewport_camera(large->viewport)), ==,
                    100);
    g_assert_cmpfloat(
        glms_vec2_distance(screen_point_of_cell(large->scene, 20, 30), (vec2s){{400, 300}}), <, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_drag_reports_each_new_cell_once);
    ADD_TEST(the_key_cursor_goes_by_the_screen_and_outlasts_a_still_pointer);
    ADD_TEST(the_key_cursor_keeps_its_column_of_hexes);
    ADD_TEST(the_secondary_button_orbits_and_the_middle_one_pans);
    ADD_TEST(a_fitted_camera_follows_the_size_until_the_user_zooms);
    ADD_TEST(a_glide_takes_time_unless_motion_is_reduced);
    ADD_TEST(a_key_flies_until_it_is_released_or_the_focus_leaves);
    ADD_TEST(shift_descends_after_a_delay_and_a_shortcut_undoes_that);
    ADD_TEST(a_board_too_large_to_read_starts_at_home);
    return g_test_run();
}
