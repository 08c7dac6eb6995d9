/* What spans files: renaming, the list of levels, art, stamps and habits. */
#include "base/settings.h"
#include "document/art.h"
#include "document/campaign-edits.h"
#include "document/stamps.h"
#include "document/template.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>"
#define BOARD                                                                               \
    "<board><legend symbol='.' terrain='grass'/><row>...</row></board><side id='a'/><side " \
    "id='b'/>"

static void put_canonical(const char *name, const char *xml)
{
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autofree char *text = level_to_xml(level);
    put(name, text);
}

static QpBench *new_game(void)
{
    put("g/game.xml", "<game format='1' id='g'><!--first--><level id='one' href='one.level.xml'/>"
                      "<level id='two' href='deep/two.xml'/></game>");
    put_canonical("g/base.library.xml",
                  "<library format='1'><terrain id='grass'/><terrain id='spare'/><skill id='zap' "
                  "range='2'><damage amount='9'/></skill><card id='gold' attack='1'><knows "
                  "skill='zap'/></card></library>");
    put_canonical(
        "g/decks.library.xml",
        "<library format='1'><deck id='horde' name='Horde'><entry ref='gold'/></deck></library>");
    put_canonical(
        "g/one.level.xml",
        "<level format='1' rules='tactics' title='One'><include href='base.library.xml'/>" BOARD
        "<!--hero--><unit at='0,0' card='gold' side='a'/><unit at='2,0' card='gold' side='b'/>"
        "<solution>use 0,0 zap 2,0 # zap</solution></level>");
    put_canonical("g/deep/two.xml",
                  "<level format='1' rules='tactics'><include href='../base.library.xml'/><include "
                  "href='../decks.library.xml'/>" BOARD
                  "<unit at='0,0' card='gold' side='a'/></level>");
    put_canonical("g/apart.level.xml",
                  "<level format='1' rules='tactics'><terrain id='grass'/><card "
                  "id='gold'/>" BOARD "<unit at='0,0' card='gold' side='a'/></level>");
    return qp_bench_new();
}

static const QpRecord *find(QpBench *bench, const QpRecordType *type, const char *id)
{
    return qp_level_find(qp_bench_level(bench), type, id);
}

static char *whole_game(void)
{
    const char *const names[] = {"g/base.library.xml", "g/decks.library.xml", "g/one.level.xml",
                                 "g/deep/two.xml", "g/apart.level.xml"};
    GString *all = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = get(names[i]);
        g_string_append(all, text);
    }
    return g_string_free(all, FALSE);
}

static void assert_file_has(const char *name, const char *part)
{
    g_autofree char *text = get(name);
    assert_contains(text, part);
}

static void assert_uses(QpBench *bench, const QpRecordType *type, const char *id,
                        const char *expected)
{
    g_autofree char *uses = qp_bench_describe_uses(bench, find(bench, type, id));
    g_assert_cmpstr(uses, ==, expected);
}

static void test_uses_are_found_in_the_files_that_see_a_definition(void)
{
    g_autoptr(QpBench) bench = new_game();

    open_file(bench, "g/base.library.xml");
    assert_uses(bench, &qp_card_type, "gold",
                "one.level.xml: 2 pieces\ntwo.xml: 1 piece\ndecks.library.xml: Horde");
    assert_uses(bench, &qp_skill_type, "zap", "base.library.xml: gold\none.level.xml: 1 solution");
    assert_uses(bench, &qp_terrain_type, "spare", "");
    put("g/wreck.level.xml", "<level");
    assert_uses(bench, &qp_terrain_type, "grass",
                "one.level.xml: the board\ntwo.xml: the board\n"
                "wreck.level.xml could not be read, so it may have more.");
    g_assert_cmpuint(qp_workspace_count(qp_bench_workspace(bench)), ==, 1);
}

static void test_a_rename_is_one_step_in_every_file(void)
{
    g_autoptr(QpBench) bench = new_game();
    const QpWorkspace *workspace = qp_bench_workspace(bench);
    g_autofree char *before = whole_game();
    QpDocument *one = open_file(bench, "g/one.level.xml");

    g_assert_true(
        qp_bench_rename_definition(bench, find(bench, &qp_card_type, "gold"), "王", "King", NULL));
    g_assert_true(
        qp_bench_rename_definition(bench, find(bench, &qp_skill_type, "zap"), "bolt", "", NULL));
    assert_problems(bench, "");
    g_autofree char *unsaved = whole_game();
    g_assert_cmpstr(unsaved, ==, before);
    g_assert_cmpuint(qp_workspace_count_shown(workspace), ==, 1);
    g_assert_nonnull(qp_workspace_unsaved_companion(workspace, one));

    save_everything(bench);
    assert_file_has("g/base.library.xml",
                    "<card id=\"王\" name=\"King\" attack=\"1\" frame=\"gold\" saved-as=\"gold\">");
    assert_file_has("g/decks.library.xml", "ref=\"王\"");
    assert_file_has("g/one.level.xml", "<!--hero-->\n  <unit at=\"0,0\" card=\"王\"");
    assert_file_has("g/one.level.xml", "use 0,0 bolt 2,0 # zap");
    assert_file_has("g/deep/two.xml", "card=\"王\"");
    assert_file_has("g/apart.level.xml", "card=\"gold\"");

    qp_bench_travel_by(bench, -2);
    assert_problems(bench, "");
    save_everything(bench);
    g_autofree char *undone = whole_game();
    g_assert_cmpstr(undone, ==, before);
}

static void test_a_rename_is_refused_whole_and_undone_whole(void)
{
    g_autoptr(QpBench) bench = new_game();
    const QpWorkspace *workspace = qp_bench_workspace(bench);
    QpDocument *one = open_file(bench, "g/one.level.xml");
    QpDocument *library = open_file(bench, "g/base.library.xml");
    g_autoptr(GError) error = NULL;

    g_assert_false(qp_bench_rename_definition(bench, find(bench, &qp_terrain_type, "grass"),
                                              "spare", "", &error));
    g_assert_cmpstr(error->message, ==, "base.library.xml has a terrain \"spare\" already");
    g_assert_false(
        qp_bench_rename_definition(bench, find(bench, &qp_terrain_type, "grass"), "a b", "", NULL));
    g_assert_null(next_undo(bench));

    /* A later edit in one file holds the undo back, and one after the undo ends the redo. */
    qp_bench_rename_definition(bench, find(bench, &qp_terrain_type, "grass"), "lawn", "", NULL);
    qp_bench_switch_to(bench, one);
    qp_bench_rename(bench, "Later");
    g_assert_true(qp_workspace_obstacle(workspace, library, QP_UNDO) == one);
    qp_bench_travel_by(bench, -2);
    g_assert_false(qp_document_is_modified(library));
    qp_bench_rename(bench, "Instead");
    g_assert_null(qp_workspace_peek(workspace, library, QP_REDO));
}

static void test_hidden_documents_go_with_a_discard_and_show_after_a_partial_save(void)
{
    for (int saves = 0; saves < 2; saves++) {
        g_autoptr(QpBench) bench = new_game();
        open_file(bench, "g/apart.level.xml");
        QpDocument *library = open_file(bench, "g/base.library.xml");

        qp_bench_rename_definition(bench, find(bench, &qp_terrain_type, "grass"), "lawn", "", NULL);
        g_assert_true(!saves || qp_bench_save(bench, library, qp_document_path(library), NULL));
        qp_bench_close(bench, library);
        g_assert_cmpuint(qp_workspace_count(qp_bench_workspace(bench)), ==, saves ? 3 : 1);
        g_assert_cmpuint(qp_workspace_count_shown(qp_bench_workspace(bench)), >=, saves ? 2 : 1);
    }
}

static void test_the_files_of_a_rename_are_saved_all_or_none(void)
{
    g_autoptr(QpBench) bench = new_game();
    g_autofree char *before = whole_game();
    QpDocument *library = open_file(bench, "g/base.library.xml");
    QpDocument *failed = NULL;

    qp_bench_rename_definition(bench, find(bench, &qp_terrain_type, "grass"), "lawn", "", NULL);
    g_autoptr(GPtrArray) others =
        qp_workspace_companions_to_save(qp_bench_workspace(bench), library);
    QpDocument *last = others->pdata[others->len - 1];
    g_assert_cmpint(g_chmod(qp_document_path(last), 0444), ==, 0);
    g_assert_false(
        qp_bench_save_together(bench, library, qp_document_path(library), others, &failed, NULL));
    g_autofree char *after = whole_game();
    g_assert_true(failed == last);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(qp_document_is_modified(library) && qp_document_is_modified(others->pdata[0]));

    g_assert_cmpint(g_chmod(qp_document_path(last), 0644), ==, 0);
    g_assert_true(
        qp_bench_save_together(bench, library, qp_document_path(library), others, &failed, NULL));
    g_assert_null(qp_workspace_unsaved_companion(qp_bench_workspace(bench), library));
    assert_file_has("g/base.library.xml", "lawn");
}

static void test_a_deleted_terrain_leaves_no_fault_once_it_is_painted_over(void)
{
    g_autoptr(QpBench) bench =
        bench_with(sketch_level("square", "*..", "1,0:a:knight 2,0:b:knight"));
    QpPath path;

    for (const char *const *id = (const char *[]){"rock", "snow", NULL}; *id != NULL; id++) {
        qp_path_find(qp_bench_level(bench), find(bench, &qp_terrain_type, *id), &path);
        qp_path_remove(qp_bench_begin(bench, "Delete"), &path);
        qp_bench_commit(bench, false, NULL);
    }
    assert_problems(bench, "5:missing-reference");
    qp_bench_choose_terrain(bench, "dirt");
    stroke(bench, (QpCell){0, 0}, (QpCell){0, 0});
    assert_problems(bench, "");
    qp_bench_travel_by(bench, -3);
    assert_board(bench, "*ab");
    assert_problems(bench, "");
}

static void test_levels_are_added_reordered_and_removed(void)
{
    g_autoptr(QpBench) bench = new_game();
    QpDocument *one = open_file(bench, "g/one.level.xml");
    QpDocument *game = open_file(bench, "g/game.xml");
    g_autoptr(QpDocument) copy = qp_document_copy(one);
    g_autoptr(QpDocument) fresh = qp_game_new_level(
        game, qp_template_new_level(&qp_templates[1], "New/one", qp_templates[1].grid));
    QpLevel *list = qp_bench_begin(bench, "Arrange");

    g_assert_true(qp_game_add_level(game, list, 1, copy, NULL));
    assert_file_has("g/one-2.level.xml", "<include href=\"base.library.xml\"/>");
    g_assert_true(qp_game_add_level(game, list, 3, fresh, NULL));
    g_assert_false(qp_game_list_file(game, list, 0, qp_document_path(one), NULL));
    qp_game_move_chapter(list, 0, 3);
    g_assert_true(qp_game_remove_chapter(list, 1, NULL));
    qp_bench_commit(bench, false, NULL);
    assert_problems(bench, "");
    put("g/one-2.level.xml", "<level");
    assert_problems(bench, "1:malformed-xml");
    save_everything(bench);
    assert_file_has("g/game.xml",
                    "  <level id=\"one-2\" href=\"one-2.level.xml\"/>\n"
                    "  <level id=\"new-one\" href=\"new-one.level.xml\"/>\n"
                    "  <!--first-->\n  <level id=\"one\" href=\"one.level.xml\"/>\n</game>");

    qp_bench_travel(bench, QP_UNDO);
    list = qp_bench_begin(bench, "Remove");
    g_assert_true(qp_game_remove_chapter(list, 0, NULL));
    g_assert_false(qp_game_remove_chapter(list, 0, NULL));
    qp_bench_commit(bench, false, NULL);
    open_file(bench, "g/new-one.level.xml");
    assert_problems(bench, "");
    g_assert_nonnull(find(bench, &qp_terrain_type, "grass")->file);
}

static void assert_imported(QpDocument *document, const char *name, const char *expected)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *href = qp_art_import(document, path, NULL);
    g_assert_cmpstr(href, ==, expected);
}

static void give_art(QpBench *bench, const char *href)
{
    QpPath path;
    qp_path_find(qp_bench_level(bench), find(bench, &qp_terrain_type, "grass"), &path);
    qp_path_set_field(qp_bench_begin(bench, "Art"), &path, "art", href, NULL);
    qp_bench_commit(bench, false, NULL);
}

static void test_art_is_copied_into_the_game_and_replaces_nothing(void)
{
    g_autoptr(QpBench) bench = new_game();
    QpDocument *two = open_file(bench, "g/deep/two.xml");

    put("away/My Moss.svg", SVG);
    put("other/my moss.txt", SVG "\n");
    put("away/notes.png", "hello");
    assert_imported(two, "away/My Moss.svg", "../art/my-moss.svg");
    assert_imported(two, "away/My Moss.svg", "../art/my-moss.svg");
    assert_imported(two, "other/my moss.txt", "../art/my-moss-2.svg");
    assert_imported(two, "g/art/my-moss-2.svg", "../art/my-moss-2.svg");
    assert_imported(two, "away/notes.png", NULL);

    open_file(bench, "g/apart.level.xml");
    give_art(bench, "gone.png");
    assert_problems(bench, "2:no-enemy 3:missing-art");
    give_art(bench, "art/my-moss.svg");
    assert_problems(bench, "2:no-enemy");
}

static void test_art_follows_a_paste_and_a_first_save(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", ".", ""));
    g_autofree char *first = scratch_path("first/a.level.xml");

    put("away/moss.svg", SVG);
    assert_imported(qp_bench_document(bench), "away/moss.svg", "moss.svg");
    give_art(bench, "moss.svg");
    g_assert_true(qp_bench_save(bench, qp_bench_document(bench), first, NULL));
    g_assert_false(qp_document_is_modified(qp_bench_document(bench)));
    assert_file_has("first/a.level.xml", "art=\"art/moss.svg\"");

    g_autoptr(QpLevel) patch = qp_bench_copy(bench);
    put("second/b.level.xml",
        "<level format='1' rules='tactics'><board><row>_</row></board></level>");
    open_file(bench, "second/b.level.xml");
    qp_bench_choose_stamp(bench, patch);
    stroke(bench, (QpCell){0, 0}, (QpCell){0, 0});
    save_everything(bench);
    assert_file_has("second/b.level.xml", "art=\"art/moss.svg\"");
    assert_file_has("second/art/moss.svg", SVG);
}

static void test_stamps_are_kept_by_name(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("hex", "*#", "0,0:b:archer"));
    g_autoptr(QpLevel) patch = qp_bench_copy(bench);
    g_autofree char *folder = scratch_path("new/stamps");

    for (const char *const *name = (const char *[]){"Tower", "Tower", "../Keep", NULL};
         *name != NULL; name++)
        g_assert_true(qp_stamps_save(folder, patch, *name, NULL));
    put("new/stamps/wreck.level.xml", "<level");

    g_autoptr(GPtrArray) stamps = qp_stamps_load(folder);
    const QpStamp *last = stamps->pdata[2];
    g_assert_cmpuint(stamps->len, ==, 3);
    g_assert_cmpstr(qp_level_title(last->patch), ==, "Tower");
    qp_bench_add(bench, qp_document_new(sketch_level("hex", "...", ""), NULL));
    qp_bench_choose_stamp(bench, last->patch);
    stroke(bench, (QpCell){1, 0}, (QpCell){1, 0});
    assert_board(bench, ".b#");
}

static void test_habits_are_read_from_their_frozen_form_and_kept(void)
{
    g_autofree char *state = scratch_path("state");
    g_autofree char *fixture = project_path("tests/fixtures/format-1.editor.ini");
    g_autofree char *frozen = read_text(fixture);
    g_autofree char *odd = scratch_path("50% 棋;.xml");

    g_setenv("XDG_STATE_HOME", state, TRUE);
    put("state/qipan/editor.ini", frozen);
    put("50% 棋;.xml", "");
    qp_habits_set(QP_HABITS_EDITOR, (QpHabit[]){{"dock", 200}, {"palette", -4}, {NULL}});
    qp_habits_note_file(QP_HABITS_EDITOR, odd);
    qp_habits_note_file(QP_HABITS_EDITOR, "/no/such/file");
    qp_habits_note_file(QP_HABITS_EDITOR, odd);
    g_assert_cmpint(qp_habits_get(QP_HABITS_EDITOR, "width", 0), ==, 1400);
    g_assert_cmpint(qp_habits_get(QP_HABITS_EDITOR, "dock", 0), ==, 200);
    g_assert_cmpint(qp_habits_get(QP_HABITS_EDITOR, "palette", 7), ==, 7);

    g_auto(GStrv) recent = qp_habits_recent_files(QP_HABITS_EDITOR);
    g_assert_cmpstrv(recent, ((const char *[]){odd, "/", NULL}));
}

static void test_a_library_serves_the_rules_that_its_open_levels_share(void)
{
    g_autoptr(QpBench) bench = new_game();

    put("g/duel.level.xml",
        "<level format='1' rules='reversi'><include href='base.library.xml'/>" BOARD "</level>");
    QpDocument *library = open_file(bench, "g/base.library.xml");
    g_assert_null(qp_level_audience(qp_bench_level(bench)));

    open_file(bench, "g/one.level.xml");
    qp_bench_switch_to(bench, library);
    g_assert_cmpstr(qp_level_audience(qp_bench_level(bench)), ==, "tactics");
    g_assert_false(qp_document_is_modified(library));
    open_file(bench, "g/decks.library.xml");
    g_assert_null(qp_level_audience(qp_bench_level(bench)));

    open_file(bench, "g/duel.level.xml");
    qp_bench_switch_to(bench, library);
    g_assert_null(qp_level_audience(qp_bench_level(bench)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(uses_are_found_in_the_files_that_see_a_definition);
    ADD_TEST(a_rename_is_one_step_in_every_file);
    ADD_TEST(a_rename_is_refused_whole_and_undone_whole);
    ADD_TEST(hidden_documents_go_with_a_discard_and_show_after_a_partial_save);
    ADD_TEST(the_files_of_a_rename_are_saved_all_or_none);
    ADD_TEST(a_deleted_terrain_leaves_no_fault_once_it_is_painted_over);
    ADD_TEST(levels_are_added_reordered_and_removed);
    ADD_TEST(art_is_copied_into_the_game_and_replaces_nothing);
    ADD_TEST(art_follows_a_paste_and_a_first_save);
    ADD_TEST(a_library_serves_the_rules_that_its_open_levels_share);
    ADD_TEST(stamps_are_kept_by_name);
    ADD_TEST(habits_are_read_from_their_frozen_form_and_kept);
    return g_test_run();
}
