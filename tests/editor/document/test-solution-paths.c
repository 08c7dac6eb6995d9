/* Recorded moves keep their paths when the board is resized, rotated or flipped. */
#include "document/board-transform.h"
#include "games/tactics/rules/reach.h"
#include "support/levels.h"
#include "support/minefields.h"
#include "support/suite.h"
#include "support/test-match.h"

static const char *solution_of(const QpLevel *level)
{
    return qp_level_get(level, QP_SECTION_SOLUTIONS, 0)->text;
}

static int hp_after_solution(const QpLevel *level)
{
    g_auto(TestMatch) match = test_match_on(qp_level_copy(level), 0);
    play_actions(match.state, solution_of(level));
    return qp_unit_state(match.state, 0)->stats[QP_STAT_HP];
}

static void test_recorded_moves_keep_their_paths_when_the_board_moves(void)
{
    g_autoptr(QpLevel) level =
        minefield("<damage amount='2'/>", "square", ".^... ..... .....",
                  SCOUT("") TARGET "<solution>move 0,0 1,1 via 0,1 # safe</solution>");
    qp_edit_resize_board(level, (QpGrid){QP_GRID_SQUARE, 7, 5}, (QpAnchor){1, 1});
    g_assert_cmpstr(solution_of(level), ==, "move 1,1 2,2 via 1,2 # safe");

    for (guint32 seed = 0; seed < 60; seed++) {
        g_auto(TestMatch) match =
            test_match_on(random_minefield(seed, SCOUT("speed='6' hp='99'") TARGET), 0);
        g_autoptr(QpReach) reach = qp_reach_new(match.state, 0);
        QpCell to = reach->moves->len > 0 ? qp_path_end(reach->moves) : QP_NO_CELL;
        if (!qp_cell_is_set(to))
            continue;

        g_autofree char *body = g_strdup_printf(
            SCOUT("speed='6' hp='99'") TARGET "<solution>move 0,0 %d,%d</solution>", to.x, to.y);
        g_autoptr(QpLevel) field = random_minefield(seed, body);
        int hp = hp_after_solution(field);
        for (QpRotateFlip rotate_flip = QP_ROTATE_CLOCKWISE; rotate_flip <= QP_FLIP_TOP_BOTTOM;
             rotate_flip++) {
            QpTransform transform = qp_transform_rotate_flip(
                qp_transform_identity(match.setup->grid.kind), rotate_flip);
            g_assert_true(qp_edit_transform_board(field, transform, NULL));
            g_assert_cmpint(hp_after_solution(field), ==, hp);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(recorded_moves_keep_their_paths_when_the_board_moves);
    return g_test_run();
}
