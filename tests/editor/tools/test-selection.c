/* Selections, the clipboard's patches, whole-board changes and the generator. */
#include "analysis/overlays.h"
#include "analysis/validate.h"
#include "document/region.h"
#include "document/template.h"
#include "model/cells.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"
#include "tools/area.h"
#include "tools/generator.h"

static QpBench *sketch_bench(const char *grid, const char *rows, const char *pieces)
{
    return bench_with(sketch_level(grid, rows, pieces));
}

static void click(QpBench *bench, const char *tool, int x, int y, QpCombine combine)
{
    qp_bench_set_tool(bench, tool);
    qp_bench_press(bench, (QpCell){x, y}, combine);
    qp_bench_release(bench);
}

/* Through its text, as the clipboard does it. */
static QpLevel *copy(QpBench *bench)
{
    g_autoptr(QpLevel) patch = qp_bench_copy(bench);
    g_autofree char *text = level_to_xml(patch);
    return level_from_xml(text);
}

static void paste(QpBench *bench, const QpLevel *patch, int x, int y)
{
    qp_bench_choose_stamp(bench, patch);
    click(bench, "stamp", x, y, QP_COMBINE_REPLACE);
}

static void assert_xml(QpBench *bench, const char *expected)
{
    g_autofree char *xml = level_to_xml(qp_bench_level(bench));
    g_assert_cmpstr(xml, ==, expected);
}

static void test_selections_add_subtract_and_confine_painting(void)
{
    g_autoptr(QpBench) bench = sketch_bench("square", "**..* *...* .....", "");

    click(bench, "wand", 0, 0, QP_COMBINE_REPLACE);
    assert_area(bench, "0,0..1,0 0,1");
    click(bench, "alike", 4, 1, QP_COMBINE_REPLACE);
    assert_area(bench, "0,0..1,0 4,0 0,1 4,1");
    select_box(bench, (QpCell){3, 1}, (QpCell){9, 9}, QP_COMBINE_ADD);
    select_box(bench, (QpCell){0, 0}, (QpCell){4, 0}, QP_COMBINE_SUBTRACT);
    assert_area(bench, "0,1 3,1..4,1 3,2..4,2");
    g_assert_null(next_undo(bench));

    qp_bench_choose_terrain(bench, "rock");
    stroke(bench, (QpCell){0, 2}, (QpCell){3, 2});
    assert_board(bench, "**..* *...* ...#.");
    click(bench, "fill", 0, 1, QP_COMBINE_REPLACE);
    assert_board(bench, "**..* #..## ...##");
    qp_bench_select_all(bench, true);
    assert_area(bench, "0,0..4,0 1,1..2,1 0,2..2,2");
    qp_bench_deselect(bench);
    assert_area(bench, NULL);
}

static void test_a_moved_area_harms_nothing_that_it_passes_over(void)
{
    g_autoptr(QpBench) bench =
        sketch_bench("square", "*#.,,.. .......", "0,0:a:knight 4,0:b:archer");

    select_box(bench, (QpCell){0, 0}, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    stroke(bench, (QpCell){1, 0}, (QpCell){4, 0});
    assert_board(bench, "...a#.. .......");
    qp_bench_nudge(bench, 0, 1);
    assert_board(bench, "...,b.. ...a#..");
    assert_area(bench, "3,1..4,1");
    qp_bench_nudge(bench, 0, 1);
    qp_bench_nudge(bench, -4, 0);
    assert_board(bench, "...,b.. #......");
    qp_bench_nudge(bench, 4, 0);
    assert_board(bench, "...,b.. ...a#..");

    qp_bench_press(bench, (QpCell){3, 1}, QP_COMBINE_REPLACE);
    qp_bench_drag(bench, (QpCell){0, 0});
    qp_bench_abandon_stroke(bench);
    assert_board(bench, "...,b.. ...a#..");
    assert_area(bench, "3,1..4,1");
    qp_bench_remove_selected(bench);
    assert_board(bench, "...,b.. .......");
}

static void test_an_undone_move_takes_its_selection_back(void)
{
    g_autoptr(QpBench) bench = sketch_bench("square", "*....", "");

    select_box(bench, (QpCell){0, 0}, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    stroke(bench, (QpCell){0, 0}, (QpCell){3, 0});
    qp_bench_travel(bench, QP_UNDO);
    assert_area(bench, "0,0..1,0");
}

static void test_motions_keep_distances_and_turn_the_right_way(void)
{
    for (QpGridKind kind = QP_GRID_SQUARE; kind <= QP_GRID_HEX; kind++) {
        QpGrid grid = {kind, 5, 4};
        for (QpTwist twist = QP_TWIST_CLOCKWISE; twist <= QP_TWIST_TOP_BOTTOM; twist++) {
            QpMotion motion = qp_motion_pin(qp_motion_twist(qp_motion_none(kind), twist),
                                            (QpCell){2, 1}, (QpCell){-3, 4});
            int n = qp_grid_directions(kind);
            const int east_to[] = {1, n - 1, n / 2, 0};
            g_assert_cmpint(qp_motion_direction(motion, 0), ==, east_to[twist]);
            for (int i = 0; i < 400; i++) {
                QpCell a = qp_grid_cell(grid, i / 20);
                QpCell b = qp_grid_cell(grid, i % 20);
                g_assert_cmpint(
                    qp_grid_distance(kind, qp_motion_apply(motion, a), qp_motion_apply(motion, b)),
                    ==, qp_grid_distance(kind, a, b));
            }
        }
    }
}

static void test_a_full_turn_or_two_flips_change_no_byte(void)
{
    for (int variant = 0; variant < 24; variant++) {
        bool is_hex = variant & 1;
        QpTwist twist = (QpTwist)(variant / 2 % 4);
        int scope = variant / 8;
        g_autoptr(QpBench) bench =
            sketch_bench(is_hex ? "hex" : "square", "*#,..__ .*._,__ #..*.__ ,.#..__",
                         "1,1:a:knight 4,2:b:archer 2,2");
        g_autofree char *before = level_to_xml(qp_bench_level(bench));
        int steps = twist >= QP_TWIST_LEFT_RIGHT ? 2 : (is_hex ? 6 : 4);

        if (scope > 0)
            select_box(bench, (QpCell){0, scope - 1}, (QpCell){3, scope}, QP_COMBINE_REPLACE);
        for (int step = 1; step <= steps; step++) {
            qp_bench_twist(bench, twist);
            g_autofree char *now = level_to_xml(qp_bench_level(bench));
            g_assert_cmpint(g_str_equal(now, before), ==, step == steps);
        }
    }
}

static void test_a_hex_patch_keeps_its_shape_on_rows_of_either_parity(void)
{
    g_autoptr(QpBench) bench =
        sketch_bench("hex", ".*#..... ,*#..... .*#..... ........ ........ ........ ........", "");

    click(bench, "alike", 3, 3, QP_COMBINE_REPLACE);
    qp_bench_select_all(bench, true);
    g_autoptr(QpLevel) patch = copy(bench);
    paste(bench, patch, 5, 1);
    paste(bench, patch, 2, 4);
    assert_board(bench, ".*#..*#. ,*#.,*#. .*#..*#. .*#..... .,*#.... .*#..... ........");

    /* And the other way: from an odd row. */
    qp_bench_select(bench, QP_NO_CELL);
    click(bench, "wand", 1, 5, QP_COMBINE_REPLACE);
    select_box(bench, (QpCell){0, 0}, (QpCell){7, 2}, QP_COMBINE_SUBTRACT);
    assert_area(bench, "1,3 2,4 1,5");
    g_autoptr(QpLevel) arc = copy(bench);
    paste(bench, arc, 6, 5);
    assert_board(bench, ".*#..*#. ,*#.,*#. .*#..*#. .*#..... .,*#..*. .*#...*. ......*.");
}

static void test_a_paste_brings_what_it_needs_and_undo_takes_it_away(void)
{
    g_autoptr(QpBench) bench = bench_with(level_from_xml(
        "<level format='1' rules='tactics' xmlns:x='urn:x'><skill id='burn' on='entered'><damage "
        "amount='1'/></skill><skill id='hex'><grant skill='burn'/></skill><terrain "
        "id='lava'><knows "
        "skill='burn'/></terrain><terrain id='idle'/><card id='witch' hp='9'><knows "
        "skill='hex'/></card><card id='knight' hp='99'/><side id='north'/><side "
        "id='south'/><board><legend symbol='.' terrain='lava'/><row>..</row></board><unit at='0,0' "
        "card='witch' side='south' id='boss' x:mood='cross'/><unit at='1,0' card='knight' "
        "side='north'/></level>"));
    g_autoptr(QpLevel) patch = copy(bench);

    qp_bench_add(bench, qp_document_new(sketch_level("square", ".... ....", ""), NULL));
    g_autofree char *before = level_to_xml(qp_bench_level(bench));
    paste(bench, patch, 0, 0);
    paste(bench, patch, 2, 1);
    assert_board(bench, "ba.. ..ba");
    assert_problems(bench, "");

    g_autofree char *after = level_to_xml(qp_bench_level(bench));
    qp_level_free(level_from_xml(after));
    assert_contains(after, "<legend symbol=\"l\" terrain=\"lava\"/>");
    assert_contains(after, "<unit at=\"0,0\" card=\"witch\" side=\"b\" id=\"boss\"/>");
    assert_contains(after, "<unit at=\"2,1\" card=\"witch\" side=\"b\"/>");
    g_assert_null(strstr(after, "idle"));
    g_assert_null(strstr(after, "hp=\"99\""));
    qp_bench_travel_by(bench, -2);
    assert_xml(bench, before);

    qp_bench_switch_to(bench, qp_workspace_get(qp_bench_workspace(bench), 0));
    qp_bench_select_all(bench, false);
    qp_bench_remove_selected(bench);
    paste(bench, patch, 0, 0);
    g_autofree char *home = level_to_xml(qp_bench_level(bench));
    assert_contains(home, "id=\"boss\" x:mood=\"cross\"");
}

static void test_a_paste_leaves_out_another_games_pieces_and_follows_symmetry(void)
{
    g_autoptr(QpBench) bench = sketch_bench("square", "*#... .....", "0,0:a:knight");

    select_box(bench, (QpCell){0, 0}, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    g_autoptr(QpLevel) patch = copy(bench);
    qp_bench_set_manner(bench, (QpManner){1, .symmetry = QP_SYMMETRY_LEFT_RIGHT});
    paste(bench, patch, 0, 1);
    assert_board(bench, "a#... a#.#b");

    const QpTemplate *crates = &qp_templates[2];
    qp_bench_add(bench, qp_document_new(qp_template_new_level(crates, "", crates->grid), NULL));
    paste(bench, patch, 1, 1);
    assert_problems(bench, "");
    g_assert_cmpstr(qp_level_terrain_at(qp_bench_level(bench), (QpCell){1, 1})->named.id, ==,
                    "snow");
}

static void test_resizing_keeps_its_anchor_and_cropping_its_cells(void)
{
    g_autoptr(QpBench) bench = sketch_bench("square", "*, #*", "1,1:a:knight");

    qp_bench_resize(bench, (QpGrid){QP_GRID_SQUARE, 4, 4}, (QpAnchor){1, 1});
    assert_board(bench, ".... .*,. .#a. ....");
    qp_bench_resize(bench, (QpGrid){QP_GRID_SQUARE, 2, 3}, (QpAnchor){2, 2});
    assert_board(bench, ",. a. ..");
    select_box(bench, (QpCell){0, 1}, (QpCell){0, 2}, QP_COMBINE_REPLACE);
    qp_bench_crop(bench);
    assert_board(bench, "a .");
    click(bench, "erase", 0, 1, QP_COMBINE_REPLACE);
    qp_bench_crop(bench);
    assert_board(bench, "a");
    qp_bench_travel_by(bench, -9);
    assert_board(bench, "*, #a");
}

static void test_a_row_added_above_hexes_cuts_nothing_and_does_not_keep_widening(void)
{
    g_autoptr(QpBench) bench = sketch_bench("hex", "*,* ,#,", "");

    qp_bench_resize(bench, (QpGrid){QP_GRID_HEX, 3, 3}, (QpAnchor){0, 2});
    assert_board(bench, ".... *,*_ _,#,");
    qp_bench_resize(bench, (QpGrid){QP_GRID_HEX, 4, 2}, (QpAnchor){0, 2});
    assert_board(bench, "_*,* _,#,");
}

static void test_solutions_zones_and_comments_go_along_with_the_board(void)
{
    static const char *const samples[] = {"first-blood", "loading-bay", "bee-cellar"};

    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *name = g_strdup_printf("data/samples/%s.level.xml", samples[i]);
        g_autofree char *path = project_path(name);
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpBench) bench = qp_bench_new();
        qp_bench_add(bench, qp_document_load(path, problems));

        QpGrid grid = qp_level_grid(qp_bench_level(bench));
        qp_bench_resize(bench, (QpGrid){grid.kind, grid.width + 11, grid.height + 3},
                        (QpAnchor){2, 2});
        qp_bench_twist(bench, QP_TWIST_CLOCKWISE);
        qp_bench_twist(bench, QP_TWIST_LEFT_RIGHT);
        g_assert_cmpuint(qp_review_level(qp_bench_level(bench), (QpReview){0}, problems).won, ==,
                         qp_level_count(qp_bench_level(bench), QP_SECTION_SOLUTIONS));
    }

    g_autoptr(QpBench) bench = bench_with(level_from_xml(
        "<level format='1' rules='tactics'><terrain id='g'/><board><legend symbol='.' terrain='g'/>"
        "<row>..</row><!--second--><row>._</row></board><zone id='z' cells='0,0..0,1'/><solution>\n"
        "move 0,0 1,0 # to 1,0\n<!--then-->\nend\n</solution></level>"));
    qp_bench_resize(bench, (QpGrid){QP_GRID_SQUARE, 1002, 3}, (QpAnchor){2, 2});
    g_autofree char *xml = level_to_xml(qp_bench_level(bench));
    assert_contains(xml, "cells=\"1000,1 1000,2\"");
    assert_contains(xml, "move 1000,1 1001,1 # to 1,0\n    <!--then-->\n    end");
    g_assert_null(strstr(strstr(xml, "<!--second-->"), "..</row>"));
}

static guint count_cells(const QpLevel *level, gunichar symbol)
{
    guint count = 0;
    for (int i = 0; i < qp_grid_area(qp_level_grid(level)); i++)
        count +=
            qp_board_get(qp_level_board(level), qp_grid_cell(qp_level_grid(level), i)) == symbol;
    return count;
}

static QpLevel *generated(QpGridKind kind, QpRecipe recipe)
{
    QpLevel *level = sketch_level("square", "._", "0,0:a:knight");
    g_autoptr(GArray) mix = qp_mix_new();

    recipe.mix = mix;
    qp_mix_set_weight(mix, "grass", 3);
    qp_mix_set_weight(mix, "snow", 1);
    qp_mix_set_weight(mix, "rock", 4);
    qp_mix_set_weight(mix, "dirt", 0);
    qp_reframe_resize(level, (QpGrid){kind, 40, 41}, (QpAnchor){0, 0});
    g_assert_true(qp_generate(level, NULL, recipe, NULL));
    return level;
}

static void test_the_generator_follows_its_seed_and_weights(void)
{
    for (int grain = 1; grain <= 6; grain += 5) {
        g_autoptr(QpLevel) first = generated(QP_GRID_SQUARE, (QpRecipe){7, .grain = grain});
        g_autoptr(QpLevel) again = generated(QP_GRID_SQUARE, (QpRecipe){7, .grain = grain});
        g_autoptr(QpLevel) other = generated(QP_GRID_SQUARE, (QpRecipe){8, .grain = grain});
        g_autoptr(GArray) same = qp_board_changes(qp_level_board(first), qp_level_board(again));
        g_autoptr(GArray) different =
            qp_board_changes(qp_level_board(first), qp_level_board(other));
        int n_borders = 0;

        g_assert_cmpuint(same->len, ==, 0);
        g_assert_cmpuint(different->len, >, 0);
        g_assert_cmpfloat_with_epsilon(count_cells(first, '#'), 820, 80);
        g_assert_cmpfloat_with_epsilon(count_cells(first, '*'), 205, 60);
        g_assert_cmpuint(count_cells(first, ','), ==, 0);
        g_assert_cmpuint(count_cells(first, '_'), ==, 1);
        for (int i = 0; i < 39 * 41; i++)
            n_borders += qp_board_get(qp_level_board(first), (QpCell){i % 39, i / 39}) !=
                         qp_board_get(qp_level_board(first), (QpCell){i % 39 + 1, i / 39});
        g_assert_true(grain == 1 ? n_borders > 800 : n_borders < 300);
    }
}

static void test_generated_ground_is_connected_and_symmetric(void)
{
    for (guint32 seed = 0; seed < 96; seed++) {
        QpRecipe recipe = {seed, NULL, 1 + (int)seed % 3 * 2, true, (QpSymmetry)(seed / 2 % 4)};
        g_autoptr(QpLevel) level = generated((QpGridKind)(seed % 2), recipe);
        g_autoptr(QpIndex) index = qp_index_new(level);
        const QpBoard *board = qp_level_board(level);
        g_autoptr(GArray) reached = qp_index_flood(index, board, (QpCell){0, 0});

        g_assert_cmpuint(reached->len, ==, count_cells(level, '.') + count_cells(level, '*'));
        for (int i = 0; i < 40 * 41; i++) {
            QpCell cell = qp_grid_cell(qp_level_grid(level), i);
            gunichar image =
                qp_board_get(board, qp_symmetry_image(recipe.symmetry, qp_level_grid(level), cell));
            g_assert_true(image == '_' || qp_board_get(board, cell) == '_' ||
                          qp_board_get(board, cell) == image);
        }
    }
}

static void test_the_generator_can_leave_a_rooms_wall(void)
{
    g_autoptr(QpBench) bench = sketch_bench("square", "#### #..# ####", "");
    g_autoptr(GArray) mix = qp_mix_new();

    qp_mix_set_weight(mix, "snow", 1);
    qp_generate(qp_bench_begin(bench, "Generate"), NULL, (QpRecipe){1, mix, 1, .keeps_rim = true},
                NULL);
    qp_bench_commit(bench, false, NULL);
    assert_board(bench, "#### #**# ####");
}

static void assert_insight(const QpLevel *level, QpQuestion question, const char *expected)
{
    g_autoptr(GArray) moves = qp_cells_new();
    g_autoptr(GArray) dangers = qp_cells_new();

    g_assert_true(qp_insight_find(level, question, moves, dangers));
    g_autofree char *first = qp_cells_format(qp_cells_tidy(moves));
    g_autofree char *second = qp_cells_format(qp_cells_tidy(dangers));
    g_autofree char *both = g_strjoin(" | ", first, second, NULL);
    g_assert_cmpstr(both, ==, expected);
}

static void test_reach_threat_and_dead_cells_show_on_unfinished_levels(void)
{
    g_autoptr(QpLevel) battle =
        sketch_level("square", ".,.....#.", "0,0:b:knight 8,0:b:archer 7,0");
    g_autoptr(QpLevel) puzzle = level_from_xml(
        "<level format='1' rules='crates'><terrain id='f'/><board><legend symbol='.' terrain='f'/>"
        "<row>....</row><row>....</row><row>....</row></board><goal at='1,0'/></level>");

    assert_insight(battle, (QpQuestion){QP_INSIGHT_REACH, {0, 0}}, "1,0..2,0 | 3,0");
    assert_insight(battle, (QpQuestion){QP_INSIGHT_THREAT, .side = g_quark_from_string("b")},
                   " | 1,0..3,0 6,0");
    assert_insight(puzzle, (QpQuestion){QP_INSIGHT_DEAD}, " | 0,0 3,0 0,1 3,1 0,2..3,2");
    g_assert_false(qp_insight_is_offered(puzzle, QP_INSIGHT_THREAT));
}

static void test_the_rim_of_an_area(void)
{
    g_autoptr(GArray) area = qp_cells_expand("0,0..3,3", (QpGrid){QP_GRID_SQUARE, 9, 9});
    g_autoptr(GArray) rim = qp_cells_new();

    qp_area_rim(QP_GRID_HEX, area, rim);
    g_autofree char *text = qp_cells_format(rim);
    g_assert_cmpstr(text, ==, "0,0..3,0 0,1 3,1 0,2 3,2 0,3..3,3");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(selections_add_subtract_and_confine_painting);
    ADD_TEST(a_moved_area_harms_nothing_that_it_passes_over);
    ADD_TEST(an_undone_move_takes_its_selection_back);
    ADD_TEST(motions_keep_distances_and_turn_the_right_way);
    ADD_TEST(a_full_turn_or_two_flips_change_no_byte);
    ADD_TEST(a_hex_patch_keeps_its_shape_on_rows_of_either_parity);
    ADD_TEST(a_paste_brings_what_it_needs_and_undo_takes_it_away);
    ADD_TEST(a_paste_leaves_out_another_games_pieces_and_follows_symmetry);
    ADD_TEST(resizing_keeps_its_anchor_and_cropping_its_cells);
    ADD_TEST(a_row_added_above_hexes_cuts_nothing_and_does_not_keep_widening);
    ADD_TEST(solutions_zones_and_comments_go_along_with_the_board);
    ADD_TEST(the_generator_follows_its_seed_and_weights);
    ADD_TEST(generated_ground_is_connected_and_symmetric);
    ADD_TEST(the_generator_can_leave_a_rooms_wall);
    ADD_TEST(reach_threat_and_dead_cells_show_on_unfinished_levels);
    ADD_TEST(the_rim_of_an_area);
    return g_test_run();
}
