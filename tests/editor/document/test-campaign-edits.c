/* Edits that involve several files: renaming, a campaign's list, art, stamps and settings. */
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

static QpEditorContext *new_game(void)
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
    return qp_editor_context_new();
}

static const QpRecord *find(QpEditorContext *context, const QpRecordType *type, const char *id)
{
    return qp_level_find(qp_editor_context_level(context), type, id);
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

static void assert_uses(QpEditorContext *context, const QpRecordType *type, const char *id,
                        const char *expected)
{
    g_autofree char *uses = qp_editor_context_describe_uses(context, find(context, type, id));
    g_assert_cmpstr(uses, ==, expected);
}

static void test_uses_are_found_in_the_files_that_see_a_definition(void)
{
    g_autoptr(QpEditorContext) context = new_game();

    open_file(context, "g/base.library.xml");
    assert_uses(context, &qp_card_type, "gold",
                "one.level.xml: 2 pieces\ntwo.xml: 1 piece\ndecks.library.xml: Horde");
    assert_uses(context, &qp_skill_type, "zap",
                "base.library.xml: gold\none.level.xml: 1 solution");
    assert_uses(context, &qp_terrain_type, "spare", "");
    put("g/wreck.level.xml", "<level");
    assert_uses(context, &qp_terrain_type, "grass",
                "one.level.xml: the board\ntwo.xml: the board\n"
                "wreck.level.xml could not be read, so it may have more.");
    g_assert_cmpuint(qp_workspace_count(qp_editor_context_workspace(context)), ==, 1);
}

static void test_a_rename_is_one_step_in_every_file(void)
{
    g_autoptr(QpEditorContext) context = new_game();
    const QpWorkspace *workspace = qp_editor_context_workspace(context);
    g_autofree char *before = whole_game();
    QpDocument *one = open_file(context, "g/one.level.xml");

    g_assert_true(qp_editor_context_rename_definition(context, find(context, &qp_card_type, "gold"),
                                                      "王", "King", NULL));
    g_assert_true(qp_editor_context_rename_definition(context, find(context, &qp_skill_type, "zap"),
                                                      "bolt", "", NULL));
    assert_problems(context, "");
    g_autofree char *unsaved = whole_game();
    g_assert_cmpstr(unsaved, ==, before);
    g_assert_cmpuint(qp_workspace_count_shown(workspace), ==, 1);
    g_assert_nonnull(qp_workspace_unsaved_companion(workspace, one));

    save_everything(context);
    assert_file_has("g/base.library.xml",
                    "<card id=\"王\" name=\"King\" attack=\"1\" frame=\"gold\" saved-as=\"gold\">");
    assert_file_has("g/decks.library.xml", "ref=\"王\"");
    assert_file_has("g/one.level.xml", "<!--hero-->\n  <unit at=\"0,0\" card=\"王\"");
    assert_file_has("g/one.level.xml", "use 0,0 bolt 2,0 # zap");
    assert_file_has("g/deep/two.xml", "card=\"王\"");
    assert_file_has("g/apart.level.xml", "card=\"gold\"");

    qp_editor_context_step_history_by(context, -2);
    assert_problems(context, "");
    save_everything(context);
    g_autofree char *undone = whole_game();
    g_assert_cmpstr(undone, ==, before);
}

static void test_a_rename_is_refused_whole_and_undone_whole(void)
{
    g_autoptr(QpEditorContext) context = new_game();
    const QpWorkspace *workspace = qp_editor_context_workspace(context);
    QpDocument *one = open_file(context, "g/one.level.xml");
    QpDocument *library = open_file(context, "g/base.library.xml");
    g_autoptr(GError) error = NULL;

    g_assert_false(qp_editor_context_rename_definition(
        context, find(context, &qp_terrain_type, "grass"), "spare", "", &error));
    g_assert_cmpstr(error->message, ==, "base.library.xml has a terrain \"spare\" already");
    g_assert_false(qp_editor_context_rename_definition(
        context, find(context, &qp_terrain_type, "grass"), "a b", "", NULL));
    g_assert_null(next_undo(context));

    /* A later edit in one file blocks the undo, and an edit after the undo drops the redo. */
    qp_editor_context_rename_definition(context, find(context, &qp_terrain_type, "grass"), "lawn",
                                        "", NULL);
    qp_editor_context_switch_to(context, one);
    qp_editor_context_set_title(context, "Later");
    g_assert_true(qp_workspace_blocking_document(workspace, library, QP_UNDO) == one);
    qp_editor_context_step_history_by(context, -2);
    g_assert_false(qp_document_is_modified(library));
    qp_editor_context_set_title(context, "Instead");
    g_assert_null(qp_workspace_next_label(workspace, library, QP_REDO));
}

static void test_hidden_documents_go_with_a_discard_and_show_after_a_partial_save(void)
{
    for (int saves = 0; saves < 2; saves++) {
        g_autoptr(QpEditorContext) context = new_game();
        open_file(context, "g/apart.level.xml");
        QpDocument *library = open_file(context, "g/base.library.xml");

        qp_editor_context_rename_definition(context, find(context, &qp_terrain_type, "grass"),
                                            "lawn", "", NULL);
        g_assert_true(!saves ||
                      qp_editor_context_save(context, library, qp_document_path(library), NULL));
        qp_editor_context_close(context, library);
        g_assert_cmpuint(qp_workspace_count(qp_editor_context_workspace(context)), ==,
                         saves ? 3 : 1);
        g_assert_cmpuint(qp_workspace_count_shown(qp_editor_context_workspace(context)), >=,
                         saves ? 2 : 1);
    }
}

static void test_the_files_of_a_rename_are_saved_all_or_none(void)
{
    g_autoptr(QpEditorContext) context = new_game();
    g_autofree char *before = whole_game();
    QpDocument *library = open_file(context, "g/base.library.xml");
    QpDocument *failed = NULL;

    qp_editor_context_rename_definition(context, find(context, &qp_terrain_type, "grass"), "lawn",
                                        "", NULL);
    g_autoptr(GPtrArray) others =
        qp_workspace_companions_to_save(qp_editor_context_workspace(context), library);
    QpDocument *last = others->pdata[others->len - 1];
    g_assert_cmpint(g_chmod(qp_document_path(last), 0444), ==, 0);
    g_assert_false(qp_editor_context_save_together(context, library, qp_document_path(library),
                                                   others, &failed, NULL));
    g_autofree char *after = whole_game();
    g_assert_true(failed == last);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(qp_document_is_modified(library) && qp_document_is_modified(others->pdata[0]));

    g_assert_cmpint(g_chmod(qp_document_path(last), 0644), ==, 0);
    g_assert_true(qp_editor_context_save_together(context, library, qp_document_path(library),
                                                  others, &failed, NULL));
    g_assert_null(qp_workspace_unsaved_companion(qp_editor_context_workspace(context), library));
    assert_file_has("g/base.library.xml", "lawn");
}

static void test_a_deleted_terrain_leaves_no_fault_once_it_is_painted_over(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(sketch_level("square", "*..", "1,0:a:knight 2,0:b:knight"));
    QpRecordPath path;

    for (const char *const *id = (const char *[]){"rock", "snow", NULL}; *id != NULL; id++) {
        qp_record_path_find(qp_editor_context_level(context), find(context, &qp_terrain_type, *id),
                            &path);
        qp_record_path_remove(qp_editor_context_begin(context, "Delete"), &path);
        qp_editor_context_commit(context, false, NULL);
    }
    assert_problems(context, "5:missing-reference");
    qp_editor_context_choose_terrain(context, "dirt");
    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    assert_problems(context, "");
    qp_editor_context_step_history_by(context, -3);
    assert_board(context, "*ab");
    assert_problems(context, "");
}

static void test_levels_are_added_reordered_and_removed(void)
{
    g_autoptr(QpEditorContext) context = new_game();
    QpDocument *one = open_file(context, "g/one.level.xml");
    QpDocument *campaign = open_file(context, "g/game.xml");
    g_autoptr(QpDocument) copy = qp_document_copy(one);
    g_autoptr(QpDocument) fresh = qp_campaign_new_level(
        campaign, qp_template_new_level(qp_template_at(1), "New/one", qp_template_at(1)->grid));
    QpLevel *list = qp_editor_context_begin(context, "Arrange");

    g_assert_true(qp_campaign_add_level(campaign, list, 1, copy, NULL));
    assert_file_has("g/one-2.level.xml", "<include href=\"base.library.xml\"/>");
    g_assert_true(qp_campaign_add_level(campaign, list, 3, fresh, NULL));
    g_assert_false(qp_campaign_list_file(campaign, list, 0, qp_document_path(one), NULL));
    qp_campaign_move_entry(list, 0, 3);
    g_assert_true(qp_campaign_remove_entry(list, 1, NULL));
    qp_editor_context_commit(context, false, NULL);
    assert_problems(context, "");
    put("g/one-2.level.xml", "<level");
    assert_problems(context, "1:malformed-xml");
    save_everything(context);
    assert_file_has("g/game.xml",
                    "  <level id=\"one-2\" href=\"one-2.level.xml\"/>\n"
                    "  <level id=\"new-one\" href=\"new-one.level.xml\"/>\n"
                    "  <!--first-->\n  <level id=\"one\" href=\"one.level.xml\"/>\n</game>");

    qp_editor_context_step_history(context, QP_UNDO);
    list = qp_editor_context_begin(context, "Remove");
    g_assert_true(qp_campaign_remove_entry(list, 0, NULL));
    g_assert_false(qp_campaign_remove_entry(list, 0, NULL));
    qp_editor_context_commit(context, false, NULL);
    open_file(context, "g/new-one.level.xml");
    assert_problems(context, "");
    g_assert_nonnull(find(context, &qp_terrain_type, "grass")->file);
}

static void assert_imported(QpDocument *document, const char *name, const char *expected)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *href = qp_art_import(document, QP_ASSET_IMAGE, path, NULL);
    g_assert_cmpstr(href, ==, expected);
}

static void give_art(QpEditorContext *context, const char *href)
{
    QpRecordPath path;
    qp_record_path_find(qp_editor_context_level(context), find(context, &qp_terrain_type, "grass"),
                        &path);
    qp_record_path_set_field(qp_editor_context_begin(context, "Art"), &path, "art", href, NULL);
    qp_editor_context_commit(context, false, NULL);
}

static void test_art_is_copied_into_the_game_and_replaces_nothing(void)
{
    g_autoptr(QpEditorContext) context = new_game();
    QpDocument *two = open_file(context, "g/deep/two.xml");

    put("away/My Moss.svg", SVG);
    put("other/my moss.txt", SVG "\n");
    put("away/notes.png", "hello");
    assert_imported(two, "away/My Moss.svg", "../art/my-moss.svg");
    assert_imported(two, "away/My Moss.svg", "../art/my-moss.svg");
    assert_imported(two, "other/my moss.txt", "../art/my-moss-2.svg");
    assert_imported(two, "g/art/my-moss-2.svg", "../art/my-moss-2.svg");
    assert_imported(two, "away/notes.png", NULL);

    open_file(context, "g/apart.level.xml");
    give_art(context, "gone.png");
    assert_problems(context, "2:no-enemy 3:missing-art");
    give_art(context, "art/my-moss.svg");
    assert_problems(context, "2:no-enemy");
}

static void test_art_follows_a_paste_and_a_first_save(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", ".", ""));
    g_autofree char *first = scratch_path("first/a.level.xml");

    put("away/moss.svg", SVG);
    assert_imported(qp_editor_context_document(context), "away/moss.svg", "moss.svg");
    give_art(context, "moss.svg");
    g_assert_true(
        qp_editor_context_save(context, qp_editor_context_document(context), first, NULL));
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
    assert_file_has("first/a.level.xml", "art=\"art/moss.svg\"");

    g_autoptr(QpLevel) fragment = qp_editor_context_copy(context);
    put("second/b.level.xml",
        "<level format='1' rules='tactics'><board><row>_</row></board></level>");
    open_file(context, "second/b.level.xml");
    qp_editor_context_choose_stamp(context, fragment);
    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    save_everything(context);
    assert_file_has("second/b.level.xml", "art=\"art/moss.svg\"");
    assert_file_has("second/art/moss.svg", SVG);
}

static void test_stamps_are_kept_by_name(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("hex", "*#", "0,0:b:archer"));
    g_autoptr(QpLevel) fragment = qp_editor_context_copy(context);
    g_autofree char *folder = scratch_path("new/stamps");

    for (const char *const *name = (const char *[]){"Tower", "Tower", "../Keep", NULL};
         *name != NULL; name++)
        g_assert_true(qp_stamps_save(folder, fragment, *name, NULL));
    put("new/stamps/wreck.level.xml", "<level");

    g_autoptr(GPtrArray) stamps = qp_stamps_load(folder);
    const QpStamp *last = stamps->pdata[2];
    g_assert_cmpuint(stamps->len, ==, 3);
    g_assert_cmpstr(qp_level_title(last->fragment), ==, "Tower");
    qp_editor_context_add(context, qp_document_new(sketch_level("hex", "...", ""), NULL));
    qp_editor_context_choose_stamp(context, last->fragment);
    stroke(context, (QpCell){1, 0}, (QpCell){1, 0});
    assert_board(context, ".b#");
}

static void test_settings_are_read_from_their_frozen_form_and_kept(void)
{
    g_autofree char *state = scratch_path("state");
    g_autofree char *fixture = project_path("tests/fixtures/format-1.editor.ini");
    g_autofree char *frozen = read_text(fixture);
    g_autofree char *odd = scratch_path("50% 棋;.xml");

    g_setenv("XDG_STATE_HOME", state, TRUE);
    put("state/qipan/editor.ini", frozen);
    put("50% 棋;.xml", "");
    qp_settings_set(QP_SETTINGS_EDITOR, (QpSetting[]){{"dock", 200}, {"palette", -4}, {NULL}});
    qp_settings_add_recent_file(QP_SETTINGS_EDITOR, odd);
    qp_settings_add_recent_file(QP_SETTINGS_EDITOR, "/no/such/file");
    qp_settings_add_recent_file(QP_SETTINGS_EDITOR, odd);
    g_assert_cmpint(qp_settings_get(QP_SETTINGS_EDITOR, "width", 0), ==, 1400);
    g_assert_cmpint(qp_settings_get(QP_SETTINGS_EDITOR, "dock", 0), ==, 200);
    g_assert_cmpint(qp_settings_get(QP_SETTINGS_EDITOR, "palette", 7), ==, 7);

    g_auto(GStrv) recent = qp_settings_recent_files(QP_SETTINGS_EDITOR);
    g_assert_cmpstrv(recent, ((const char *[]){odd, "/", NULL}));
}

static void test_a_library_serves_the_rules_that_its_open_levels_share(void)
{
    g_autoptr(QpEditorContext) context = new_game();

    put("g/duel.level.xml",
        "<level format='1' rules='reversi'><include href='base.library.xml'/>" BOARD "</level>");
    QpDocument *library = open_file(context, "g/base.library.xml");
    g_assert_null(qp_level_rules_id(qp_editor_context_level(context)));

    open_file(context, "g/one.level.xml");
    qp_editor_context_switch_to(context, library);
    g_assert_cmpstr(qp_level_rules_id(qp_editor_context_level(context)), ==, "tactics");
    g_assert_false(qp_document_is_modified(library));
    open_file(context, "g/decks.library.xml");
    g_assert_null(qp_level_rules_id(qp_editor_context_level(context)));

    open_file(context, "g/duel.level.xml");
    qp_editor_context_switch_to(context, library);
    g_assert_null(qp_level_rules_id(qp_editor_context_level(context)));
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
    ADD_TEST(settings_are_read_from_their_frozen_form_and_kept);
    return g_test_run();
}
