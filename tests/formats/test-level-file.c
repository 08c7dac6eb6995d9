/* Level files: what loads, and how it is saved. */
#include "analysis/validate.h"
#include "base/limits.h"
#include "model/cells.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static char *read_fixture(void)
{
    return read_text(g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.level.xml", NULL));
}

static void assert_canonical_and_valid(const QpLevel *level, const char *xml)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpSolutionTally tally = qp_validate_level(level, (QpValidateOptions){0}, problems);
    g_autofree char *summary = summarise_problems(problems);
    g_autofree char *saved = level_to_xml(level);

    g_assert_cmpstr(summary, ==, "");
    g_assert_cmpuint(tally.won, ==, qp_level_count(level, QP_SECTION_SOLUTIONS));
    g_assert_cmpstr(saved, ==, xml);
}

static void test_format_1_opens_whole(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    const QpCard *scout = qp_as_card(qp_level_find(level, &qp_card_type, "scout"));
    const QpCard *post = qp_as_card(qp_level_find(level, &qp_card_type, "post"));
    const QpSolution *solution = qp_as_solution(qp_level_get(level, QP_SECTION_SOLUTIONS, 0));

    assert_canonical_and_valid(level, xml);
    g_assert_cmpstr(qp_level_title(level), ==, "Fish & \"chips\" <渡口>");
    g_assert_cmpuint(qp_level_attributes(level)->seed, ==, G_MAXUINT32);
    g_assert_cmpuint(qp_level_solution_seed(level, solution), ==, 3);
    g_assert_true(qp_grid_equal(qp_level_grid(level), (QpGrid){QP_GRID_HEX, 6, 3}));
    g_assert_cmphex(qp_level_terrain_at(level, (QpCell){2, 0})->colour, ==, 0x336655);
    g_assert_cmpint(qp_level_terrain_at(level, (QpCell){4, 0})->cost, ==, 1);
    g_assert_null(qp_level_terrain_at(level, (QpCell){5, 0}));
    g_assert_true(scout->hp == 5 && scout->mp == 2 && scout->frame == QP_FRAME_GOLD);
    g_assert_true(post->speed == 0 && post->emblem == QP_UNSET);
}

static void assert_file_is_canonical_and_valid(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load(path, problems);
    g_autofree char *xml = read_text(path);
    assert_canonical_and_valid(level, xml);
}

static void test_format_1_with_a_library_opens_whole(void)
{
    assert_file_is_canonical_and_valid(
        g_test_get_filename(G_TEST_DIST, "fixtures", "format-1-skills.level.xml", NULL));
    assert_file_is_canonical_and_valid(
        g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.library.xml", NULL));
}

static void test_samples_are_canonical_and_valid(void)
{
    g_autofree char *path = project_path("data/samples");
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;

    for (const char *name; (name = g_dir_read_name(folder)) != NULL; count++) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        if (g_str_has_suffix(name, ".level.xml"))
            assert_file_is_canonical_and_valid(file);
    }
    g_autofree char *library = project_path("data/starter.library.xml");
    assert_file_is_canonical_and_valid(library);
    g_assert_cmpint(count, >=, 3);
}

static void test_the_manuals_example_is_canonical_and_valid(void)
{
    g_autofree char *path = project_path("docs/format.md");
    g_autofree char *page = read_text(path);
    const char *start = strstr(page, "<?xml");
    g_autofree char *xml = g_strndup(start, (gsize)(strstr(start, "```") - start));
    g_autoptr(QpLevel) level = level_from_xml(xml);
    assert_canonical_and_valid(level, xml);
}

static void assert_saves_as(const char *bytes, gsize size, const char *expected)
{
    g_autoptr(GBytes) file = g_bytes_new(bytes, size);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_read(file, problems);
    g_autofree char *complaints = qp_problems_to_text(problems, "variant", G_MAXUINT);
    g_assert_cmpstr(complaints, ==, "");
    g_autofree char *saved = level_to_xml(level);
    g_assert_cmpstr(saved, ==, expected);
}

static void test_other_spellings_save_canonically(void)
{
    static const char *const spellings[][2] = {
        {"<?xml", "\xef\xbb\xbf<?xml"},
        {"<?xml", "\n\n  <?xml"},
        {"<?xml", "\xef\xbb\xbf\r\n<?xml"},
        {"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", ""},
        {"id=\"grass\" name=\"Grass\" cost=\"2\"/>",
         "cost=' +02 '\n name='Grass' id=' grass '></terrain>"},
        {"rules=\"tactics\"", "rules=\" Tactics\""},
        {"grid=\"hex\"", "grid=\"HEX\""},
        {"passable=\"false\"", "passable=\"False\""},
        {"#2f9e5b", "#2F9E5B"},
        {"at=\"5,1\"", "at=\" 5, 1 \""},
        {"..沼.&lt;_", "\n . . &#x6cbc;\xe3\x80\x80.<![CDATA[<]]>\t_\n"},
        {"    push 0,1 1,1\n", "\n\n\tpush 0,1 1,1  \n\n"},
    };
    g_autofree char *clean = read_fixture();

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *variant = replaced(clean, spellings[i][0], spellings[i][1]);
        assert_saves_as(variant, strlen(variant), clean);
    }

    g_autoptr(GString) crlf = g_string_new(clean);
    g_string_replace(crlf, "\n", "\r\n", 0);
    assert_saves_as(crlf->str, crlf->len, clean);
}

static void test_declared_encodings(void)
{
    static const char *const encodings[] = {"UTF-16", "GBK"};
    g_autofree char *clean = read_fixture();

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size = 0;
        g_autofree char *declared = replaced(clean, "UTF-8", encodings[i]);
        g_autofree char *bytes = g_convert(declared, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        assert_saves_as(bytes, size, clean);
    }
}

static void test_comments_follow_their_element_when_sections_are_sorted(void)
{
    const char *jumbled = "<!DOCTYPE level SYSTEM 'level.dtd'><level rules='tactics' format='1'>"
                          "<!--crate--><crate at='0,0'/><board><!--row--><row>.</row><!--legend-->"
                          "<legend terrain='t' symbol='.'/><!--end--></board><!--two\r\nlines-->"
                          "<terrain id='t' name='a&#10;b&#9;'/></level>";
    const char *sorted = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<!DOCTYPE level SYSTEM \"level.dtd\">\n"
                         "<level format=\"1\" rules=\"tactics\">\n"
                         "  <!--two\nlines-->\n"
                         "  <terrain id=\"t\" name=\"a&#10;b&#9;\"/>\n"
                         "  <board>\n"
                         "    <!--legend-->\n"
                         "    <legend symbol=\".\" terrain=\"t\"/>\n"
                         "    <!--row-->\n"
                         "    <row>.</row>\n"
                         "    <!--end-->\n"
                         "  </board>\n"
                         "  <!--crate-->\n"
                         "  <crate at=\"0,0\"/>\n"
                         "</level>\n";
    assert_saves_as(jumbled, strlen(jumbled), sorted);
    assert_saves_as(sorted, strlen(sorted), sorted);
}

static void test_painting_one_cell_changes_one_line(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpLevel) snapshot = qp_level_copy(level);

    qp_level_set_symbol(level, (QpCell){5, 2}, '<');
    g_autofree char *painted = level_to_xml(level);
    g_autofree char *expected = replaced(xml, ">_.....<", ">_....&lt;<");
    g_autofree char *untouched = level_to_xml(snapshot);
    g_assert_cmpstr(painted, ==, expected);
    g_assert_cmpstr(untouched, ==, xml);
}

static void test_saving_keeps_links_and_modes(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autofree char *target = scratch_path("关卡 100%20.level.xml");
    g_autofree char *link = scratch_path("link.level.xml");
    GStatBuf status;

    write_text(target, "old");
    g_assert_cmpint(g_chmod(target, 0660), ==, 0);
    g_assert_cmpint(symlink(target, link), ==, 0);
    g_assert_true(qp_level_save(level, link, NULL));

    g_autofree char *saved = read_text(target);
    g_assert_cmpstr(saved, ==, xml);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(target, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0660);
}

static void test_a_failed_save_leaves_the_old_file(void)
{
    g_autofree char *xml = read_fixture();
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autofree char *path = scratch_path("only/file.level.xml");
    g_autofree char *folder = g_path_get_dirname(path);
    struct rlimit usual;

    /* A limit on file sizes makes a write stop partway, as a full disk does. */
    write_text(path, "old");
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), ==, 0);
    bool saved = qp_level_save(level, path, NULL);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_false(saved);

    g_assert_cmpint(g_chmod(path, 0444), ==, 0);
    g_assert_false(qp_level_save(level, path, NULL));
    g_assert_false(qp_level_save(level, folder, NULL));

    g_autofree char *kept = read_text(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_assert_cmpstr(kept, ==, "old");
    g_assert_cmpstr(g_dir_read_name(listing), ==, "file.level.xml");
    g_assert_null(g_dir_read_name(listing));
}

/*
 * The zone has every other cell of the largest board: 2 million cells, and 22 MB in one attribute.
 */
static void test_a_zone_of_millions_of_scattered_cells_loads(void)
{
    const QpGrid grid = {QP_GRID_SQUARE, QP_MAX_BOARD_SIDE, QP_MAX_BOARD_SIDE};
    g_autoptr(GString) xml = g_string_new("<level format='1' rules='tactics'><board><row>_</row>"
                                          "</board><zone id='z' cells='");

    for (int y = 0; y < grid.height; y++) {
        for (int x = y % 2; x < grid.width; x += 2)
            g_string_append_printf(xml, "%d,%d ", x, y);
    }
    g_autoptr(QpLevel) level = level_from_xml(g_string_append(xml, "'/></level>")->str);
    g_autoptr(GArray) cells =
        qp_cells_expand(qp_as_zone(qp_level_get(level, QP_SECTION_SCENARIO, 0))->cells, grid);
    g_assert_cmpuint(cells->len, ==, qp_grid_area(grid) / 2);
    g_assert_true(qp_cell_equal(g_array_index(cells, QpCell, grid.width / 2), (QpCell){1, 1}));
}

static void test_boxes_that_overlap_or_leave_the_board_give_each_cell_once(void)
{
    g_autoptr(GArray) cells =
        qp_cells_expand("1,1..9,9 0,0..1,1 7,0 0,7..0,9 1,1", (QpGrid){QP_GRID_SQUARE, 3, 3});
    g_autofree char *text = qp_cells_format(cells);

    g_assert_cmpstr(text, ==, "0,0..1,0 0,1..2,1 1,2..2,2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(format_1_opens_whole);
    ADD_TEST(format_1_with_a_library_opens_whole);
    ADD_TEST(samples_are_canonical_and_valid);
    ADD_TEST(the_manuals_example_is_canonical_and_valid);
    ADD_TEST(other_spellings_save_canonically);
    ADD_TEST(declared_encodings);
    ADD_TEST(comments_follow_their_element_when_sections_are_sorted);
    ADD_TEST(painting_one_cell_changes_one_line);
    ADD_TEST(saving_keeps_links_and_modes);
    ADD_TEST(a_failed_save_leaves_the_old_file);
    ADD_TEST(a_zone_of_millions_of_scattered_cells_loads);
    ADD_TEST(boxes_that_overlap_or_leave_the_board_give_each_cell_once);
    return g_test_run();
}
