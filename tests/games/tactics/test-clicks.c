/* What clicks on cells do in Tactics, and the marks and hints that they show. */
#include "play/controls.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"

/* Clicks a cell, plays what that confirms, and checks the marks on the first row and the hint. */
static void click(QpState *state, QpIntent *intent, int x, const char *row, const char *hint)
{
    const QpControls *controls = state->setup->game_type->controls;
    g_autoptr(GArray) actions = qp_actions_new();
    controls->choose(state, intent, (QpCell){x, 0}, actions);
    for (guint i = 0; i < actions->len; i++)
        g_assert_true(qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, NULL));

    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *text = controls->present(state, intent, false, marks);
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
    click(state, &intent, 4, "Syyrg..", "Deals 2: B's Archer 4 → 2 HP.");
    click(state, &intent, 2, "rrSrT..", "Click a red target");
    click(state, &intent, 4, "rrSrg..",
          "Deals 2: B's Archer 4 → 2 HP. Counter 2: A's Archer 4 → 2 HP.");
    click(state, &intent, 4, ".......", "No unit can act");
    g_assert_cmpint(qp_state_piece_info(state, 0).hp, ==, 2);
}

static void test_clicks_go_for_a_crate(void)
{
    g_autoptr(QpLevel) level = sketch_level("square", ".......", "0,0:a:knight 3,0 6,0:b:dummy");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    QpIntent intent = QP_NO_INTENT;

    click(state, &intent, 0, "SbbT...", "red target");
    click(state, &intent, 3, "Syygg..", "Pushes the crate.");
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
        g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);

        for (int step = 1; step < 600 && state->status == QP_STATUS_PLAYING; step++) {
            g_autoptr(GArray) marks = qp_marks_new();
            g_autoptr(GArray) chosen =
                g_array_append_vals(qp_actions_new(), &controls->end_turn, step % 50 == 0);
            g_free(controls->present(state, &intent, false, marks));
            g_free(controls->preview(state, &intent, cell, marks, scene));
            qp_scene_clear_transients(scene);
            if (g_rand_boolean(random))
                cell = (QpCell){g_rand_int_range(random, -1, setup->grid.width),
                                g_rand_int_range(random, 0, setup->grid.height)};
            if (step % 50 == 0)
                intent = QP_NO_INTENT;
            if (step % 50 == 0 ||
                controls->choose(state, &intent, cell, chosen) == QP_CHOICE_ACTS) {
                for (guint i = 0; i < chosen->len; i++)
                    g_assert_true(
                        qp_state_apply(state, g_array_index(chosen, QpAction, i), NULL, NULL));
                actions += step % 50 != 0;
            }
        }
    }
    g_assert_cmpint(actions, >, 500);
}

static void test_a_cliff_limits_moves_and_pushes_but_not_attacks(void)
{
    g_autoptr(QpLevel) level =
        with_heights(sketch_level("square", ".......", "2,0:a:knight 1,0 4,0:b:dummy"), "2000222");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    QpIntent intent = QP_NO_INTENT;

    click(state, &intent, 2, ".rSbT..", "Click a blue cell");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(clicks_walk_aim_and_confirm);
    ADD_TEST(clicks_go_for_a_crate);
    ADD_TEST(random_clicks_never_ask_for_an_illegal_action);
    ADD_TEST(a_cliff_limits_moves_and_pushes_but_not_attacks);
    return g_test_run();
}
