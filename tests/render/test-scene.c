/* The camera, picking, animation and piece looks, none of which needs graphics. */
#include "model/game-type.h"
#include "render/animation.h"
#include "render/figure.h"
#include "render/pick.h"
#include "render/piece-look.h"
#include "render/pose.h"
#include "render/relief.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"

static void test_fitted_cells_are_visible_and_picked_to_their_corners(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);

    for (int round = 0; round < 200; round++) {
        QpGrid grid = {round % 2 ? QP_GRID_HEX : QP_GRID_SQUARE, g_rand_int_range(random, 1, 30),
                       g_rand_int_range(random, 1, 30)};
        g_autoptr(QpLevel) level = sketch_level("square", ".", "");
        qp_level_set_board(level, qp_board_new(grid, '.'));
        g_autoptr(QpScene) scene = scene_for(level, g_rand_int_range(random, 300, 1400), 600, 1);
        qp_camera_orbit(&scene->camera, (float)round, (float)g_rand_double_range(random, -1, 1));
        qp_camera_fit(&scene->camera, grid, (QpInsets){40, 20});

        QpCell cell = {round & 2 ? grid.width - 1 : 0, round & 4 ? grid.height - 1 : 0};
        for (int corner = 0; corner < qp_grid_directions(grid.kind); corner++) {
            vec2s point =
                screen_point(scene, qp_vec3_along(qp_layout_centre(grid.kind, cell),
                                                  qp_layout_corner(grid.kind, corner), 0.97F));
            g_assert_true(point.x > 0 && point.x < scene->camera.viewport.x && point.y > 40 &&
                          point.y < 580);
            g_assert_true(qp_cell_equal(qp_scene_pick(scene, point).cell, cell));
        }
    }
}

/* The reference walks along the ray in tiny steps, until it is under the ground. */
static void test_picking_is_exact_on_heights(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int n_on_board = 0;
    int n_disagreements = 0;

    for (int round = 0; round < 20; round++) {
        QpGrid grid = {round % 2 ? QP_GRID_HEX : QP_GRID_SQUARE, 8, 7};
        g_autoptr(QpLevel) level = sketch_level("square", ".", "");
        qp_level_set_board(level, qp_board_new(grid, '.'));
        g_autoptr(QpScene) scene = scene_for(with_random_heights(level, random, 2), 800, 600, 0.7F);
        qp_camera_orbit(&scene->camera, (float)round, 0);
        QpProjection projection = qp_camera_projection(&scene->camera);

        for (int i = 0; i < 60; i++) {
            vec2s point = {{(float)g_rand_double_range(random, 150, 650),
                            (float)g_rand_double_range(random, 150, 450)}};
            QpRay ray = qp_projection_ray(&projection, point);
            vec3s place = qp_ray_at_height(ray, scene->camera.highest_ground + 0.1F);
            QpCell cell;
            do {
                place = qp_vec3_along(place, ray.direction, 0.001F);
                cell = qp_layout_cell_at(grid.kind, place);
            } while (place.y > (qp_grid_contains(grid, cell) ? qp_relief_point(scene, cell).y : 0));
            n_on_board += qp_grid_contains(grid, cell);
            n_disagreements += qp_grid_contains(grid, cell) &&
                               !qp_cell_equal(qp_scene_pick(scene, point).cell, cell);
        }
    }
    /* A step of the reference may pass through the very corner of a cliff. */
    g_assert_cmpint(n_on_board, >, 800);
    g_assert_cmpint(n_disagreements, <=, 3);
}

static void test_zoom_and_pan_hold_the_ground_under_the_pointer(void)
{
    g_autoptr(QpLevel) level = sketch_level("hex", "........ ........", "");
    g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);
    vec3s ground = qp_layout_centre(QP_GRID_HEX, (QpCell){6, 1});
    vec2s point = screen_point(scene, ground);
    float distance = scene->camera.distance;

    qp_camera_zoom(&scene->camera, point, 2);
    g_assert_cmpfloat_with_epsilon(scene->camera.distance, distance / 2, 0.01);
    g_assert_cmpfloat(glms_vec2_distance(screen_point(scene, ground), point), <, 0.1);
    qp_camera_pan(&scene->camera, point, (vec2s){{50, 70}});
    g_assert_cmpfloat(glms_vec2_distance(screen_point(scene, ground), (vec2s){{50, 70}}), <, 0.1);
}

static void test_a_standee_is_picked_before_the_ground_behind_it(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", "... ... ...", "1,1:a:knight");
    g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);
    QpProjection projection = qp_camera_projection(&scene->camera);
    vec3s foot = qp_layout_centre(QP_GRID_SQUARE, (QpCell){1, 1});

    QpPick head =
        qp_scene_pick(scene, screen_point(scene, qp_vec3_along(foot, projection.up, 0.65F)));
    g_assert_true(qp_cell_equal(head.cell, (QpCell){1, 1}));
    g_assert_true(qp_cell_equal(head.ground, (QpCell){1, 0}));
    QpPick behind =
        qp_scene_pick(scene, screen_point(scene, qp_layout_centre(QP_GRID_SQUARE, (QpCell){1, 0})));
    g_assert_true(qp_cell_equal(behind.cell, (QpCell){1, 0}));
}

static void test_a_pick_names_the_cell_that_it_leans_toward(void)
{
    for (int i = 0; i < 2; i++) {
        g_autoptr(QpLevel) level = sketch_level(i ? "hex" : "square", "... ... ...", "");
        g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);
        QpGridKind kind = qp_level_grid(level).kind;
        QpCell middle = {1, 1};
        vec3s centre = qp_layout_centre(kind, middle);

        g_assert_true(
            qp_cell_equal(qp_scene_pick(scene, screen_point(scene, centre)).beside, middle));
        for (int way = 0; way < qp_grid_directions(kind); way++) {
            vec3s point = qp_vec3_along(centre, qp_layout_direction_vector(kind, way), 0.3F);
            QpPick pick = qp_scene_pick(scene, screen_point(scene, point));
            g_assert_true(qp_cell_equal(pick.ground, middle));
            g_assert_true(qp_cell_equal(pick.beside, qp_grid_step(kind, middle, way)));
        }
    }
}

static void test_animations_end_in_the_state(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level = random_level(random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, seed);
        g_autoptr(QpScene) scene = scene_for(level, 800, 600, 1);

        for (int step = 0; step < 60 && state->status == QP_STATUS_PLAYING; step++) {
            g_autoptr(GArray) legal = qp_state_legal_actions(state);
            g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));
            qp_scene_show_state(scene, state);
            qp_state_apply(
                state, g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len)),
                events, NULL);

            g_autoptr(QpAnimation) animation = qp_animation_new(scene, events, state);
            qp_animation_show(animation, scene, qp_animation_duration(animation) / 2);
            qp_animation_show(animation, scene, qp_animation_duration(animation) + 0.01F);
            g_assert_cmpuint(scene->billboards->len, ==, 0);
            for (int i = 0; i < state->n_pieces; i++) {
                const QpFigure *figure = &g_array_index(scene->figures, QpFigure, i);
                bool shown = figure->opacity > 0 && qp_cell_is_set(figure->piece.at);
                g_assert_true(
                    qp_cell_equal(shown ? figure->piece.at : QP_NO_CELL, state->pieces[i].at));
                g_assert_cmpint(figure->piece_info.hp, ==, qp_state_piece_info(state, i).hp);
                g_assert_true(!shown || glms_vec3_norm(figure->offset) < 0.001F);
            }
        }
    }
}

/* Picking looks only at cells that a model of the greatest height could stand in front of. */
static void assert_model_fits(const QpPieceType *type, const QpScene *scene)
{
    g_auto(QpDrawList) list = qp_draw_list();
    QpProjection projection = qp_camera_projection(&scene->camera);
    QpFigure figure = {{type, {0, 0}, 0, -1}, .opacity = 1};

    type->look->build(&(QpFigureContext){&figure, scene, &projection, &list, .colour = 0x808080});
    g_assert_cmpuint(list.instances->len, >, 0);
    for (guint i = 0; i < list.instances->len; i++) {
        const QpInstance *instance = &g_array_index(list.instances, QpInstance, i);
        QpBounds bounds = qp_pose_idle_bounds(instance->model);
        vec3s placed[2];

        glms_aabb_transform((vec3s[]){bounds.min, bounds.max}, instance->matrix, placed);
        g_assert_cmpfloat(placed[1].y, <=, QP_MAX_MODEL_HEIGHT);
        g_assert_cmpfloat(MAX(placed[1].x, placed[1].z), <=, 0.58);
        g_assert_cmpfloat(MIN(placed[0].x, placed[0].z), >=, -0.58);
    }
}

static void test_every_piece_has_an_icon_and_a_model_within_its_cell(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".", "");
    g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);

    for (const QpGameType *const *game = qp_game_types; *game != NULL; game++) {
        for (const QpPieceType *const *type = (*game)->pieces; *type != NULL; type++) {
            g_assert_cmpint((*type)->look->icon[0].shape, !=, QP_ICON_NONE);
            if ((*type)->record != &qp_goal_type)
                assert_model_fits(*type, scene);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(fitted_cells_are_visible_and_picked_to_their_corners);
    ADD_TEST(picking_is_exact_on_heights);
    ADD_TEST(zoom_and_pan_hold_the_ground_under_the_pointer);
    ADD_TEST(a_standee_is_picked_before_the_ground_behind_it);
    ADD_TEST(a_pick_names_the_cell_that_it_leans_toward);
    ADD_TEST(animations_end_in_the_state);
    ADD_TEST(every_piece_has_an_icon_and_a_model_within_its_cell);
    return g_test_run();
}
