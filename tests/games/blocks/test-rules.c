/* The rules of Blocks, with their numbers, and its checks. */
#include "games/blocks/rules/blocks.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

#define SHAPES                                                                                  \
    "<shape id='dot' cells='0,0'/><shape id='bar' cells='0,0 1,0'/><shape id='far' cells='2,1 " \
    "2,2'/>"
#define DEALT(order, entries) \
    SHAPES "<deck id='d' " order ">" entries "</deck><side id='p' deck='d'/>"
#define DOTS DEALT("order='random'", "<entry ref='dot'/>")

static TestMatch blocks_game(const char *grid, const char *rows, const char *body)
{
    return test_match_on(picture_level("rules='blocks'", grid, rows, body), 0);
}

static void test_the_classic_board_and_deck(void)
{
    g_auto(TestMatch) match = test_match_on(sample_level("honeycomb"), 0);
    const QpBlocksSetup *table = qp_blocks_setup(match.setup);
    g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);
    int cells = 0;

    g_assert_cmpint(match.setup->piece_capacity, ==, 61);
    g_assert_cmpuint(table->lines->len, ==, 27);
    g_assert_cmpuint(table->shapes->len, ==, 23);
    g_assert_true(match.setup->is_endless);
    for (guint i = 0; i < table->shapes->len; i++)
        cells += (int)qp_blocks_shape(match.setup, (int)i)->len;
    g_assert_cmpint(cells, ==, 1 + 22 * 4);

    for (int i = 0; i < table->deck.size; i++) {
        gpointer colour = GINT_TO_POINTER(
            qp_as_shape(qp_index_record(match.setup->index, &qp_shape_type, table->deck.cards[i]))
                ->colour);
        g_hash_table_insert(
            families, colour,
            GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(families, colour)) + 1));
    }
    g_autoptr(GList) weights = g_hash_table_get_values(families);
    g_assert_cmpuint(g_list_length(weights), ==, 6);
    for (const GList *weight = weights; weight != NULL; weight = weight->next)
        g_assert_cmpint(GPOINTER_TO_INT(weight->data), ==, table->deck.size / 6);
}

static void test_lines_of_five_and_nine_score_460(void)
{
    static const char rows[] = "BBBB.BBBB ....B.... ....B...B ....B.... ....B....";
    g_auto(TestMatch) usual = blocks_game("square", rows, DOTS);
    g_auto(TestMatch) flat =
        test_match_on(picture_level("rules='blocks' line-bonus='0'", "square", rows, DOTS), 0);

    play_actions(usual.state, "place 4,0 dot");
    play_actions(flat.state, "place 4,0 dot");
    g_assert_cmpint(qp_blocks_state(usual.state)->score, ==, 460);
    g_assert_cmpint(qp_blocks_state(flat.state)->score, ==, 320);
    assert_picture(usual.state, "......... ......... ........B ......... .........");
}

static void test_a_line_ends_at_a_hole_or_a_wall_and_needs_three_cells(void)
{
    g_auto(TestMatch) match = blocks_game("square", "B._BB.#BB.", DOTS);

    play_actions(match.state, "place 1,0 dot\nplace 5,0 dot");
    assert_picture(match.state, "BB_...#BB.");
    g_assert_cmpint(qp_blocks_state(match.state)->score, ==, 40 + 40 + 3 * 20);
}

static void test_three_axes_cross_on_hexes(void)
{
    g_auto(TestMatch) match = blocks_game("hex", "_BB B.B _BB", DOTS);

    play_actions(match.state, "place 1,1 dot");
    assert_picture(match.state, "_.. ... _..");
    g_assert_cmpint(qp_blocks_state(match.state)->score, ==, 40 + 9 * 40);
}

static void test_the_origin_may_lie_off_the_board(void)
{
    static const char body[] = DEALT("order='random'", "<entry ref='far'/>");
    g_auto(TestMatch) square = blocks_game("square", ".. ..", body);
    g_auto(TestMatch) hex = blocks_game("hex", ".. ..", body);

    play_actions(square.state, "place -2,-1 far");
    play_actions(hex.state, "place -2,-1 far");
    assert_picture(square.state, "B. B.");
    assert_picture(hex.state, ".B .B");
    assert_refused(square, "place -2,-1 far", "0,0, which is filled");
    assert_refused(square, "place 0,0 far", "2,1, which is not a playable cell");
    assert_refused(square, "place 1,0 dot", "not in the tray");
    assert_refused(square, "place 1,0 dto", "did you mean \"dot\"?");
}

static void test_the_tray_moves_up_and_runs_out(void)
{
    g_auto(TestMatch) match = blocks_game(
        "square", "....... .......",
        DEALT("order='listed'",
              "<entry ref='dot'/><entry ref='bar'/><entry ref='dot'/><entry ref='far'/>"));

    play_actions(match.state, "place 0,0 dot");
    g_assert_cmpmem(qp_blocks_tray(match.state), 3 * sizeof(int), ((int[]){1, 0, 2}),
                    3 * sizeof(int));
    play_actions(match.state, "place 1,0 dot\nplace 2,0 bar");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_PLAYING);
    play_actions(match.state, "place 3,-1 far");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_LOST);
}

static QpStatus status_after(const char *rows, const char *objective, const char *actions)
{
    g_autofree char *body = g_strconcat(
        DEALT("order='listed' reshuffle='true'", "<entry ref='bar'/>"), objective, NULL);
    g_auto(TestMatch) match = blocks_game("square", rows, body);
    play_actions(match.state, actions);
    return match.state->status;
}

static void test_endings_come_after_clearing_and_wins_first(void)
{
    g_assert_cmpint(status_after("...", "", "place 0,0 bar"), ==, QP_STATUS_LOST);
    g_assert_cmpint(status_after("B..", "", "place 1,0 bar"), ==, QP_STATUS_PLAYING);
    g_assert_cmpint(status_after(".B.", "", ""), ==, QP_STATUS_LOST);
    g_assert_cmpint(status_after("...", "<objective type='score' amount='40'/>", "place 0,0 bar"),
                    ==, QP_STATUS_WON);
    g_assert_cmpint(status_after("...", "<objective type='score' amount='41'/>", "place 0,0 bar"),
                    ==, QP_STATUS_LOST);
    g_assert_cmpint(status_after("B..", "<objective type='lines' amount='1'/>", "place 1,0 bar"),
                    ==, QP_STATUS_WON);
    g_assert_cmpint(status_after("B.. B..", "<objective type='clear'/>", "place 1,0 bar"), ==,
                    QP_STATUS_PLAYING);
    g_assert_cmpint(
        status_after("B.. B..", "<objective type='clear'/>", "place 1,0 bar\nplace 1,1 bar"), ==,
        QP_STATUS_WON);
}

static void assert_problems(const char *rows, const char *body, const char *checks,
                            const char *cause)
{
    assert_checks(picture_level("rules='blocks'", "square", rows, body), checks, cause);
}

static void test_checks(void)
{
    assert_problems("...", DEALT("", "<entry ref='far'/><entry ref='dot'/>"), "shape-never-fits",
                    "warning: the shape \"far\" fits nowhere");
    assert_problems("...", "", "bad-sides", "need 1 side, but the level has 0");
    assert_problems("...", "<side id='p'/>", "bad-sides", "needs a deck");
    assert_problems("...", DEALT("", "<entry ref='dto'/>"), "missing-reference",
                    "the shape \"dto\", which is not defined; did you mean \"dot\"?");
    assert_problems("...", "<card id='imp'/>" DEALT("", "<entry ref='imp'/>"), "wrong-game",
                    "holds the card \"imp\"");
    assert_problems("...",
                    DOTS "<shape id='void' cells=''/><shape id='long' cells='0,0..99999,0'/>",
                    "bad-shape bad-shape", "farther than 16");
    assert_problems("...", DOTS "<objective type='clear'/>", "bad-objective", "no block to clear");
    assert_problems("B._...", DOTS "<objective type='clear'/>", "bad-objective", "lies in no line");
    assert_problems("...", DOTS "<objective type='score'/>", "bad-objective", "needs an amount");

    QpLevel *huge = picture_level("rules='blocks'", "square", ".", DOTS);
    qp_level_set_board(huge, qp_board_new((QpGrid){QP_GRID_SQUARE, 400, 251}, '.'));
    assert_checks(huge, "limit", "100000 pieces");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_classic_board_and_deck);
    ADD_TEST(lines_of_five_and_nine_score_460);
    ADD_TEST(a_line_ends_at_a_hole_or_a_wall_and_needs_three_cells);
    ADD_TEST(three_axes_cross_on_hexes);
    ADD_TEST(the_origin_may_lie_off_the_board);
    ADD_TEST(the_tray_moves_up_and_runs_out);
    ADD_TEST(endings_come_after_clearing_and_wins_first);
    ADD_TEST(checks);
    return g_test_run();
}
