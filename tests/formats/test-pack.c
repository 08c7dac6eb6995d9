/* Packs: what goes into one, how it is read, and what is refused. */
#include "base/file.h"
#include "base/text.h"
#include "formats/asset-file.h"
#include "formats/collection.h"
#include "formats/image-file.h"
#include "formats/zip.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>
#include <zip.h>

#define GAME "<game format='1' id='g'><level id='one' href='1.level.xml'/></game>"
#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>"
#define LIBRARY(content) "<library format='1'>" content "</library>"
#define LEVEL(content)                                                                           \
    "<level format='1' rules='crates'>" content "<board grid='square'><legend symbol='.' "       \
    "terrain='floor'/><row>...</row></board><pusher at='0,0'/><crate at='1,0'/><goal at='2,0'/>" \
    "<solution>R</solution></level>"

static void expect_parts(const char *arguments, const char *input, int status, const char *out,
                         const char *err)
{
    g_auto(Run) run = qipan(arguments, input);
    assert_contains(run.out, out);
    assert_contains(run.err, err);
    g_assert_cmpint(run.status, ==, status);
}

static void make_campaign(void)
{
    put("game/game.xml", "<game format='1' id='g' cover='art/封面.svg'><level id='one' "
                         "href='levels/1.level.xml'/><level id='two' href='./levels/../2.xml'/>"
                         "</game>");
    put("game/levels/1.level.xml", LEVEL("<!-- kept --><include href='../../a/x.library.xml'/>"));
    put("game/2.xml", LEVEL("<include href='../b/x.library.xml'/>"));
    put("a/x.library.xml", LIBRARY("<terrain id='floor' art='floor.svg'/>"));
    put("b/x.library.xml", LIBRARY("<include href='../a/x.library.xml'/>"));
    put("a/floor.svg", SVG);
    put("game/art/封面.svg", SVG);
    put("game/art/unused.svg", SVG);
    put("game/draft.level.xml", "broken");
}

static GHashTable *entries_of(const char *name)
{
    g_autofree char *path = scratch_path(name);
    GHashTable *files = qp_zip_read(path, NULL);
    g_assert_nonnull(files);
    return files;
}

static GBytes *bytes_of(const char *name)
{
    g_autofree char *path = scratch_path(name);
    return qp_file_read(path, NULL);
}

static void test_a_pack_holds_what_is_in_use_and_needs_nothing_else(void)
{
    make_campaign();
    expect_parts("pack game --include-outside -o g.qipan", NULL, 0, "0 errors, 0 warnings", "");

    g_autoptr(GHashTable) files = entries_of("g.qipan");
    g_autoptr(GPtrArray) names = qp_text_sorted_keys(files);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(list, "%s ", (char *)names->pdata[i]);
    g_assert_cmpstr(list->str, ==,
                    "2.xml art/封面.svg game.xml levels/1.level.xml outside/2/x.library.xml "
                    "outside/floor.svg outside/x.library.xml ");

    put("a/x.library.xml", "gone");
    put("a/floor.svg", "gone");
    expect_parts("validate --strict g.qipan", NULL, 0, "2 solutions", "");
    expect_parts("play g.qipan --level 2 --actions - --json", "R", 0, "\"status\":\"won\"", "");
    expect_parts("solve g.qipan --json", NULL, 0, "\"solution\":\"R\"", "");
}

static void test_the_same_game_gives_the_same_bytes(void)
{
    g_autofree char *level = scratch_path("game/2.xml");

    make_campaign();
    expect_parts("pack game --include-outside -o first.qipan", NULL, 0, "0 errors", "");
    g_assert_cmpint(g_utime(level, &(struct utimbuf){1000000000, 1000000000}), ==, 0);
    g_assert_cmpint(g_chmod(level, 0600), ==, 0);
    g_setenv("TZ", "XYZ-13", TRUE);
    expect_parts("pack game/game.xml --include-outside -o second.qipan", NULL, 0, "0 errors", "");
    g_unsetenv("TZ");
    expect_parts("convert first.qipan again/", NULL, 0, "", "");
    expect_parts("pack again -o third.qipan", NULL, 0, "0 errors", "");

    g_autoptr(GBytes) first = bytes_of("first.qipan");
    g_autoptr(GBytes) second = bytes_of("second.qipan");
    g_autoptr(GBytes) third = bytes_of("third.qipan");
    g_autofree char *unpacked = get("again/levels/1.level.xml");
    g_assert_true(g_bytes_equal(first, second));
    g_assert_true(g_bytes_equal(first, third));
    assert_contains(unpacked, "<!-- kept -->");
}

static void test_recordings_are_replayed_before_they_are_left_out(void)
{
    make_campaign();
    expect_parts("pack game --include-outside --no-solutions -o g.qipan", NULL, 0, "2 solutions",
                 "");
    expect_parts("validate g.qipan", NULL, 0, "g.qipan/2.xml:2: warning: no recorded solution", "");
}

static void test_a_game_with_errors_leaves_the_old_pack(void)
{
    g_autofree char *lost = replaced(LEVEL("<terrain id='floor'/>"), ">R<", ">L<");

    make_campaign();
    put("game/2.xml", lost);
    put("g.qipan", "old");
    expect_parts("pack game --include-outside -o g.qipan", NULL, 1, "[illegal-action]",
                 "nothing is written");
    put("game/2.xml", LEVEL("<terrain id='floor' art='none.png'/>"));
    expect_parts("pack game --include-outside --strict -o g.qipan", NULL, 1, "[missing-art]",
                 "nothing is written");

    g_autofree char *old = get("g.qipan");
    g_assert_cmpstr(old, ==, "old");
    expect_parts("pack game --include-outside --force -o g.qipan", NULL, 0, "[missing-art]", "");
    expect_parts("pack game --include-outside -o game/2.xml", NULL, 1, "0 errors",
                 "one of the files that are being read");
    expect_parts("pack game/2.xml -o g.qipan", NULL, 1, "", "only a game can be packed");
    expect_parts("pack game", NULL, 2, "", "-o");
}

static void test_a_pack_is_not_written_into(void)
{
    make_campaign();
    expect_parts("pack game --include-outside --no-solutions -o g.qipan", NULL, 0, "0 errors", "");
    expect_parts("solve g.qipan --write", NULL, 1, "solved", "it is in a pack");
    expect_parts("convert g.qipan game/", NULL, 1, "", "only into a new or an empty folder");
    expect_parts("convert g.qipan one.xml --level 1", NULL, 1, "", "needs other files of the pack");
    expect_parts("convert g.qipan all.xsb", NULL, 0, "", "");
}

typedef struct {
    const char *name;
    const char *text; /* NULL for zeros */
    gint64 size;
    mode_t type;
} Part;

static zip_t *open_zip(void)
{
    g_autofree char *path = scratch_path("x.qipan");
    return zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
}

/* The part's text must last until the zip is closed. */
static void add_part(zip_t *zip, Part part)
{
    static char zeros[(64 << 20) + 1];
    zip_source_t *source = part.text != NULL
                               ? zip_source_buffer(zip, part.text, strlen(part.text), false)
                               : zip_source_buffer(zip, zeros, (zip_uint64_t)part.size, false);
    zip_int64_t index = zip_file_add(zip, part.name, source, 0);

    g_assert_cmpint(index, >=, 0);
    zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFAULT, 1);
    if (part.type != 0)
        zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                         (part.type | 0644U) << 16);
}

/*
 * Writes a pack with one level, and `count` copies of an extra part. Copies after the first are
 * numbered.
 */
static void make_zip(const char *level, Part extra, int count)
{
    zip_t *zip = open_zip();

    if (level != NULL) {
        add_part(zip, (Part){"game.xml", GAME});
        add_part(zip, (Part){"1.level.xml", level});
    }
    for (int i = 0; i < count; i++) {
        g_autofree char *numbered = g_strdup_printf("%s%d", extra.name, i);
        add_part(zip, (Part){i == 0 ? extra.name : numbered, extra.text, extra.size, extra.type});
    }
    g_assert_cmpint(zip_close(zip), ==, 0);
}

static void test_entries_that_are_not_plain_files_inside_are_refused(void)
{
    static const struct {
        Part part;
        int count;
        const char *message;
    } cases[] = {
        {{"/etc/x", "x"}, 1, "\"/etc/x\" has an absolute path [bad-pack]"},
        {{"C:/x", "x"}, 1, "has an absolute path"},
        {{"../x", "x"}, 1, "climbs out of the pack"},
        {{"a/../../x", "x"}, 1, "climbs out of the pack"},
        {{"a/..\\..\\x", "x"}, 1, "climbs out of the pack"},
        {{"art.svg", .type = S_IFLNK}, 1, "\"art.svg\" is a link"},
        {{"./game.xml", "x"}, 1, "is there twice"},
        {{"n", ""}, 9999, "the limit of 10000 entries [limit]"},
        /* The number of entries is checked before any entry's name. */
        {{"../n", ""}, 31000, "the limit of 10000 entries [limit]"},
        {{"n", .size = (64 << 20) + 1}, 1, "larger than the limit of 64 MiB [limit]"},
        {{"n", .size = 64 << 20}, 8, "the limit of 512 MiB [limit]"},
    };
    g_autofree char *folder = scratch_path("out");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        make_zip(LEVEL("<terrain id='floor'/>"), cases[i].part, cases[i].count);
        expect_parts("validate x.qipan", NULL, 1, cases[i].message, "");
        expect_parts("convert x.qipan out/", NULL, 1, "", cases[i].message);
        g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
    }
    make_zip(LEVEL("<terrain id='floor'/>"), (Part){"n", ""}, 9998);
    expect_parts("validate x.qipan", NULL, 0, "0 errors", "");
    make_zip(LEVEL("<terrain id='floor'/>"), (Part){"art/", .type = S_IFDIR}, 1);
    expect_parts("validate .", NULL, 0, "1 solution", "");
    make_zip(NULL, (Part){"game/game.xml", GAME}, 1);
    expect_parts("validate x.qipan", NULL, 1, "no game.xml at its top", "");
    make_zip(NULL, (Part){"game.xml", LIBRARY("")}, 1);
    expect_parts("validate x.qipan", NULL, 1, "is not a game", "");
}

static void test_a_huge_directory_is_refused_before_it_is_read_whole(void)
{
    g_autofree char *name = g_strnfill(60000, 'n');

    /* These are too few to pass the limit on entries, but their names fill the directory. */
    make_zip(LEVEL("<terrain id='floor'/>"), (Part){name, ""}, 200);
    expect_parts("validate x.qipan", NULL, 1, "the limit of 10000 entries [limit]", "");
}

static void test_backslashes_from_windows_separate_folders(void)
{
    zip_t *zip = open_zip();

    add_part(zip, (Part){"art\\a.svg", SVG});
    zip_file_set_external_attributes(zip, 0, 0, ZIP_OPSYS_WINDOWS_NTFS, 0);
    g_assert_cmpint(zip_close(zip), ==, 0);

    g_autoptr(GHashTable) files = entries_of("x.qipan");
    g_assert_true(g_hash_table_contains(files, "art/a.svg"));
}

static void test_a_packed_level_reads_nothing_outside(void)
{
    put("secret.svg", SVG);
    put("x.library.xml", LIBRARY("<terrain id='floor'/>"));
    make_zip(LEVEL("<terrain id='floor' art='../secret.svg'/>"), (Part){0}, 0);
    expect_parts("validate x.qipan", NULL, 0, "there is no such file [missing-art]", "");
    make_zip(LEVEL("<include href='../x.library.xml'/>"), (Part){0}, 0);
    expect_parts("validate x.qipan", NULL, 1, "the pack has no such file [bad-include]", "");
    make_zip(LEVEL("<include href='a.xml'/>"),
             (Part){"a.xml", LIBRARY("<include href='b/../a.xml'/>")}, 1);
    expect_parts("validate x.qipan", NULL, 1, "[include-cycle]", "");
}

static void test_files_from_outside_the_folder_are_named_and_refused(void)
{
    g_autofree char *pack = scratch_path("g.qipan");
    g_autofree char *link = scratch_path("game/art");
    g_autofree char *shortcut = scratch_path("shortcut");

    put("private/passport.svg", SVG);
    put("private/notes.txt", "no image");
    put("game-2/photo.svg", SVG);
    put("game/game.xml", GAME);
    put("game/1.level.xml", LEVEL("<terrain id='floor' art='art/passport.svg'/>"
                                  "<terrain id='a' art='../private/notes.txt'/>"
                                  "<terrain id='b' art='../game-2/photo.svg'/>"));
    g_assert_cmpint(symlink("../private", link), ==, 0);
    g_auto(Run) run = qipan("pack game --force -o g.qipan", NULL);
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "/private/passport.svg: error:");
    assert_contains(run.err, "/private/notes.txt: error:");
    assert_contains(run.err, "/game-2/photo.svg: error:");
    g_assert_false(g_file_test(pack, G_FILE_TEST_EXISTS));

    /* A link to the game's folder, or a path that comes back into it, is not outside. */
    put("game/floor.svg", SVG);
    put("game/1.level.xml", LEVEL("<terrain id='floor' art='../game/floor.svg'/>"));
    g_assert_cmpint(symlink("game", shortcut), ==, 0);
    expect_parts("pack shortcut -o g.qipan", NULL, 0, "0 errors", "");
}

static void assert_folder_holds(const char *name, const char *expected)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_auto(GStrv) names = g_strsplit(expected, " ", -1);
    guint count = 0;

    for (const char *entry; (entry = g_dir_read_name(folder)) != NULL; count++)
        g_assert_true(g_strv_contains((const char *const *)names, entry));
    g_assert_cmpuint(count, ==, g_strv_length(names));
}

static void test_only_what_the_game_uses_is_unpacked(void)
{
    make_zip(LEVEL("<terrain id='floor'/>"), (Part){".git/config", "[core]"}, 1);
    expect("convert x.qipan unused/", NULL, 0, "", "");
    assert_folder_holds("unused", "game.xml 1.level.xml");
    g_autofree char *level = get("unused/1.level.xml");
    g_assert_cmpstr(level, ==, LEVEL("<terrain id='floor'/>"));

    make_zip(LEVEL("<terrain id='floor' art='.git/config'/>"), (Part){".git/config", "[core]"}, 1);
    expect("convert x.qipan no-image/", NULL, 0, "", "");
    assert_folder_holds("no-image", "game.xml 1.level.xml");
}

static void test_hidden_and_odd_names_are_unpacked_under_plain_ones(void)
{
    make_zip(LEVEL("<terrain id='floor' art='.git/con&#x9b;fig'/>"),
             (Part){".git/con\xc2\x9b"
                    "fig",
                    SVG},
             1);
    expect("convert x.qipan art/", NULL, 0, "", "");
    assert_folder_holds("art", "game.xml 1.level.xml _git");
    assert_folder_holds("art/_git", "con_fig.svg");
    expect_parts("validate --strict art", NULL, 0, "0 errors, 0 warnings", "");

    make_zip(LEVEL("<include href='Makefile'/>"), (Part){"Makefile", "all: ; echo"}, 1);
    expect("convert x.qipan library/", NULL, 0, "", "");
    assert_folder_holds("library", "game.xml 1.level.xml Makefile.xml");
}

/* Windows zips a name in its own code page, and does not say which. */
static void test_an_entry_whose_name_is_not_utf8_is_passed_over(void)
{
    g_autofree char *path = scratch_path("x.qipan");

    make_zip(LEVEL("<terrain id='floor'/>"), (Part){"NAME.txt", "x"}, 1);
    g_autoptr(GBytes) whole = bytes_of("x.qipan");
    gsize size = g_bytes_get_size(whole);
    g_autofree char *data = g_memdup2(g_bytes_get_data(whole, NULL), size);
    for (gsize i = 0; i + 4 <= size; i++) {
        if (memcmp(data + i, "NAME", 4) == 0)
            memcpy(data + i, (const guchar[]){0xcb, 0xb5, 0xc3, 0xf7}, 4);
    }
    g_assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
    expect_parts("validate --strict x.qipan", NULL, 0, "1 solution", "");
    expect("convert x.qipan out/", NULL, 0, "", "");
    assert_folder_holds("out", "game.xml 1.level.xml");
}

static void test_a_level_cannot_be_listed_over_and_over(void)
{
    g_autofree char *padding = g_strnfill(1 << 20, ' ');
    g_autofree char *level = g_strconcat(LEVEL("<terrain id='floor'/>"), padding, NULL);
    g_autoptr(GString) game = g_string_new("<game format='1' id='g'>");
    zip_t *zip = open_zip();

    for (int i = 0; i < 70; i++)
        g_string_append_printf(game, "<level id='%d' href='%d/../1.xml'/>", i, i);
    add_part(zip, (Part){"game.xml", g_string_append(game, "</game>")->str});
    add_part(zip, (Part){"1.xml", level});
    g_assert_cmpint(zip_close(zip), ==, 0);
    expect_parts("validate x.qipan", NULL, 1, "lists more than once add up to more than", "");
}

static void test_a_pack_that_lists_a_level_outside_it_is_not_unpacked(void)
{
    make_zip(
        NULL,
        (Part){"game.xml", "<game format='1' id='g'><level id='1' href='../mine.xml'/></game>"}, 1);
    expect_parts("convert x.qipan out/", NULL, 1, "", "\"../mine.xml\", which is outside it");
}

static void test_a_game_that_lists_another_kind_of_file_is_not_packed(void)
{
    put("game/a.sok", "#####\n#@$.#\n#####\n");
    put("game/game.xml", "<game format='1' id='g'><level id='1' href='game.xml'/>"
                         "<level id='2' href='a.sok'/></game>");
    expect_parts("validate game", NULL, 1, "it is a single Sokoban level [missing-level]", "");
    expect_parts("pack game -o g.qipan", NULL, 1, "it is a game's list of levels [missing-level]",
                 "");
}

static void test_saved_games_are_left_out_with_the_solutions(void)
{
    put("a.sok", "######\n#@$ .#\n######\n\nSolution\nRR\n\nSo far\nR\n");
    expect("convert a.sok game/", NULL, 0, "", "");
    expect_parts("pack game --no-solutions -o g.qipan", NULL, 0, "0 errors", "");
    expect("convert g.qipan out/", NULL, 0, "", "");

    g_autofree char *own = get("game/1.level.xml");
    g_autofree char *packed = get("out/1.level.xml");
    assert_contains(own, "saved-game");
    g_assert_null(strstr(packed, "saved-game"));
}

static void test_a_replaced_pack_is_read_again(void)
{
    g_autofree char *path = scratch_path("x.qipan");
    g_autofree char *art = g_build_filename(path, "art.svg", NULL);
    g_autoptr(QpProblems) problems = qp_problems_new();

    make_zip(LEVEL(""), (Part){"art.svg", SVG}, 1);
    QpCollection *first = qp_collection_load(path, problems);
    g_assert_true(qp_asset_check(QP_ASSET_IMAGE, art, NULL));
    make_zip(LEVEL(""), (Part){"art.svg", "spoilt"}, 1);
    QpCollection *second = qp_collection_load(path, problems);
    g_assert_false(qp_asset_check(QP_ASSET_IMAGE, art, NULL));
    qp_collection_unref(first);
    g_assert_true(qp_file_exists(art));
    qp_collection_unref(second);
    g_assert_false(qp_file_exists(art));
}

/* After any truncation or changed byte, the pack is either refused or its entries are unaltered. */
static void test_damage_is_refused_or_harmless(void)
{
    g_autofree char *path = scratch_path("x.qipan");
    guint refused = 0;

    make_zip(LEVEL(""), (Part){0}, 0);
    g_autoptr(GBytes) whole = bytes_of("x.qipan");
    gsize size = g_bytes_get_size(whole);
    for (gsize i = 0; i < 2 * size; i++) {
        g_autofree char *data = g_memdup2(g_bytes_get_data(whole, NULL), size);
        g_autoptr(GError) error = NULL;
        if (i < size)
            data[i] ^= 0x55;
        g_file_set_contents_full(path, data, (gssize)(i < size ? size : i - size),
                                 G_FILE_SET_CONTENTS_NONE, 0644, NULL);
        g_assert_cmpint(truncate(path, (off_t)(i < size ? size : i - size)), ==, 0);

        g_autoptr(GHashTable) files = qp_zip_read(path, &error);
        GBytes *game = files != NULL ? g_hash_table_lookup(files, "game.xml") : NULL;
        g_assert_true((files == NULL) == (error != NULL));
        refused += files == NULL;
        if (game != NULL)
            g_assert_cmpmem(g_bytes_get_data(game, NULL), g_bytes_get_size(game), GAME,
                            strlen(GAME));
    }
    g_assert_cmpuint(refused, >, size);
}

static void test_games_of_one_name_keep_their_progress_apart(void)
{
    g_auto(Run) one = qipan("new crates a/game", NULL);
    g_auto(Run) other = qipan("new crates b/game", NULL);
    g_autofree char *first = get("a/game/game.xml");
    g_autofree char *second = get("b/game/game.xml");

    g_assert_cmpint(one.status, ==, 0);
    g_assert_cmpint(other.status, ==, 0);
    assert_contains(first, "id=\"game-");
    g_assert_cmpstr(first, !=, second);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_pack_holds_what_is_in_use_and_needs_nothing_else);
    ADD_TEST(the_same_game_gives_the_same_bytes);
    ADD_TEST(recordings_are_replayed_before_they_are_left_out);
    ADD_TEST(a_game_with_errors_leaves_the_old_pack);
    ADD_TEST(a_pack_is_not_written_into);
    ADD_TEST(entries_that_are_not_plain_files_inside_are_refused);
    ADD_TEST(a_huge_directory_is_refused_before_it_is_read_whole);
    ADD_TEST(backslashes_from_windows_separate_folders);
    ADD_TEST(a_packed_level_reads_nothing_outside);
    ADD_TEST(files_from_outside_the_folder_are_named_and_refused);
    ADD_TEST(only_what_the_game_uses_is_unpacked);
    ADD_TEST(hidden_and_odd_names_are_unpacked_under_plain_ones);
    ADD_TEST(an_entry_whose_name_is_not_utf8_is_passed_over);
    ADD_TEST(a_level_cannot_be_listed_over_and_over);
    ADD_TEST(a_pack_that_lists_a_level_outside_it_is_not_unpacked);
    ADD_TEST(a_game_that_lists_another_kind_of_file_is_not_packed);
    ADD_TEST(saved_games_are_left_out_with_the_solutions);
    ADD_TEST(a_replaced_pack_is_read_again);
    ADD_TEST(damage_is_refused_or_harmless);
    ADD_TEST(games_of_one_name_keep_their_progress_apart);
    return g_test_run();
}
