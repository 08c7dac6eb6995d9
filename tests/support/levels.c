#include "support/levels.h"

#include "rules/recording.h"

#include <ftw.h>
#include <stdio.h>

QpLevel *level_from_xml(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = qp_level_read(bytes, problems);
    if (level == NULL)
        g_error("%s", qp_problems_to_text(problems, "level", G_MAXUINT));
    return level;
}

char *level_to_xml(const QpLevel *level)
{
    g_autoptr(GBytes) bytes = qp_level_write(level);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *sketch_xml(const char *grid, const char *rows, const char *pieces)
{
    GString *xml = g_string_new(NULL);
    g_string_printf(
        xml,
        "<level format='1' rules='tactics'>\n"
        "<terrain id='grass'/><terrain id='dirt' cost='2'/><terrain id='snow' cost='3'/>"
        "<terrain id='rock' passable='false'/>\n"
        "<card id='knight' hp='5' attack='3' speed='3'/>"
        "<card id='archer' hp='4' attack='2' speed='2' range='2'/>"
        "<card id='dummy' hp='3'/>\n"
        "<side id='a'/><side id='b'/>%s\n"
        "<board grid='%s'><legend symbol='.' terrain='grass'/>"
        "<legend symbol=',' terrain='dirt'/><legend symbol='*' terrain='snow'/>"
        "<legend symbol='#' terrain='rock'/>\n",
        strstr(pieces, ":c:") != NULL ? "<side id='c'/>" : "", grid);

    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    for (char **row = lines; *row != NULL; row++)
        g_string_append_printf(xml, "<row>%s</row>\n", *row);
    g_string_append(xml, "</board>\n");

    g_auto(GStrv) entries = g_strsplit(pieces, " ", -1);
    for (char **entry = entries; *entry != NULL; entry++) {
        g_auto(GStrv) part = g_strsplit(*entry, ":", -1);
        if (part[1] == NULL)
            g_string_append_printf(xml, "<crate at='%s'/>\n", part[0]);
        else
            g_string_append_printf(xml, "<unit at='%s' side='%s' card='%s'/>\n", part[0], part[1],
                                   part[2]);
    }
    g_string_append(xml, "</level>\n");
    return g_string_free(xml, FALSE);
}

QpLevel *sketch_level(const char *grid, const char *rows, const char *pieces)
{
    g_autofree char *xml = sketch_xml(grid, rows, pieces);
    return level_from_xml(xml);
}

QpLevel *random_level(GRand *random, QpGridKind kind)
{
    static const char *const cards[] = {"knight", "archer", "knight", "archer", "dummy"};
    int width = g_rand_int_range(random, 2, 10);
    int height = g_rand_int_range(random, 1, 10);
    int first = g_rand_int_range(random, 0, width * height);
    int second = (first + g_rand_int_range(random, 1, width * height)) % (width * height);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) pieces = g_string_new(NULL);

    for (int i = 0; i < width * height; i++) {
        bool has_piece = i == first || i == second || g_rand_int_range(random, 0, 5) == 0;
        if (i > 0 && i % width == 0)
            g_string_append_c(rows, ' ');
        g_string_append_c(rows, ".....,,*#_"[g_rand_int_range(random, 0, has_piece ? 8 : 10)]);
        if (!has_piece)
            continue;

        int side = i == second ? 'b' : "aabc$"[i == first ? 0 : g_rand_int_range(random, 0, 5)];
        g_string_append_printf(pieces, "%s%d,%d", pieces->len > 0 ? " " : "", i % width, i / width);
        if (side != '$')
            g_string_append_printf(pieces, ":%c:%s", side, cards[g_rand_int_range(random, 0, 5)]);
    }

    g_autofree char *xml =
        sketch_xml(kind == QP_GRID_HEX ? "hex" : "square", rows->str, pieces->str);
    g_autofree char *speed = g_strdup_printf("speed='%d'", g_rand_int_range(random, 1, 14));
    g_autofree char *varied = replaced(xml, "speed='3'", speed);
    return level_from_xml(varied);
}

QpSetup *setup_for(const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpSetup *setup = qp_setup_new(level, problems);
    if (setup == NULL)
        g_error("%s", qp_problems_to_text(problems, "level", G_MAXUINT));
    return setup;
}

char *try_actions(QpState *state, const char *actions)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    bool played = qp_recording_play(state, actions, 1, NULL, problems);
    return played ? NULL : g_strdup(qp_problems_get(problems, 0)->message);
}

void play_actions(QpState *state, const char *actions)
{
    g_autofree char *refusal = try_actions(state, actions);
    g_assert_cmpstr(refusal, ==, NULL);
}

char *summarise_problems(const QpProblems *problems)
{
    GString *summary = g_string_new(NULL);
    for (guint i = 0; i < problems->listed->len; i++) {
        const QpProblem *problem = qp_problems_get(problems, i);
        g_string_append_printf(summary, "%s%d:%s", i > 0 ? " " : "", problem->line,
                               problem->check->name);
    }
    return g_string_free(summary, FALSE);
}

char *project_path(const char *relative)
{
    return g_test_build_filename(G_TEST_DIST, "..", relative, NULL);
}

char *read_text(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void write_text(const char *path, const char *text)
{
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

char *replaced(const char *text, const char *old, const char *new)
{
    GString *result = g_string_new(text);
    assert_contains(text, old);
    g_string_replace(result, old, new, 1);
    return g_string_free(result, FALSE);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

void remove_folder(const char *path)
{
    g_assert_cmpint(nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS), ==, 0);
}

static void remove_scratch(gpointer folder)
{
    remove_folder(*(char **)folder);
    g_clear_pointer((char **)folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks, and hides fonts from the programs. */
char *scratch_path(const char *name)
{
    static char *scratch;
    if (scratch == NULL) {
        scratch = g_dir_make_tmp("qipan-XXXXXX", NULL);
        g_test_queue_destroy(remove_scratch, &scratch);
    }

    char *path = g_build_filename(scratch, name, NULL);
    g_autofree char *folder = *name != '\0' ? g_path_get_dirname(path) : g_strdup(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

void put(const char *name, const char *text)
{
    g_autofree char *path = scratch_path(name);
    write_text(path, text);
}

char *get(const char *name)
{
    g_autofree char *path = scratch_path(name);
    return read_text(path);
}
