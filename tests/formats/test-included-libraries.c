/* Loading the libraries that a level includes. */
#include "analysis/validate.h"
#include "support/levels.h"
#include "support/suite.h"

static char *load_and_report(const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *folder = scratch_path("");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load(path, problems);
    qp_validate_level(level, (QpValidateOptions){0}, problems);

    g_autofree char *text = qp_problems_to_text(problems, path, G_MAXUINT);
    GString *report = g_string_new(text);
    g_string_replace(report, folder, "", 0);
    return g_string_free(report, FALSE);
}

static void assert_report(const char *name, const char *expected)
{
    g_autofree char *report = load_and_report(name);
    g_assert_cmpstr(report, ==, expected);
}

static void test_libraries_count_once_and_name_their_own_faults(void)
{
    g_autofree char *sketch = sketch_xml("square", "..", "0,0:a:imp 1,0:b:imp");
    g_autofree char *xml = replaced(
        sketch, "<terrain", "<include href='lib/a.xml'/><include href='lib/b.xml'/><terrain");
    put("level.xml", xml);
    put("lib/a.xml", "<library format='1'><include href='b.xml'/></library>");
    assert_report(
        "level.xml",
        "/level.xml:2: error: cannot include \"lib/b.xml\": No such file or directory "
        "[bad-include]\n"
        "/lib/a.xml:1: error: cannot include \"b.xml\": No such file or directory [bad-include]\n");
    put("lib/b.xml", "<library format='1'>\n<card id='imp'/></library>");
    assert_report("level.xml", "");
    put("lib/b.xml", "<library format='1'>\n<card id='imp' hp='0'/></library>");
    assert_report(
        "level.xml",
        "/lib/b.xml:2: error: hp of \"imp\" is 0, but must be from 1 to 999999 [value-range]\n");
    put("lib/b.xml", "<library format='1'>\n\n<include href='a.xml'/></library>");
    assert_report("level.xml", "/lib/b.xml:3: error: these files include each other: a.xml → b.xml "
                               "→ a.xml [include-cycle]\n");

    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpLevel) moved = qp_level_rebased(level, "/games/one", "/games/one-more/levels");
    g_autofree char *saved = level_to_xml(moved);
    assert_contains(saved, "<include href=\"../../one/lib/a.xml\"/>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(libraries_count_once_and_name_their_own_faults);
    return g_test_run();
}
