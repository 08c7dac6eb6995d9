/* Tests areas, overlays, forms, campaigns and remembered settings in the real editor. */
#include "e2e/driver.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glob.h>
#include <stdlib.h>

static void edit_sketch(const char *rows, const char *pieces)
{
    g_autofree char *xml = sketch_xml("square", rows, pieces);
    g_autofree char *path = scratch_path("field.level.xml");

    put("field.level.xml", xml);
    launch("QIPAN_EDITOR", path, "");
    await("title", "Untitled");
    await_idle();
}

static void save_and_quit(void)
{
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();
}

static void test_an_area_is_selected_turned_pasted_and_kept_as_a_stamp(void)
{
    edit_sketch("*#.... ...... ......", "0,0:a:knight 5,2:b:archer");
    click("0,0");
    await("marks", "Srr... bbbr.. bbr...");
    press_keys("Escape h h");
    await("marks", "...rrr ..rrrr .rrrr.");
    press_keys("h m");
    drag("0,0", "1,1");
    xdotool("keydown ctrl");
    drag("0,1", "1,1");
    xdotool("keyup ctrl");
    await("marks", "AA.... ...... ......");
    drag("1,0", "3,0");
    press_keys("x ctrl+Down");
    await("board", "...... ..#5.. .....4");

    click("Keep as Stamp…");
    await("title", "New Stamp");
    type_text("Post");
    press_keys("Return");
    await_part("text", "The stamp is");
    press_keys("ctrl+x ctrl+v");
    await_part("text", "In hand: 2×1");
    press_keys("z");
    click("0,0");
    press_keys("Escape");
    await("board", "#..... 5..... .....4");
    click("Post");
    click("3,2");
    press_keys("Escape");
    await("board", "#..... 5..... ...#54");

    click("History");
    click("QpHistoryPanel/Paste");
    await("board", "#..... 5..... .....4");
    save_and_quit();
}

static void test_hills_are_raised_lowered_set_and_saved(void)
{
    edit_sketch("..... ..... .....", "");
    press_keys("u");
    await_part("text hint_label", "raises cells by one");
    await_part("text height-palette", "Flatten");
    drag("0,0", "3,0");
    await_part("text cell_label", "height 1");
    press_keys("r");
    drag("1,0", "2,1");
    click("Lower");
    press_keys("b");
    click("0,0");
    xdotool("keydown ctrl");
    click("4,0");
    xdotool("keyup ctrl");
    click("Set to height 6");
    drag("4,1", "3,1");
    await_part("text cell_label", "height 6");
    click("Flatten");
    drag("1,0", "1,1");
    await_part("text cell_label", "height 2");
    press_keys("ctrl+z");
    await_part("text cell_label", "height 1");

    click("Raise and Lower (U)");
    await_part("text hint_label", "the chosen terrain");
    point_at("0,0");
    await("find height-palette", "");
    save_and_quit();

    g_autofree char *xml = get("field.level.xml");
    g_autoptr(QpLevel) level = level_from_xml(xml);
    assert_heights(level, "02211 01166 00000");
}

static void test_the_keyboard_alone_paints_resizes_and_generates(void)
{
    edit_sketch("*.... ..... .....", "");
    press_keys("Left Left Left Up 2 period Down r Return Down Right Return");
    await("board", "*.... **... **...");
    press_keys("k Return Right Right shift+Return");
    await_part("text", "15 cells selected");
    press_keys("Escape ctrl+r");
    await("title", "Resize");
    click("Bottom right");
    click("GtkSpinButton");
    xdotool("key ctrl+a type 6");
    press_keys("Return");
    await("board", ".*.... .**... .**...");
    press_keys("ctrl+g");
    await("title", "Generate Board");
    press_keys("Return");
    await("board", ",,,... ,,,... ,,....");
    save_and_quit();
}

static void assert_file_has(const char *name, const char *part)
{
    g_autofree char *text = get(name);
    assert_contains(text, part);
}

static bool has_drafts(gconstpointer count)
{
    g_autofree char *folder = scratch_path("qipan/drafts/");
    g_autofree char *pattern = g_strconcat(folder, "*/*.xml", NULL);
    glob_t found = {0};

    glob(pattern, 0, NULL, &found);
    bool has_all = found.gl_pathc == GPOINTER_TO_SIZE(count);
    globfree(&found);
    return has_all;
}

static void import_art_and_rename(void)
{
    g_autofree char *image = scratch_path("sky.svg");

    put("sky.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>"
                   "<rect width='1' height='1' fill='blue'/></svg>");
    press_keys("alt+2");
    click("Rename…");
    await_part("text", "level-1.level.xml: the board");
    type_text("Lawn");
    press_keys("Return");
    await("title", "Untitled copy •");
    click("Edit Library");
    await("title", "starter.library.xml •");
    click("Import…");
    choose_file("Import Art", "ctrl+l", image);
    await_part("text", "sky.svg|");
    click("Delete");
    await_part("text", "will each have a problem");
    click("Cancel");
    await("title", "starter.library.xml •");
    press_keys("ctrl+Page_Up alt+1");
    await_part("2,2", "blue");
    press_keys("ctrl+s");
    await_part("text", "Saved 3 files.");
}

static void test_a_campaign_is_made_arranged_renamed_and_remembered(void)
{
    g_autofree char *folder = scratch_path("Saga");

    launch("QIPAN_EDITOR", NULL, "");
    await("title", "Welcome to Qipan");
    click("New Game…");
    await("title", "The Game’s First Level");
    press_keys("Return");
    choose_file("Name the Game’s Folder", "ctrl+a", folder);
    await("title", "Saga");
    click("Duplicate");
    await_part("text", "2. Untitled copy");
    click("Earlier");
    await_part("text", "1. Untitled copy");
    press_keys("ctrl+s");
    await("title", "Saga");
    click("GtkSearchEntry");
    type_text("COPY");
    await_part("text", "1 of 2");
    press_keys("Return");
    await("title", "Untitled copy");
    import_art_and_rename();
    assert_file_has("Saga/level-1.level.xml", "terrain=\"lawn\"");
    assert_file_has("Saga/starter.library.xml", "art=\"art/sky.svg\"");

    /* The board follows art that another program changes. */
    put("Saga/art/sky.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>"
                            "<rect width='1' height='1' fill='red'/></svg>");
    await_part("2,2", "red");
    resize_window(1200, 680);
    quit();
    assert_file_has("qipan/editor.ini", "height=680");

    launch("QIPAN_EDITOR", NULL, "");
    click("Saga (game)");
    await("title", "Saga");
    quit();
    assert_file_has("qipan/editor.ini", "height=680");
}

static void test_a_rename_is_kept_whole_through_a_close_a_crash_and_a_conflict(void)
{
    const char *level =
        "<level format='1' rules='crates' title='One'><include href='lib.xml'/><board>"
        "<legend symbol='.' terrain='mud'/><row>..</row></board></level>";
    g_autofree char *path = scratch_path("one.level.xml");

    put("lib.xml", "<library format='1'><terrain id='mud'/></library>");
    put("one.level.xml", level);
    put("two.level.xml", level);
    launch("QIPAN_EDITOR", path, "");
    await("title", "One");
    press_keys("alt+2");
    click("Rename…");
    await("title", "Rename “mud”");
    type_text("Clay");
    press_keys("Return");
    await("title", "One •");
    click("Edit Library");
    await("title", "lib.xml •");
    press_keys("ctrl+w");
    await_part("text", "Its changes stay");
    await_files(has_drafts, GSIZE_TO_POINTER(3));
    crash();

    launch("QIPAN_EDITOR", path, "");
    click("Recover");
    await_part("title", "•");
    g_autofree char *changed = replaced(level, "One", "Other");
    put("two.level.xml", changed);
    press_keys("ctrl+s");
    await_part("text", "Replace “two.level.xml”?");
    assert_file_has("lib.xml", "mud");
    click("Replace");
    await_part("text", "Saved 3 files.");
    assert_file_has("two.level.xml", "clay");
    quit();
}

static int count_widgets_with(int n_pieces)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) pieces = g_string_new("0,0:a:knight");

    for (int i = 0; i < 40 * 40; i++)
        g_string_append(rows, i > 0 && i % 40 == 0 ? " ." : ".");
    for (int i = 1; i < n_pieces; i++)
        g_string_append_printf(pieces, " %d,%d:b:archer", i % 40, i / 40);
    edit_sketch(rows->str, pieces->str);
    press_keys("ctrl+a");
    await_part("text", "1600 cells selected");
    press_keys("Escape");
    await_part("text", "Objectives");

    g_autofree char *count = ask("widgets");
    quit();
    return (int)strtol(count, NULL, 10);
}

static void test_a_thousand_pieces_take_no_more_widgets_than_two(void)
{
    int few = count_widgets_with(2);
    g_assert_cmpint(few, >, 50);
    /* The margin allows for scroll bars, which appear and disappear by themselves. */
    g_assert_cmpint(count_widgets_with(1000), <, few + 20);
}

static void test_winning_and_closing_a_play_test_changes_nothing(void)
{
    edit_sketch("..", "0,0:a:knight 1,0:b:dummy");
    press_keys("F5");
    await("title", "Play-test: Untitled");
    await_idle();
    click("0,0");
    click("1,0");
    click("1,0");
    await_part("text", "Victory for A");
    press_keys("ctrl+w");
    await("title", "Untitled");
    await("board", "53");
    await_part("find Nothing to undo", " ");
    quit();
}

static void test_a_level_goes_out_as_a_tiled_map_and_comes_back(void)
{
    g_autofree char *map = scratch_path("field.tmx");

    edit_sketch("*#.. ....", "0,0:a:knight 3,1:b:archer");
    click("menu_button");
    click("Export as a Tiled Map…");
    choose_file("Export as a Tiled Map", "ctrl+a", map);
    await_part("text", "The map is written");
    quit();

    launch("QIPAN_EDITOR", map, "");
    await("board", "5#.. ...4");
    quit();
}

static void test_files_of_one_name_are_told_apart_and_open_on_their_boards(void)
{
    g_autofree char *xml = sketch_xml("square", "....", "0,0:a:knight");
    g_autofree char *east = scratch_path("east/levels/a.level.xml");
    g_autofree char *west = scratch_path("west/levels/a.level.xml");

    put("east/levels/a.level.xml", xml);
    put("west/levels/a.level.xml", xml);
    launch("QIPAN_EDITOR", east, "");
    await_idle();
    press_keys("alt+4 ctrl+o");
    choose_file("Open Level", "ctrl+l", west);
    await_part("text", "Untitled — east|Untitled — west");
    await_idle();
    click("Zoom to 100%");
    await_part("text", "|100%|");
    press_keys("plus");
    await_part("text", "|150%|");
    click("Recent files");
    await_part("text", "a.level.xml — west");
    press_keys("Escape");
    quit();
}

static void test_a_form_keeps_the_focus_through_edits_and_undo_and_shows_markup_as_text(void)
{
    edit_sketch("....", "0,0:a:knight 3,0:b:archer");
    click("QpOutline/B");
    click("side-name");
    type_text("<b>R&D");
    await_part("text QpOutline", "|<b>R&D|");

    /* Undo replaces the form's widgets, and typing goes on in the new field. */
    press_keys("ctrl+z");
    await_part("text QpOutline", "|B|");
    await_idle();
    type_text("Red");
    await_part("text QpOutline", "|Red|");
    await_part("text QpPalettePanel", "|Red|");

    /* The open row stays open when the one above it is deleted. */
    click("QpOutline/Delete");
    await_part("text QpOutline", "Sides|Red|Name|Red|");
    save_and_quit();
}

static void test_an_award_is_listed_by_the_name_of_its_card(void)
{
    g_autofree char *xml = sketch_xml("square", "....", "0,0:a:knight 3,0:b:archer");
    g_autofree char *level =
        replaced(xml, "</level>", "<award card='archer' count='2'/><award card='lost'/></level>");

    put("a.level.xml", level);
    launch("QIPAN_EDITOR", "a.level.xml", "");
    await_part("text QpOutline", "|2 × Archer|1 × lost|");
    quit();
}

static void test_the_outline_lists_thousands_of_records_a_hundred_at_a_time(void)
{
    g_autofree char *xml = sketch_xml("square", "....", "3,0:b:archer");
    g_autoptr(GString) objectives =
        g_string_new("<unit id='hero' at='0,0' side='a' card='knight'/>");

    for (int i = 1; i <= 5000; i++)
        g_string_append_printf(objectives, "<objective type='protect' unit='%s' name='Aim %d'/>",
                               i == 120 ? "nobody" : "hero", i);
    g_autofree char *level =
        replaced(xml, "</level>", g_string_append(objectives, "</level>")->str);
    put("a.level.xml", level);
    launch("QIPAN_EDITOR", "a.level.xml", "");
    await_part("text QpOutline", "|Aim 100|Show More|");

    /* A problem leads to its record, even if that has no row yet. */
    click("missing-reference");
    await_part("text QpOutline", "nobody (not defined)");

    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(an_area_is_selected_turned_pasted_and_kept_as_a_stamp);
    ADD_TEST(hills_are_raised_lowered_set_and_saved);
    ADD_TEST(the_keyboard_alone_paints_resizes_and_generates);
    ADD_TEST(a_campaign_is_made_arranged_renamed_and_remembered);
    ADD_TEST(a_rename_is_kept_whole_through_a_close_a_crash_and_a_conflict);
    ADD_TEST(files_of_one_name_are_told_apart_and_open_on_their_boards);
    ADD_TEST(a_thousand_pieces_take_no_more_widgets_than_two);
    ADD_TEST(winning_and_closing_a_play_test_changes_nothing);
    ADD_TEST(a_level_goes_out_as_a_tiled_map_and_comes_back);
    ADD_TEST(a_form_keeps_the_focus_through_edits_and_undo_and_shows_markup_as_text);
    ADD_TEST(an_award_is_listed_by_the_name_of_its_card);
    ADD_TEST(the_outline_lists_thousands_of_records_a_hundred_at_a_time);
    return g_test_run();
}
