/* Unsaved work survives closing, a failed save, a crash, and another program's changes. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>

static void test_closing_asks_and_a_failed_save_loses_nothing(void)
{
    g_autofree char *path = scratch_path("kept.level.xml");
    g_autofree char *rescue = scratch_path("rescue.level.xml");
    g_autofree char *sketch = sketch_xml("square", "...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *xml = replaced(sketch, "<board", "<!-- mine --><board");
    write_text(path, xml);
    g_assert_cmpint(g_chmod(path, 0444), ==, 0);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Snow");
    click("1,0");
    await("title", "Untitled •");
    press_keys("alt+F4");
    await_part("text", "Save the changes to “Untitled”?");
    click("Cancel");
    await("title", "Untitled •");

    press_keys("ctrl+q");
    await_part("text", "Save the changes");
    click("Save");
    await_part("text", "the file is read-only");
    click("Save As…");
    choose_file("Save Level", "ctrl+a", "rescue.level.xml");
    g_autofree char *errors = await_exit();
    g_autofree char *old = read_text(path);
    g_autofree char *saved = read_text(rescue);
    g_assert_cmpstr(errors, ==, "");
    g_assert_cmpstr(old, ==, xml);
    assert_contains(saved, "<row>.*.</row>");
    assert_contains(saved, "<!-- mine -->");
}

static void test_saving_asks_before_replacing_other_work(void)
{
    g_autofree char *path = scratch_path("shared.level.xml");
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *theirs = replaced(xml, "<board", "<!-- theirs --><board");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Snow");
    click("1,0");
    await("board", "5*3");
    write_text(path, theirs);
    await_part("text", "The file has changed on disk");
    press_keys("ctrl+s");
    await_part("text", "Another program has changed the file");
    click("Save As…");
    choose_file("Save Level", "ctrl+a", "shared");
    await_part("text", "A file of that name already exists");
    g_autofree char *kept = read_text(path);
    g_assert_cmpstr(kept, ==, theirs);
    click("Replace");
    await_part("text", "Saved shared.level.xml.");
    quit();
}

static void test_drawing_survives_a_crash_and_the_file_is_followed(void)
{
    g_autofree char *path = scratch_path("crash.level.xml");
    g_autofree char *xml = sketch_xml("square", "..... ..... .....", "0,0:a:knight 4,0:b:dummy");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Snow");
    click("Tool options");
    click("Left–Right");
    press_keys("Escape");
    await("find GtkPopover", "");
    press_keys("r");
    point_at("2,2");
    click("0,1");
    press_keys("Right Down Return");
    await("board", "5...3 **.** **.**");
    await_file_with("qipan/drafts", ".xml", "**.**");
    press_keys("l");
    drag("2,0", "2,1");
    await_file_with("qipan/drafts", ".xml", "*****");
    crash();

    launch("QIPAN_EDITOR", path, "");
    click("Recover");
    await("board", "5.*.3 ***** **.**");
    press_keys("ctrl+s");
    await_part("text", "Saved crash.level.xml.");
    write_text(path, xml);
    await("board", "5...3 ..... .....");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(closing_asks_and_a_failed_save_loses_nothing);
    ADD_TEST(saving_asks_before_replacing_other_work);
    ADD_TEST(drawing_survives_a_crash_and_the_file_is_followed);
    return g_test_run();
}
