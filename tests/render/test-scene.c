/* The camera, picking, animation and the controls: all that a view does without GL. */
#include "play/hand-order.h"
#include "render/animation.h"
#include "render/figure.h"
#include "render/pick.h"
#include "support/levels.h"
#include "support/offscreen.h"
#include "support/suite.h"

static vec2s screen_point(const QpScene *scene, vec3s point)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    return qp_projection_to_screen(&projection, point);
}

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
                g_assert_cmpint(figure->piece_info.hp, ==,
                                setup->game_type->rules->piece_info(state, i).hp);
                g_assert_true(!shown || glms_vec3_norm(figure->offset) < 0.001F);
            }
        }
    }
}

/* Clicks a cell, plays what that confirms, and checks the marks on the first row and the hint. */
static void click(QpState *state, QpIntent *intent, int x, const char *row, const char *hint)
{
    const QpControls *controls = state->setup->game_type->controls;
    g_autoptr(GArray) actions = qp_actions_new();
    controls->choose(state, intent, (QpCell){x, 0}, actions);
    for (guint i = 0; i < actions->len; i++)
        g_assert_true(qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, NULL));

    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *text = controls->present(state, intent, marks);
    g_autofree char *shown = g_strnfill(strlen(row), '.');
    for (guint i = 0; i < marks->len; i++) {
        const QpMark *mark = &g_array_index(marks, QpMark, i);
        shown[mark->cell.x] = ".brTygS"[mark->kind];
    }
    g_assert_cmpstr(shown, ==, row);
    assert_contains(text, hint);
}

static void test_clicks_walk_aim_and_confirm(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".......", "0,0:a:archer 4,0:b:archer");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    QpIntent intent = QP_NO_INTENT;

    click(state, &intent, 4, "TrbbSbb", "In its own turn");
    click(state, &intent, 3, ".......", "Click a unit");
    click(state, &intent, 0, "SbbrT..", "Click a blue cell");
    click(state, &intent, 3, "SybrT..", "costs 1 of speed 2");
    click(state, &intent, 4, "SyyrT..", "costs 2 of speed 2");
    click(state, &intent, 2, "rrSrT..", "Click a red target");
    click(state, &intent, 4, "rrSrg..",
          "Deals 2: B's Archer 4 → 2 HP. Counter 2: A's Archer 4 → 2 HP.");
    click(state, &intent, 4, ".......", "No unit can act");
    g_assert_cmpint(setup->game_type->rules->piece_info(state, 0).hp, ==, 2);
}

static void test_clicks_go_for_a_crate(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".......", "0,0:a:knight 3,0 6,0:b:dummy");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    QpIntent intent = QP_NO_INTENT;

    click(state, &intent, 0, "SbbT...", "red target");
    click(state, &intent, 3, "SyyT...", "costs 2");
    click(state, &intent, 3, ".rSgg..", "Pushes the crate to 4,0.");
    click(state, &intent, 4, ".......", "No unit can act");
    g_assert_cmpint(qp_state_piece_at(state, (QpCell){4, 0}), ==, 1);
}

static void test_random_clicks_never_ask_for_an_illegal_action(void)
{
    int actions = 0;

    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level = random_level(random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, seed);
        const QpControls *controls = setup->game_type->controls;
        QpIntent intent = QP_NO_INTENT;
        QpCell cell = {0};

        for (int step = 1; step < 600 && state->status == QP_STATUS_PLAYING; step++) {
            g_autoptr(GArray) marks = qp_marks_new();
            g_autoptr(GArray) chosen =
                g_array_append_vals(qp_actions_new(), &controls->pass, step % 50 == 0);
            g_free(controls->present(state, &intent, marks));
            if (g_rand_boolean(random))
                cell = (QpCell){g_rand_int_range(random, -1, setup->grid.width),
                                g_rand_int_range(random, 0, setup->grid.height)};
            if (step % 50 == 0)
                intent = QP_NO_INTENT;
            if (step % 50 == 0 ||
                controls->choose(state, &intent, cell, chosen) == QP_CHOICE_ACTS) {
                g_assert_true(
                    qp_state_apply(state, g_array_index(chosen, QpAction, 0), NULL, NULL));
                actions += step % 50 != 0;
            }
        }
    }
    g_assert_cmpint(actions, >, 500);
}

static void hold(GArray *order, const char *refs)
{
    g_autoptr(GArray) offers = qp_offers_new();
    for (; *refs != '\0'; refs++)
        g_array_append_vals(offers, &(QpOffer){*refs}, 1);
    qp_hand_order_update(order, offers);
}

static void assert_order(const GArray *order, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < order->len; i++) {
        const QpHandCard *held = &g_array_index(order, QpHandCard, i);
        g_string_append_printf(text, "%c%d%s", held->ref, held->group,
                               held->is_selected ? "* " : " ");
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_groups_stay_with_their_cards(void)
{
    g_autoptr(GArray) order = qp_hand_order_new();

    hold(order, "abab");
    qp_hand_order_select(order, 2, QP_SELECT_ONLY);
    qp_hand_order_select(order, 3, QP_SELECT_RANGE);
    qp_hand_order_group(order, 3);
    assert_order(order, "a3* b3* a0 b0");
    qp_hand_order_select(order, 2, QP_SELECT_ONLY);
    hold(order, "babc");
    assert_order(order, "a3 b3 b0 c0");
    qp_hand_order_group(order, 3);
    qp_hand_order_group(order, 3);
    assert_order(order, "b0 a0* b0* c0");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(fitted_cells_are_visible_and_picked_to_their_corners);
    ADD_TEST(zoom_and_pan_hold_the_ground_under_the_pointer);
    ADD_TEST(a_standee_is_picked_before_the_ground_behind_it);
    ADD_TEST(a_pick_names_the_cell_that_it_leans_toward);
    ADD_TEST(animations_end_in_the_state);
    ADD_TEST(clicks_walk_aim_and_confirm);
    ADD_TEST(clicks_go_for_a_crate);
    ADD_TEST(random_clicks_never_ask_for_an_illegal_action);
    ADD_TEST(groups_stay_with_their_cards);
    return g_test_run();
}
