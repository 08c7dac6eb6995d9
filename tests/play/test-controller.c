/* The play controller alone: queued steps, both undos, watching, best scores, and previews. */
#include "games/crates/rules/crates.h"
#include "play/captions.h"
#include "play/controller.h"
#include "render/animation.h"
#include "rules/story.h"
#include "support/boards.h"
#include "support/controllers.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"

static const char hall[] = "########\n#@     #\n#  $ . #\n########\nSolution\ndrRR";

/* Proceeds as the board does after each animation, until no action follows. */
static void wait_out(QpPlayController *controller)
{
    for (guint32 before = G_MAXUINT32; before != qp_controller_state(controller)->n_actions;
         qp_controller_proceed(controller))
        before = qp_controller_state(controller)->n_actions;
}

static int moves_of(QpPlayController *controller)
{
    return qp_crates_state(qp_controller_state(controller))->moves;
}

static void test_a_key_finishes_a_walk_and_escape_stops_it(void)
{
    g_autoptr(QpPlayController) controller = controller_for(crates_level(hall));

    qp_controller_click(controller, (QpCell){6, 1});
    g_assert_cmpint(moves_of(controller), ==, 1);
    qp_controller_step(controller, 1);
    assert_picture(qp_controller_state(controller), "######## #......# #..$..@# ########");
    qp_controller_step(controller, 1);
    g_assert_cmpint(moves_of(controller), ==, 6);
    g_assert_true(qp_controller_intent(controller)->has_bumped);

    qp_controller_click(controller, (QpCell){1, 1});
    qp_controller_deselect(controller);
    wait_out(controller);
    g_assert_cmpint(moves_of(controller), ==, 7);
}

static void test_undo_goes_back_a_step_or_a_push(void)
{
    g_autoptr(QpPlayController) controller = controller_for(crates_level(hall));

    qp_controller_click(controller, (QpCell){3, 2});
    qp_controller_drop(controller, (QpCell){4, 2});
    wait_out(controller);
    qp_controller_click(controller, (QpCell){6, 1});
    wait_out(controller);
    qp_controller_undo(controller);
    g_assert_cmpint(moves_of(controller), ==, 6);
    qp_controller_undo_to_milestone(controller);
    assert_picture(qp_controller_state(controller), "######## #......# #.@$...# ########");
    qp_controller_redo(controller);
    g_assert_cmpint(qp_crates_state(qp_controller_state(controller))->pushes, ==, 1);
}

static void test_watching_earns_nothing_and_gives_the_game_back(void)
{
    g_autoptr(QpPlayController) controller = controller_for(crates_level(hall));

    qp_controller_step(controller, 0);
    qp_controller_set_watching(controller, true);
    qp_controller_set_paused(controller, true);
    qp_controller_step(controller, 0);
    wait_out(controller);
    assert_picture(qp_controller_state(controller), "######## #......# #@.$...# ########");
    qp_controller_redo(controller);
    wait_out(controller);
    g_assert_cmpint(moves_of(controller), ==, 2);
    qp_controller_set_paused(controller, false);
    wait_out(controller);
    g_assert_cmpint(qp_controller_state(controller)->status, ==, QP_STATUS_WON);
    g_assert_cmpint(qp_controller_best(controller), ==, -1);

    qp_controller_set_watching(controller, false);
    assert_picture(qp_controller_state(controller), "######## #.@....# #..$...# ########");
    qp_controller_click(controller, (QpCell){3, 2});
    qp_controller_click(controller, (QpCell){5, 2});
    wait_out(controller);
    g_assert_cmpint(qp_controller_state(controller)->status, ==, QP_STATUS_WON);
    g_assert_cmpint(qp_controller_best(controller), ==, -1);
}

static char *preview_at(QpPlayController *controller, QpCell cell, QpScene *scene, GArray *marks)
{
    qp_scene_show_state(scene, qp_controller_state(controller));
    return qp_controller_controls(controller)
        ->preview(qp_controller_state(controller), qp_controller_intent(controller), cell, marks,
                  scene);
}

static void test_previews_show_lines_and_combos(void)
{
    g_autoptr(GArray) marks = qp_marks_new();
    g_autoptr(QpPlayController) blocks = controller_for(
        picture_level("rules='blocks'", "square", "B... ....",
                      "<shape id='bar' cells='5,5..7,5'/><deck id='d' "
                      "order='random'><entry ref='bar'/></deck><side id='p' deck='d'/>"));
    g_autoptr(QpScene) scene = scene_for(qp_controller_state(blocks)->setup->level, 800, 600, 1);

    qp_controller_pick_offer(blocks, QP_OFFER_CARD, 0);
    g_autofree char *refusal = preview_at(blocks, (QpCell){1, 0}, scene, marks);
    g_assert_cmpstr(refusal, ==, "It does not fit there.");
    g_assert_cmpuint(scene->ghosts->len, ==, 0);
    g_assert_cmpuint(marks->len, ==, 3);
    g_assert_cmpint(g_array_index(marks, QpMark, 0).kind, ==, QP_MARK_REFUSED);
    g_array_set_size(marks, 0);
    g_autofree char *lines = preview_at(blocks, (QpCell){2, 0}, scene, marks);
    g_assert_cmpstr(lines, ==, "Clears 1 line, for 120 points.");
    g_assert_cmpuint(scene->ghosts->len, ==, 3);
    g_assert_cmpuint(marks->len, ==, 3 + 4);

    g_autoptr(QpPlayController) duel = controller_for(picture_level(
        "rules='reversi'", "square", "XO.O.",
        "<card id='c' attack='12' combo='10'/><deck id='d' order='random'><entry "
        "ref='c'/></deck><side id='x' hp='50' deck='d'/><side id='o' hp='50' deck='d'/>"));
    qp_controller_click(duel, (QpCell){2, 0});
    g_autofree char *damage = preview_at(duel, (QpCell){4, 0}, scene, marks);
    g_assert_cmpstr(damage, ==, "Flips 1 disc. O 38 → 16 HP. ");
    g_assert_cmpint(qp_scene_forecast_for_side(scene, 1)->worst_hp, ==, 16);
    g_assert_null(qp_scene_forecast_for_side(scene, 0));
    g_assert_cmpuint(scene->beams->len, ==, 1);
    g_assert_true(qp_cell_equal(g_array_index(scene->beams, QpBeam, 0).to, (QpCell){2, 0}));
}

static void test_a_hint_takes_up_the_card_that_it_plays(void)
{
    g_autoptr(QpPlayController) controller = controller_for(picture_level(
        "rules='reversi'", "square", "XO..X.O.",
        "<card id='pin'/><card id='axe' attack='12'/><deck id='d' order='listed'><entry "
        "ref='pin'/><entry ref='axe'/></deck><side id='x' hp='9' deck='d' hand='2'/><side id='o' "
        "hp='12' deck='d' hand='1'/>"));

    see_hint(controller);
    qp_controller_click(controller, (QpCell){2, 0});
    g_assert_cmpint(qp_controller_state(controller)->winner, ==, 0);
}

static void test_pieces_of_one_card_are_told_apart_by_side(void)
{
    g_autoptr(QpPlayController) controller = controller_for(picture_level(
        "rules='tactics'", "square", "...",
        "<card id='pin' name='Pin'/><card id='axe' name='Axe'/><side id='x' name='West'/><side "
        "id='o' name='East'/><unit at='0,0' card='pin' side='x'/><unit at='1,0' card='axe' "
        "side='x'/><unit at='2,0' card='pin' side='o'/>"));
    const char *const expected[] = {"West's Pin", "Axe", "East's Pin"};

    for (int piece = 0; piece < 3; piece++) {
        g_autofree char *name =
            qp_caption_for_piece_in_match(qp_controller_state(controller), piece);
        g_assert_cmpstr(name, ==, expected[piece]);
    }
}

static void check_animation(QpScene *scene, QpState *state, QpAction action)
{
    g_autoptr(GArray) events = qp_events_new();

    qp_scene_show_state(scene, state);
    qp_state_apply(state, action, events, NULL);
    g_autoptr(QpAnimation) animation = qp_animation_new(scene, events, state);
    qp_animation_show(animation, scene, qp_animation_duration(animation) / 2);
    qp_animation_show(animation, scene, qp_animation_duration(animation) + 0.01F);
    for (int i = 0; i < state->n_pieces; i++) {
        const QpFigure *figure = &g_array_index(scene->figures, QpFigure, i);
        QpFigure expected = qp_figure_in(state, i);
        g_assert_true(
            qp_cell_equal(figure->opacity > 0 ? figure->piece.at : QP_NO_CELL, expected.piece.at));
        g_assert_cmpint(figure->piece.side, ==, expected.piece.side);
        g_assert_cmpint(figure->piece.card, ==, expected.piece.card);
        g_assert_true(figure->piece_info.source == expected.piece_info.source);
    }
}

static void test_every_games_animations_end_in_the_state(void)
{
    static const char *const rules[] = {"crates", "blocks", "reversi"};

    for (guint32 seed = 0; seed < 120; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level =
            random_level_of(rules[seed % 3], random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, seed);
        g_autoptr(QpScene) scene = scene_for(level, 800, 600, 1);
        for (int step = 0; step < 40; step++) {
            g_autoptr(GArray) legal = qp_state_legal_actions(state);
            if (legal->len > 0)
                check_animation(
                    scene, state,
                    g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len)));
        }
    }
}

static const char *line_of(QpPlayController *controller)
{
    return qp_say_text(qp_story_line(qp_controller_state(controller)->setup,
                                     qp_controller_dialogue_line(controller)));
}

static void test_dialogue_holds_the_game_until_it_is_read(void)
{
    g_autoptr(QpPlayController) controller =
        controller_for(picture_level("rules='crates'", "square", "@....$.",
                                     "<goal at='6,0'/><zone id='z' cells='2,0'/><event id='s'><say "
                                     "text='a'/><say text='b'/></event>"
                                     "<event id='z' on='zone' zone='z'><say text='c'/></event>"));

    qp_controller_step(controller, 0);
    g_assert_cmpint(moves_of(controller), ==, 0);
    qp_controller_click(controller, (QpCell){4, 0});
    g_assert_cmpstr(line_of(controller), ==, "b");
    qp_controller_next_line(controller);
    qp_controller_click(controller, (QpCell){4, 0});
    wait_out(controller);
    g_assert_cmpint(moves_of(controller), ==, 2);
    g_assert_cmpstr(line_of(controller), ==, "c");
    qp_controller_next_line(controller);
    wait_out(controller);
    g_assert_cmpint(moves_of(controller), ==, 4);
    qp_controller_restart(controller);
    g_assert_cmpuint(qp_controller_count_lines(controller), ==, 2);
    qp_controller_deselect(controller);
    g_assert_true(qp_controller_takes_input(controller));
}

static void test_undo_within_the_turn_stops_at_its_start(void)
{
    g_autoptr(QpPlayController) puzzle = controller_for(crates_level(hall));
    g_autoptr(QpPlayController) battle =
        controller_for(sketch_level("square", "......", "0,0:a:knight 5,0:b:knight"));

    qp_controller_set_restrictions(puzzle, (QpRestrictions){QP_UNDO_TURN});
    qp_controller_click(puzzle, (QpCell){6, 1});
    wait_out(puzzle);
    g_assert_true(qp_controller_may_undo(puzzle));
    qp_controller_undo(puzzle);
    g_assert_false(qp_controller_may_undo(puzzle));
    qp_controller_restart(puzzle);
    g_assert_false(qp_history_can_redo(qp_match_history(qp_controller_match(puzzle))));

    qp_controller_set_restrictions(battle, (QpRestrictions){QP_UNDO_TURN});
    qp_controller_click(battle, (QpCell){0, 0});
    qp_controller_click(battle, (QpCell){1, 0});
    qp_controller_click(battle, (QpCell){1, 0});
    g_assert_true(qp_controller_may_undo(battle));
    qp_controller_end_turn(battle, false);
    g_assert_false(qp_controller_may_undo(battle));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_key_finishes_a_walk_and_escape_stops_it);
    ADD_TEST(undo_goes_back_a_step_or_a_push);
    ADD_TEST(watching_earns_nothing_and_gives_the_game_back);
    ADD_TEST(previews_show_lines_and_combos);
    ADD_TEST(a_hint_takes_up_the_card_that_it_plays);
    ADD_TEST(pieces_of_one_card_are_told_apart_by_side);
    ADD_TEST(every_games_animations_end_in_the_state);
    ADD_TEST(dialogue_holds_the_game_until_it_is_read);
    ADD_TEST(undo_within_the_turn_stops_at_its_start);
    return g_test_run();
}
