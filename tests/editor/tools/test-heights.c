/* Painting heights, and that no other edit loses them. */
#include "document/sokoban-clipboard.h"
#include "play/captions.h"
#include "support/boards.h"
#include "support/editor-contexts.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"
#include "tools/height-labels.h"

/* Opens a level of plain ground with these heights. */
static QpEditorContext *hills(const char *grid, const char *heights)
{
    g_autofree char *rows = g_strcanon(g_strdup(heights), " ", '.');
    return context_with(with_heights(sketch_level(grid, rows, ""), heights));
}

static void check(QpEditorContext *context, const char *heights)
{
    assert_heights(qp_editor_context_level(context), heights);
}

static void choose(QpEditorContext *context, const char *tool, QpHeightEdit edit, int height)
{
    qp_editor_context_choose_heights(context, (QpHeightBrush){true, edit, height});
    qp_editor_context_set_tool(context, tool);
}

static void click(QpEditorContext *context, int x, int y, QpCombine combine)
{
    qp_editor_context_press(context, (QpCell){x, y}, combine);
    qp_editor_context_release(context);
}

static void test_a_drag_raises_each_cell_once_and_is_one_step_to_undo(void)
{
    g_autoptr(QpEditorContext) context = hills("square", "01890 00000 00000");

    choose(context, "brush", QP_HEIGHT_RAISE, 0);
    qp_editor_context_set_tool_options(context, (QpToolOptions){.size = 2});
    qp_editor_context_press(context, (QpCell){0, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){2, 0});
    qp_editor_context_drag(context, (QpCell){0, 0});
    qp_editor_context_release(context);
    check(context, "12990 11110 00000");
    assert_board(context, "..... ..... .....");
    g_assert_cmpstr(next_undo(context), ==, "Raise");

    click(context, 3, 1, QP_COMBINE_SUBTRACT);
    check(context, "12990 11100 00000");
    g_assert_cmpstr(next_undo(context), ==, "Lower");
    qp_editor_context_step_history_by(context, -2);
    check(context, "01890 00000 00000");
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
    qp_editor_context_step_history_by(context, 1);
    check(context, "12990 11110 00000");
}

static void test_shapes_paint_heights_and_leave_no_trace_of_the_drag(void)
{
    g_autoptr(QpEditorContext) context = hills("square", "0000 0100 0000");

    choose(context, "box", QP_HEIGHT_RAISE, 0);
    qp_editor_context_press(context, (QpCell){0, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){3, 2});
    qp_editor_context_drag(context, (QpCell){1, 1});
    qp_editor_context_release(context);
    check(context, "1100 1200 0000");
    g_assert_cmpstr(next_undo(context), ==, "Raise");

    choose(context, "line", QP_HEIGHT_SET, 7);
    stroke(context, (QpCell){3, 0}, (QpCell){3, 2});
    check(context, "1107 1207 0007");
    choose(context, "fill", QP_HEIGHT_RAISE, 0);
    click(context, 0, 0, QP_COMBINE_REPLACE);
    check(context, "2207 2207 0007");
    choose(context, "brush", QP_HEIGHT_FLATTEN, 0);
    stroke(context, (QpCell){1, 1}, (QpCell){3, 1});
    check(context, "2207 2222 0007");
    choose(context, "scatter", QP_HEIGHT_LOWER, 0);
    qp_editor_context_set_tool_options(context, (QpToolOptions){.size = 9, .density = 100});
    stroke(context, (QpCell){1, 1}, (QpCell){2, 1});
    check(context, "1106 1111 0006");
}

static void test_symmetry_the_selection_and_holes_are_respected(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", "..... ._...", ""));

    choose(context, "line", QP_HEIGHT_RAISE, 0);
    qp_editor_context_set_tool_options(
        context, (QpToolOptions){.size = 1, .symmetry = QP_SYMMETRY_LEFT_RIGHT});
    stroke(context, (QpCell){1, 0}, (QpCell){3, 0});
    stroke(context, (QpCell){0, 1}, (QpCell){1, 1});
    check(context, "01110 10011");

    qp_editor_context_set_tool_options(context, (QpToolOptions){.size = 9});
    choose(context, "brush", QP_HEIGHT_FLATTEN, 0);
    click(context, 1, 1, QP_COMBINE_REPLACE);
    check(context, "01110 10011");
    select_box(context, (QpCell){3, 0}, (QpCell){4, 0}, QP_COMBINE_REPLACE);
    choose(context, "brush", QP_HEIGHT_SET, 5);
    click(context, 3, 0, QP_COMBINE_REPLACE);
    check(context, "01155 10011");
}

static void test_terrain_keeps_the_height_and_erasing_takes_it(void)
{
    g_autoptr(QpEditorContext) context = hills("square", "340");

    choose(context, "brush", QP_HEIGHT_RAISE, 0);
    qp_editor_context_choose_terrain(context, "snow");
    click(context, 0, 0, QP_COMBINE_REPLACE);
    qp_editor_context_set_tool(context, "erase");
    click(context, 1, 0, QP_COMBINE_REPLACE);
    assert_board(context, "*_.");
    check(context, "300");

    g_autofree char *caption = qp_caption_for_cell(
        qp_editor_context_level(context), qp_editor_context_index(context), (QpCell){0, 0});
    assert_contains(caption, " · height 3 · ");
}

static char *labels_of(const QpLevel *level, QpCell pointed)
{
    g_autoptr(QpScene) scene = qp_scene_new();
    GString *digits = g_string_new(NULL);

    qp_scene_show_level(scene, level);
    qp_height_labels_add(scene, pointed);
    for (guint i = 0; i < scene->billboards->len; i++)
        g_string_append(
            digits,
            g_quark_to_string(g_array_index(scene->billboards, QpBillboard, i).picture.words));
    return g_string_free(digits, FALSE);
}

static void test_a_label_lies_on_top_of_its_cell(void)
{
    g_autoptr(QpLevel) level = with_heights(sketch_level("square", "..", ""), "04");
    g_autoptr(QpScene) scene = qp_scene_new();

    qp_scene_show_level(scene, level);
    qp_height_labels_add(scene, QP_NO_CELL);
    g_assert_cmpfloat(g_array_index(scene->billboards, QpBillboard, 0).position.y, ==, 1);
}

static void test_raised_cells_are_labelled_and_on_a_large_board_only_near_the_pointer(void)
{
    g_autoptr(QpLevel) level = with_heights(sketch_level("square", ".._ ...", ""), "105 029");
    g_autofree char *small = labels_of(level, QP_NO_CELL);

    qp_level_set_board(level, qp_board_new((QpGrid){QP_GRID_SQUARE, 100, 100}, '.'));
    qp_level_set_height(level, (QpCell){0, 0}, 3);
    qp_level_set_height(level, (QpCell){60, 60}, 4);
    g_autofree char *near = labels_of(level, (QpCell){50, 50});
    g_autofree char *none = labels_of(level, QP_NO_CELL);

    g_assert_cmpstr(small, ==, "129");
    g_assert_cmpstr(near, ==, "4");
    g_assert_cmpstr(none, ==, "");
}

static void test_heights_turn_flip_and_resize_with_the_board(void)
{
    g_autoptr(QpEditorContext) context = hills("square", "123 456");

    qp_editor_context_rotate_flip(context, QP_ROTATE_CLOCKWISE);
    check(context, "41 52 63");
    qp_editor_context_rotate_flip(context, QP_FLIP_LEFT_RIGHT);
    check(context, "14 25 36");
    qp_editor_context_resize(context, (QpGrid){QP_GRID_SQUARE, 3, 4}, (QpAnchor){2, 2});
    check(context, "114 114 225 336");
    select_box(context, (QpCell){1, 2}, (QpCell){2, 3}, QP_COMBINE_REPLACE);
    qp_editor_context_crop(context);
    check(context, "25 36");
    qp_editor_context_resize(context, (QpGrid){QP_GRID_HEX, 2, 2}, (QpAnchor){0, 0});
    check(context, "25 36");
}

static void test_a_unit_stays_on_its_hill_as_hexes_turn(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(with_heights(sketch_level("hex", "... ...", "2,1:a:knight"), "123 456"));

    for (int i = 0; i < 6; i++) {
        qp_editor_context_rotate_flip(context, QP_ROTATE_CLOCKWISE);
        const QpLevel *level = qp_editor_context_level(context);
        QpCell at = qp_as_placed(qp_level_get(level, QP_SECTION_PIECES, 0))->at;
        g_assert_cmpint(qp_board_height(qp_level_board(level), at), ==, 6);
    }
    check(context, "123 456");
}

static void test_a_comment_moves_with_its_row_of_heights(void)
{
    g_autoptr(QpEditorContext) context = context_with(
        level_from_xml("<level format='1' rules='tactics'><terrain id='grass'/><board>"
                       "<legend symbol='.' terrain='grass'/><row>.</row><row>.</row>"
                       "<heights><row>1</row><!-- Peak --><row>2</row></heights></board></level>"));

    qp_editor_context_resize(context, (QpGrid){QP_GRID_SQUARE, 1, 4}, (QpAnchor){0, 2});
    g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
    assert_contains(xml, "<!-- Peak -->\n      <row>2</row>\n    </heights>");
}

static void test_an_area_takes_its_heights_along_and_leaves_level_ground(void)
{
    g_autoptr(QpEditorContext) context = hills("square", "25622 22222");

    select_box(context, (QpCell){1, 0}, (QpCell){2, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_nudge(context, 2, 1);
    check(context, "22222 22256");
    qp_editor_context_rotate_flip(context, QP_FLIP_LEFT_RIGHT);
    check(context, "22222 22265");
    qp_editor_context_remove_selected(context);
    check(context, "22222 22222");
}

/* Copies a box through text, as the clipboard and stamps do, and takes it in hand. */
static void copy_box(QpEditorContext *context, QpCell from, QpCell to)
{
    select_box(context, from, to, QP_COMBINE_REPLACE);
    g_autoptr(QpLevel) copied = qp_editor_context_copy(context);
    g_autofree char *xml = level_to_xml(copied);
    g_autoptr(QpLevel) fragment = level_from_xml(xml);

    qp_editor_context_choose_stamp(context, fragment);
}

static void test_a_copy_brings_its_heights_and_a_flat_one_lies_on_the_hills(void)
{
    g_autoptr(QpEditorContext) context = hills("square", "30008 00008");

    copy_box(context, (QpCell){0, 0}, (QpCell){1, 0});
    qp_editor_context_rotate_flip(context, QP_ROTATE_CLOCKWISE);
    click(context, 4, 0, QP_COMBINE_REPLACE);
    check(context, "30003 00000");

    copy_box(context, (QpCell){0, 1}, (QpCell){1, 1});
    click(context, 0, 0, QP_COMBINE_REPLACE);
    check(context, "30003 00000");
}

static void test_sokoban_text_cannot_hold_heights(void)
{
    g_autoptr(QpLevel) flat = crates_level("#####\n#@$.#\n#####");
    g_autoptr(QpLevel) level = with_heights(qp_level_copy(flat), "00000 01110 00000");
    g_autoptr(GError) error = NULL;

    g_assert_null(qp_sokoban_clipboard_from_level(level, &error));
    assert_contains(error->message, "a Sokoban file has no place for heights");
    qp_sokoban_clipboard_paste(level, flat);
    assert_heights(level, "00000 00000 00000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_drag_raises_each_cell_once_and_is_one_step_to_undo);
    ADD_TEST(shapes_paint_heights_and_leave_no_trace_of_the_drag);
    ADD_TEST(symmetry_the_selection_and_holes_are_respected);
    ADD_TEST(terrain_keeps_the_height_and_erasing_takes_it);
    ADD_TEST(raised_cells_are_labelled_and_on_a_large_board_only_near_the_pointer);
    ADD_TEST(heights_turn_flip_and_resize_with_the_board);
    ADD_TEST(a_unit_stays_on_its_hill_as_hexes_turn);
    ADD_TEST(a_comment_moves_with_its_row_of_heights);
    ADD_TEST(an_area_takes_its_heights_along_and_leaves_level_ground);
    ADD_TEST(a_copy_brings_its_heights_and_a_flat_one_lies_on_the_hills);
    ADD_TEST(sokoban_text_cannot_hold_heights);
    ADD_TEST(a_label_lies_on_top_of_its_cell);
    return g_test_run();
}
