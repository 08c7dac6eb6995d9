/* Tests the drawing tools and symmetry, driven as the window drives them. */
#include "document/template.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

static QpEditorContext *context_for(const char *grid, const char *rows, const char *tool)
{
    QpEditorContext *context = context_with(sketch_level(grid, rows, ""));
    qp_editor_context_set_tool(context, tool);
    qp_editor_context_choose_terrain(context, "snow");
    return context;
}

static void test_a_shape_follows_the_pointer_and_is_one_step(void)
{
    g_autoptr(QpEditorContext) context = context_for("square", "..... ..... .....", "box");

    qp_editor_context_press(context, (QpCell){1, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){9, 9});
    assert_board(context, ".**** .**** .****");
    qp_editor_context_drag(context, (QpCell){0, 1});
    qp_editor_context_release(context);
    assert_board(context, "**... **... .....");
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));

    qp_editor_context_set_tool_options(context, (QpToolOptions){.size = 1, .is_hollow = true});
    stroke(context, (QpCell){4, 2}, (QpCell){1, 0});
    assert_board(context, ".**** .*..* .****");
}

static void test_each_shape_has_its_cells(void)
{
    static const struct {
        const char *grid, *tool;
        QpToolOptions options;
        QpCell from, to;
        const char *board;
    } cases[] = {
        {"square", "brush", {2}, {0, 0}, {1, 0}, "***.. ***.. ..... ..... ....."},
        {"hex", "brush", {3}, {2, 2}, {2, 2}, "..... .**.. .***. .**.. ....."},
        {"square", "line", {3}, {2, 0}, {2, 2}, ".***. .***. .***. .***. ....."},
        {"square", "round", {1}, {0, 0}, {4, 4}, ".***. ***** ***** ***** .***."},
        {"square", "round", {1, true}, {0, 0}, {4, 4}, ".***. *...* *...* *...* .***."},
        {"square", "round", {1}, {0, 1}, {4, 1}, "..... ***** ..... ..... ....."},
        {"hex", "round", {1, true}, {2, 2}, {4, 2}, ".***. *..*. *...* *..*. .***."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(QpEditorContext) context =
            context_for(cases[i].grid, "..... ..... ..... ..... .....", cases[i].tool);
        qp_editor_context_set_tool_options(context, cases[i].options);
        stroke(context, cases[i].from, cases[i].to);
        assert_board(context, cases[i].board);
    }
}

static void test_fill_stops_at_other_terrain_and_shows_where(void)
{
    g_autoptr(QpEditorContext) square = context_for("square", "#.. .#_", "fill");
    g_autoptr(QpEditorContext) hex = context_for("hex", "#.. .#_", "fill");
    g_autoptr(GArray) preview = qp_editor_context_preview_cells(hex, (QpCell){2, 0});

    stroke(square, (QpCell){2, 0}, (QpCell){0, 1});
    assert_board(square, "#** .#_");
    g_assert_cmpuint(preview->len, ==, 3);
    stroke(hex, (QpCell){2, 0}, (QpCell){2, 0});
    assert_board(hex, "#** *#_");
}

static void check_symmetry(QpSymmetry symmetry, QpGrid grid)
{
    int paired = 0;

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        QpCell image = qp_symmetry_counterpart(symmetry, grid, cell);
        if (!qp_cell_is_set(image))
            continue;
        paired++;
        g_assert_true(qp_cell_equal(qp_symmetry_counterpart(symmetry, grid, image), cell));
        for (int j = 0; j < i; j++) {
            QpCell other = qp_symmetry_counterpart(symmetry, grid, qp_grid_cell(grid, j));
            if (qp_cell_is_set(other))
                g_assert_cmpint(qp_grid_distance(grid.kind, image, other), ==,
                                qp_grid_distance(grid.kind, cell, qp_grid_cell(grid, j)));
        }
    }
    g_assert_cmpint(paired, >=, qp_grid_area((QpGrid){grid.kind, grid.width - 2, grid.height - 2}));
}

static void test_symmetry_keeps_distances_on_every_grid(void)
{
    for (int symmetry = QP_SYMMETRY_LEFT_RIGHT; symmetry <= QP_SYMMETRY_HALF_TURN; symmetry++) {
        for (int i = 0; i < 2 * 5 * 5; i++)
            check_symmetry((QpSymmetry)symmetry,
                           (QpGrid){(QpGridKind)(i % 2), 4 + i / 2 % 5, 4 + i / 10});
    }
}

static void test_symmetry_swaps_sides_and_the_picker_goes_on_with_a_piece(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(sketch_level("square", "..... ..#..", "0,0:a:knight 4,1:b:knight"));

    qp_editor_context_set_tool_options(context,
                                       (QpToolOptions){1, .symmetry = QP_SYMMETRY_HALF_TURN});
    qp_editor_context_set_tool(context, "picker");
    stroke(context, (QpCell){4, 1}, (QpCell){4, 1});
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
    stroke(context, (QpCell){3, 0}, (QpCell){3, 0});
    assert_board(context, "a..b. .a#.b");
    g_assert_cmpstr(qp_as_unit(qp_editor_context_brush(context)->prototype)->card, ==, "knight");

    qp_editor_context_set_tool(context, "picker");
    stroke(context, (QpCell){2, 1}, (QpCell){2, 1});
    stroke(context, (QpCell){4, 0}, (QpCell){4, 0});
    qp_editor_context_set_tool(context, "erase");
    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    assert_board(context, "...b# #a#..");
}

static void test_scatter_follows_its_weights_and_its_symmetry(void)
{
    const QpGrid grid = {QP_GRID_SQUARE, 100, 25};
    g_autoptr(QpEditorContext) context =
        context_with(qp_template_new_level(qp_template_at(0), "", grid));
    int trees = 0;
    int rocks = 0;

    qp_editor_context_set_tool(context, "scatter");
    qp_editor_context_set_tool_options(
        context, (QpToolOptions){25, .symmetry = QP_SYMMETRY_LEFT_RIGHT, .density = 40});
    qp_terrain_mix_set_weight(qp_editor_context_brush(context)->mix, "trees", 3);
    qp_terrain_mix_set_weight(qp_editor_context_brush(context)->mix, "rock", 1);
    stroke(context, (QpCell){0, 12}, (QpCell){60, 12});
    for (int i = 0; i < qp_grid_area(grid); i++) {
        const QpBoard *board = qp_level_board(qp_editor_context_level(context));
        QpCell cell = qp_grid_cell(grid, i);
        trees += qp_board_get(board, cell) == 'T';
        rocks += qp_board_get(board, cell) == '#';
        g_assert_cmpuint(qp_board_get(board, cell), ==,
                         qp_board_get(board, (QpCell){99 - cell.x, cell.y}));
    }

    /* The tolerance is six standard deviations. */
    g_assert_cmpint(ABS(trees - 750), <, 195);
    g_assert_cmpint(ABS(rocks - 250), <, 128);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_shape_follows_the_pointer_and_is_one_step);
    ADD_TEST(each_shape_has_its_cells);
    ADD_TEST(fill_stops_at_other_terrain_and_shows_where);
    ADD_TEST(symmetry_keeps_distances_on_every_grid);
    ADD_TEST(symmetry_swaps_sides_and_the_picker_goes_on_with_a_piece);
    ADD_TEST(scatter_follows_its_weights_and_its_symmetry);
    return g_test_run();
}
