/* Tests selections, copying and pasting, changes to the whole board, and the generator. */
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

static QpEditorContext *sketch_context(const char *grid, const char *rows, const char *pieces)
{
    return context_with(sketch_level(grid, rows, pieces));
}

static void click(QpEditorContext *context, const char *tool, int x, int y, QpCombine combine)
{
    qp_editor_context_set_tool(context, tool);
    qp_editor_context_press(context, (QpCell){x, y}, combine);
    qp_editor_context_release(context);
}

/* Copies the selection by way of its XML, as the clipboard does. */
static QpLevel *copy(QpEditorContext *context)
{
    g_autoptr(QpLevel) fragment = qp_editor_context_copy(context);
    g_autofree char *text = level_to_xml(fragment);
    return level_from_xml(text);
}

static void paste(QpEditorContext *context, const QpLevel *fragment, int x, int y)
{
    qp_editor_context_choose_stamp(context, fragment);
    click(context, "stamp", x, y, QP_COMBINE_REPLACE);
}

static void assert_xml(QpEditorContext *context, const char *expected)
{
    g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
    g_assert_cmpstr(xml, ==, expected);
}

static void test_selections_add_subtract_and_confine_painting(void)
{
    g_autoptr(QpEditorContext) context = sketch_context("square", "**..* *...* .....", "");

    click(context, "wand", 0, 0, QP_COMBINE_REPLACE);
    assert_area(context, "0,0..1,0 0,1");
    click(context, "alike", 4, 1, QP_COMBINE_REPLACE);
    assert_area(context, "0,0..1,0 4,0 0,1 4,1");
    select_box(context, (QpCell){3, 1}, (QpCell){9, 9}, QP_COMBINE_ADD);
    select_box(context, (QpCell){0, 0}, (QpCell){4, 0}, QP_COMBINE_SUBTRACT);
    assert_area(context, "0,1 3,1..4,1 3,2..4,2");
    g_assert_null(next_undo(context));

    qp_editor_context_choose_terrain(context, "rock");
    stroke(context, (QpCell){0, 2}, (QpCell){3, 2});
    assert_board(context, "**..* *...* ...#.");
    click(context, "fill", 0, 1, QP_COMBINE_REPLACE);
    assert_board(context, "**..* #..## ...##");
    qp_editor_context_select_all(context, true);
    assert_area(context, "0,0..4,0 1,1..2,1 0,2..2,2");
    qp_editor_context_deselect(context);
    assert_area(context, NULL);
}

static void test_a_moved_area_harms_nothing_that_it_passes_over(void)
{
    g_autoptr(QpEditorContext) context =
        sketch_context("square", "*#.,,.. .......", "0,0:a:knight 4,0:b:archer");

    select_box(context, (QpCell){0, 0}, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    stroke(context, (QpCell){1, 0}, (QpCell){4, 0});
    assert_board(context, "...a#.. .......");
    qp_editor_context_nudge(context, 0, 1);
    assert_board(context, "...,b.. ...a#..");
    assert_area(context, "3,1..4,1");
    qp_editor_context_nudge(context, 0, 1);
    qp_editor_context_nudge(context, -4, 0);
    assert_board(context, "...,b.. #......");
    qp_editor_context_nudge(context, 4, 0);
    assert_board(context, "...,b.. ...a#..");

    qp_editor_context_press(context, (QpCell){3, 1}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){0, 0});
    qp_editor_context_cancel_stroke(context);
    assert_board(context, "...,b.. ...a#..");
    assert_area(context, "3,1..4,1");
    qp_editor_context_remove_selected(context);
    assert_board(context, "...,b.. .......");
}

static void test_an_undone_move_takes_its_selection_back(void)
{
    g_autoptr(QpEditorContext) context = sketch_context("square", "*....", "");

    select_box(context, (QpCell){0, 0}, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    stroke(context, (QpCell){0, 0}, (QpCell){3, 0});
    qp_editor_context_step_history(context, QP_UNDO);
    assert_area(context, "0,0..1,0");
}

static void test_transforms_keep_distances_and_turn_the_right_way(void)
{
    for (QpGridKind kind = QP_GRID_SQUARE; kind <= QP_GRID_HEX; kind++) {
        QpGrid grid = {kind, 5, 4};
        for (QpRotateFlip rotate_flip = QP_ROTATE_CLOCKWISE; rotate_flip <= QP_FLIP_TOP_BOTTOM;
             rotate_flip++) {
            QpTransform transform = qp_transform_align(
                qp_transform_rotate_flip(qp_transform_identity(kind), rotate_flip), (QpCell){2, 1},
                (QpCell){-3, 4});
            int n = qp_grid_directions(kind);
            const int east_to[] = {1, n - 1, n / 2, 0};
            g_assert_cmpint(qp_transform_direction(transform, 0), ==, east_to[rotate_flip]);
            for (int i = 0; i < 400; i++) {
                QpCell a = qp_grid_cell(grid, i / 20);
                QpCell b = qp_grid_cell(grid, i % 20);
                g_assert_cmpint(qp_grid_distance(kind, qp_transform_apply(transform, a),
                                                 qp_transform_apply(transform, b)),
                                ==, qp_grid_distance(kind, a, b));
            }
        }
    }
}

static void test_a_full_turn_or_two_flips_change_no_byte(void)
{
    for (int variant = 0; variant < 24; variant++) {
        bool is_hex = variant & 1;
        QpRotateFlip rotate_flip = (QpRotateFlip)(variant / 2 % 4);
        int scope = variant / 8;
        g_autoptr(QpEditorContext) context =
            sketch_context(is_hex ? "hex" : "square", "*#,..__ .*._,__ #..*.__ ,.#..__",
                           "1,1:a:knight 4,2:b:archer 2,2");
        g_autofree char *before = level_to_xml(qp_editor_context_level(context));
        int steps = rotate_flip >= QP_FLIP_LEFT_RIGHT ? 2 : (is_hex ? 6 : 4);

        if (scope > 0)
            select_box(context, (QpCell){0, scope - 1}, (QpCell){3, scope}, QP_COMBINE_REPLACE);
        for (int step = 1; step <= steps; step++) {
            qp_editor_context_rotate_flip(context, rotate_flip);
            g_autofree char *now = level_to_xml(qp_editor_context_level(context));
            g_assert_cmpint(g_str_equal(now, before), ==, step == steps);
        }
    }
}

static void test_a_hex_fragment_keeps_its_shape_on_rows_of_either_parity(void)
{
    g_autoptr(QpEditorContext) context =
        sketch_context("hex", ".*#..... ,*#..... .*#..... ........ ........ ........ ........", "");

    click(context, "alike", 3, 3, QP_COMBINE_REPLACE);
    qp_editor_context_select_all(context, true);
    g_autoptr(QpLevel) fragment = copy(context);
    paste(context, fragment, 5, 1);
    paste(context, fragment, 2, 4);
    assert_board(context, ".*#..*#. ,*#.,*#. .*#..*#. .*#..... .,*#.... .*#..... ........");

    /* Then the reverse: copy from an odd row. */
    qp_editor_context_select(context, QP_NO_CELL);
    click(context, "wand", 1, 5, QP_COMBINE_REPLACE);
    select_box(context, (QpCell){0, 0}, (QpCell){7, 2}, QP_COMBINE_SUBTRACT);
    assert_area(context, "1,3 2,4 1,5");
    g_autoptr(QpLevel) arc = copy(context);
    paste(context, arc, 6, 5);
    assert_board(context, ".*#..*#. ,*#.,*#. .*#..*#. .*#..... .,*#..*. .*#...*. ......*.");
}

static void test_a_paste_brings_what_it_needs_and_undo_takes_it_away(void)
{
    g_autoptr(QpEditorContext) context = context_with(level_from_xml(
        "<level format='1' rules='tactics' xmlns:x='urn:x'><skill id='burn' on='entered'><damage "
        "amount='1'/></skill><skill id='hex'><grant skill='burn'/></skill><terrain "
        "id='lava'><knows "
        "skill='burn'/></terrain><terrain id='idle'/><card id='witch' hp='9'><knows "
        "skill='hex'/></card><card id='knight' hp='99'/><side id='north'/><side "
        "id='south'/><board><legend symbol='.' terrain='lava'/><row>..</row></board><unit at='0,0' "
        "card='witch' side='south' id='boss' x:mood='cross'/><unit at='1,0' card='knight' "
        "side='north'/></level>"));
    g_autoptr(QpLevel) fragment = copy(context);

    qp_editor_context_add(context, qp_document_new(sketch_level("square", ".... ....", ""), NULL));
    g_autofree char *before = level_to_xml(qp_editor_context_level(context));
    paste(context, fragment, 0, 0);
    paste(context, fragment, 2, 1);
    assert_board(context, "ba.. ..ba");
    assert_problems(context, "");

    g_autofree char *after = level_to_xml(qp_editor_context_level(context));
    qp_level_free(level_from_xml(after));
    assert_contains(after, "<legend symbol=\"l\" terrain=\"lava\"/>");
    assert_contains(after, "<unit at=\"0,0\" card=\"witch\" side=\"b\" id=\"boss\"/>");
    assert_contains(after, "<unit at=\"2,1\" card=\"witch\" side=\"b\"/>");
    g_assert_null(strstr(after, "idle"));
    g_assert_null(strstr(after, "hp=\"99\""));
    qp_editor_context_step_history_by(context, -2);
    assert_xml(context, before);

    qp_editor_context_switch_to(context, qp_workspace_get(qp_editor_context_workspace(context), 0));
    qp_editor_context_select_all(context, false);
    qp_editor_context_remove_selected(context);
    paste(context, fragment, 0, 0);
    g_autofree char *home = level_to_xml(qp_editor_context_level(context));
    assert_contains(home, "id=\"boss\" x:mood=\"cross\"");
}

static void test_a_paste_leaves_out_another_games_pieces_and_follows_symmetry(void)
{
    g_autoptr(QpEditorContext) context = sketch_context("square", "*#... .....", "0,0:a:knight");

    select_box(context, (QpCell){0, 0}, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    g_autoptr(QpLevel) fragment = copy(context);
    qp_editor_context_set_tool_options(context,
                                       (QpToolOptions){1, .symmetry = QP_SYMMETRY_LEFT_RIGHT});
    paste(context, fragment, 0, 1);
    assert_board(context, "a#... a#.#b");

    const QpTemplate *crates = qp_template_at(2);
    qp_editor_context_add(context,
                          qp_document_new(qp_template_new_level(crates, "", crates->grid), NULL));
    paste(context, fragment, 1, 1);
    assert_problems(context, "");
    g_assert_cmpstr(qp_level_terrain_at(qp_editor_context_level(context), (QpCell){1, 1})->named.id,
                    ==, "snow");
}

static void test_resizing_keeps_its_anchor_and_cropping_its_cells(void)
{
    g_autoptr(QpEditorContext) context = sketch_context("square", "*, #*", "1,1:a:knight");

    qp_editor_context_resize(context, (QpGrid){QP_GRID_SQUARE, 4, 4}, (QpAnchor){1, 1});
    assert_board(context, ".... .*,. .#a. ....");
    qp_editor_context_resize(context, (QpGrid){QP_GRID_SQUARE, 2, 3}, (QpAnchor){2, 2});
    assert_board(context, ",. a. ..");
    select_box(context, (QpCell){0, 1}, (QpCell){0, 2}, QP_COMBINE_REPLACE);
    qp_editor_context_crop(context);
    assert_board(context, "a .");
    click(context, "erase", 0, 1, QP_COMBINE_REPLACE);
    qp_editor_context_crop(context);
    assert_board(context, "a");
    qp_editor_context_step_history_by(context, -9);
    assert_board(context, "*, #a");
}

static void test_a_row_added_above_hexes_cuts_nothing_and_does_not_keep_widening(void)
{
    g_autoptr(QpEditorContext) context = sketch_context("hex", "*,* ,#,", "");

    qp_editor_context_resize(context, (QpGrid){QP_GRID_HEX, 3, 3}, (QpAnchor){0, 2});
    assert_board(context, ".... *,*_ _,#,");
    qp_editor_context_resize(context, (QpGrid){QP_GRID_HEX, 4, 2}, (QpAnchor){0, 2});
    assert_board(context, "_*,* _,#,");
}

static void test_solutions_zones_and_comments_go_along_with_the_board(void)
{
    static const char *const samples[] = {"first-blood", "loading-bay", "bee-cellar"};

    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *name = g_strdup_printf("data/samples/%s.level.xml", samples[i]);
        g_autofree char *path = project_path(name);
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpEditorContext) context = qp_editor_context_new();
        qp_editor_context_add(context, qp_document_load(path, problems));

        QpGrid grid = qp_level_grid(qp_editor_context_level(context));
        qp_editor_context_resize(context, (QpGrid){grid.kind, grid.width + 11, grid.height + 3},
                                 (QpAnchor){2, 2});
        qp_editor_context_rotate_flip(context, QP_ROTATE_CLOCKWISE);
        qp_editor_context_rotate_flip(context, QP_FLIP_LEFT_RIGHT);
        g_assert_cmpuint(
            qp_validate_level(qp_editor_context_level(context), (QpValidateOptions){0}, problems)
                .won,
            ==, qp_level_count(qp_editor_context_level(context), QP_SECTION_SOLUTIONS));
    }

    g_autoptr(QpEditorContext) context = context_with(level_from_xml(
        "<level format='1' rules='tactics'><terrain id='g'/><board><legend symbol='.' terrain='g'/>"
        "<row>..</row><!--second--><row>._</row></board><zone id='z' cells='0,0..0,1'/><solution>\n"
        "move 0,0 1,0 # to 1,0\n<!--then-->\nend\n</solution></level>"));
    qp_editor_context_resize(context, (QpGrid){QP_GRID_SQUARE, 1002, 3}, (QpAnchor){2, 2});
    g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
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

static QpLevel *generated(QpGridKind kind, QpGeneratorOptions options)
{
    QpLevel *level = sketch_level("square", "._", "0,0:a:knight");
    g_autoptr(GArray) mix = qp_terrain_mix_new();

    options.mix = mix;
    qp_terrain_mix_set_weight(mix, "grass", 3);
    qp_terrain_mix_set_weight(mix, "snow", 1);
    qp_terrain_mix_set_weight(mix, "rock", 4);
    qp_terrain_mix_set_weight(mix, "dirt", 0);
    qp_edit_resize_board(level, (QpGrid){kind, 40, 41}, (QpAnchor){0, 0});
    g_assert_true(qp_generate_terrain(level, NULL, options, NULL));
    return level;
}

static void test_the_generator_follows_its_seed_and_weights(void)
{
    for (int grain = 1; grain <= 6; grain += 5) {
        g_autoptr(QpLevel) first =
            generated(QP_GRID_SQUARE, (QpGeneratorOptions){7, .grain = grain});
        g_autoptr(QpLevel) again =
            generated(QP_GRID_SQUARE, (QpGeneratorOptions){7, .grain = grain});
        g_autoptr(QpLevel) other =
            generated(QP_GRID_SQUARE, (QpGeneratorOptions){8, .grain = grain});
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

static void test_generated_terrain_is_connected_and_symmetric(void)
{
    for (guint32 seed = 0; seed < 96; seed++) {
        QpGeneratorOptions options = {seed, NULL, 1 + (int)seed % 3 * 2, true,
                                      (QpSymmetry)(seed / 2 % 4)};
        g_autoptr(QpLevel) level = generated((QpGridKind)(seed % 2), options);
        g_autoptr(QpIndex) index = qp_index_new(level);
        const QpBoard *board = qp_level_board(level);
        g_autoptr(GArray) reached = qp_index_flood(index, board, (QpCell){0, 0});

        g_assert_cmpuint(reached->len, ==, count_cells(level, '.') + count_cells(level, '*'));
        for (int i = 0; i < 40 * 41; i++) {
            QpCell cell = qp_grid_cell(qp_level_grid(level), i);
            gunichar image = qp_board_get(
                board, qp_symmetry_counterpart(options.symmetry, qp_level_grid(level), cell));
            g_assert_true(image == '_' || qp_board_get(board, cell) == '_' ||
                          qp_board_get(board, cell) == image);
        }
    }
}

static void test_the_generator_can_leave_a_rooms_wall(void)
{
    g_autoptr(QpEditorContext) context = sketch_context("square", "#### #..# ####", "");
    g_autoptr(GArray) mix = qp_terrain_mix_new();

    qp_terrain_mix_set_weight(mix, "snow", 1);
    qp_generate_terrain(qp_editor_context_begin(context, "Generate"), NULL,
                        (QpGeneratorOptions){1, mix, 1, .keeps_border = true}, NULL);
    qp_editor_context_commit(context, false, NULL);
    assert_board(context, "#### #**# ####");
}

static void assert_overlay(const QpLevel *level, QpOverlayQuery query, const char *expected)
{
    g_autoptr(GArray) moves = qp_cells_new();
    g_autoptr(GArray) dangers = qp_cells_new();

    g_assert_true(qp_overlay_compute(level, query, moves, dangers));
    g_autofree char *first = qp_cells_format(qp_cells_sort_unique(moves));
    g_autofree char *second = qp_cells_format(qp_cells_sort_unique(dangers));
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

    assert_overlay(battle, (QpOverlayQuery){QP_OVERLAY_REACH, {0, 0}}, "1,0..2,0 | 3,0");
    assert_overlay(battle, (QpOverlayQuery){QP_OVERLAY_THREAT, .side = g_quark_from_string("b")},
                   " | 1,0..3,0 6,0");
    assert_overlay(puzzle, (QpOverlayQuery){QP_OVERLAY_DEAD_CELLS}, " | 0,0 3,0 0,1 3,1 0,2..3,2");
    g_assert_false(qp_overlay_is_offered(puzzle, QP_OVERLAY_THREAT));
}

static void test_the_border_of_an_area_is_found(void)
{
    g_autoptr(GArray) area = qp_cells_expand("0,0..3,3", (QpGrid){QP_GRID_SQUARE, 9, 9});
    g_autoptr(GArray) border = qp_cells_new();

    qp_area_border(QP_GRID_HEX, area, border);
    g_autofree char *text = qp_cells_format(border);
    g_assert_cmpstr(text, ==, "0,0..3,0 0,1 3,1 0,2 3,2 0,3..3,3");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(selections_add_subtract_and_confine_painting);
    ADD_TEST(a_moved_area_harms_nothing_that_it_passes_over);
    ADD_TEST(an_undone_move_takes_its_selection_back);
    ADD_TEST(transforms_keep_distances_and_turn_the_right_way);
    ADD_TEST(a_full_turn_or_two_flips_change_no_byte);
    ADD_TEST(a_hex_fragment_keeps_its_shape_on_rows_of_either_parity);
    ADD_TEST(a_paste_brings_what_it_needs_and_undo_takes_it_away);
    ADD_TEST(a_paste_leaves_out_another_games_pieces_and_follows_symmetry);
    ADD_TEST(resizing_keeps_its_anchor_and_cropping_its_cells);
    ADD_TEST(a_row_added_above_hexes_cuts_nothing_and_does_not_keep_widening);
    ADD_TEST(solutions_zones_and_comments_go_along_with_the_board);
    ADD_TEST(the_generator_follows_its_seed_and_weights);
    ADD_TEST(generated_terrain_is_connected_and_symmetric);
    ADD_TEST(the_generator_can_leave_a_rooms_wall);
    ADD_TEST(reach_threat_and_dead_cells_show_on_unfinished_levels);
    ADD_TEST(the_border_of_an_area_is_found);
    return g_test_run();
}
