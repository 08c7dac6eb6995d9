/* Tools, undo and documents, driven as the window drives them. */
#include "document/sokoban-clipboard.h"
#include "model/edits.h"
#include "document/template.h"
#include "document/skill-sandbox.h"
#include "support/editor-contexts.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

static void change_selected(QpBench *bench, const char *field, const char *text)
{
    QpPath path = {QP_SECTION_PIECES, 1, {(guint)qp_bench_selected_piece(bench)}};
    g_assert_true(qp_path_set_field(qp_bench_begin(bench, "Change"), &path, field, text, NULL));
    qp_bench_commit(bench, false, NULL);
}

static void test_a_fast_drag_leaves_no_gaps_and_is_one_step(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "..... .....", ""));
    qp_bench_choose_terrain(bench, "snow");
    stroke(bench, (QpCell){-3, 1}, (QpCell){3, 1});
    assert_board(bench, "..... ****.");

    qp_bench_travel(bench, QP_UNDO);
    assert_board(bench, "..... .....");
    g_assert_false(qp_document_is_modified(qp_bench_document(bench)));
    qp_bench_travel(bench, QP_REDO);
    assert_board(bench, "..... ****.");
    g_assert_true(qp_document_is_modified(qp_bench_document(bench)));
}

static void test_edits_that_change_nothing_are_no_step(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "..#", "0,0:a:knight"));
    qp_bench_press(bench, (QpCell){0, 0}, QP_COMBINE_REPLACE);
    qp_bench_drag(bench, (QpCell){1, 0});
    qp_bench_drag(bench, (QpCell){0, 0});
    qp_bench_release(bench);
    change_selected(bench, "card", "knight");
    qp_bench_set_tool(bench, "place");
    stroke(bench, (QpCell){0, 0}, (QpCell){0, 0});
    stroke(bench, (QpCell){2, 0}, (QpCell){5, 0});
    qp_bench_choose_terrain(bench, "grass");
    stroke(bench, (QpCell){0, 0}, (QpCell){1, 0});
    qp_bench_press(bench, (QpCell){2, 0}, QP_COMBINE_REPLACE);
    qp_bench_abandon_stroke(bench);

    assert_board(bench, "a.#");
    g_assert_null(next_undo(bench));
    g_assert_false(qp_document_is_modified(qp_bench_document(bench)));
}

static void test_pieces_are_placed_moved_and_removed(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "..#. ._..", "3,1"));
    qp_bench_choose_side(bench, "b");
    stroke(bench, (QpCell){0, 0}, (QpCell){3, 0});
    assert_board(bench, "bb#b ._.$");

    qp_bench_set_tool(bench, "select");
    stroke(bench, (QpCell){0, 0}, (QpCell){1, 1});
    qp_bench_press(bench, (QpCell){0, 0}, QP_COMBINE_REPLACE);
    qp_bench_drag(bench, (QpCell){2, 1});
    qp_bench_drag(bench, (QpCell){3, 1});
    qp_bench_release(bench);
    assert_board(bench, "bb#b ._.$");
    stroke(bench, (QpCell){0, 0}, (QpCell){2, 1});
    change_selected(bench, "side", "a");
    assert_board(bench, ".b#b ._a$");
    qp_bench_remove_selected(bench);
    assert_board(bench, ".b#b ._.$");
}

static void test_the_eraser_follows_what_it_starts_on(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "... ...", "0,0 2,0 2,1"));
    qp_bench_set_tool(bench, "erase");
    stroke(bench, (QpCell){0, 0}, (QpCell){2, 0});
    stroke(bench, (QpCell){1, 1}, (QpCell){2, 1});
    assert_board(bench, "... .__");
}

static void test_a_new_symbol_repaints_nothing_else(void)
{
    g_autofree char *sketch = sketch_xml("square", ".s.", "");
    g_autofree char *xml = replaced(sketch, "<legend symbol='*'", "<legend symbol='.'");
    g_autoptr(QpBench) bench = bench_with(level_from_xml(xml));
    qp_bench_choose_terrain(bench, "snow");
    stroke(bench, (QpCell){0, 0}, (QpCell){0, 0});

    assert_board(bench, "ns.");
    g_assert_cmpstr(qp_level_terrain_at(qp_bench_level(bench), (QpCell){0, 0})->named.id, ==,
                    "snow");
}

static void test_resizing_and_its_undo(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "*** ***", "2,1 0,0:a:dummy"));
    qp_bench_resize(bench, (QpGrid){QP_GRID_HEX, 2, 3}, (QpAnchor){0, 0});
    assert_board(bench, "a* ** ..");
    g_assert_cmpuint(qp_level_count(qp_bench_level(bench), QP_SECTION_PIECES), ==, 1);
    g_autofree char *xml = level_to_xml(qp_bench_level(bench));
    assert_contains(xml, "<board grid=\"hex\">");
    qp_bench_travel(bench, QP_UNDO);
    assert_board(bench, "a** **$");
}

static void test_typing_is_one_step_and_stays_loadable(void)
{
    g_autoptr(QpBench) bench =
        bench_with(qp_template_new_level(qp_templates, "A", (QpGrid){QP_GRID_HEX, 3, 2}));
    qp_bench_rename(bench, "Ab");
    qp_bench_rename(bench, "The <Keep>/2");
    qp_bench_rename(bench, "bell \a");

    g_autofree char *name = qp_document_file_name(qp_bench_document(bench));
    g_assert_cmpstr(name, ==, "the-keep-2.level.xml");
    qp_bench_travel(bench, QP_UNDO);
    g_assert_cmpstr(qp_level_title(qp_bench_level(bench)), ==, "A");
    g_assert_null(next_undo(bench));
}

static void test_modified_follows_saves(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "..", ""));
    QpDocument *document = qp_bench_document(bench);
    g_autofree char *path = scratch_path("a.level.xml");
    g_autofree char *nowhere = g_build_filename(path, "gone", "a.level.xml", NULL);

    qp_bench_rename(bench, "Saved");
    g_assert_false(qp_bench_save(bench, document, nowhere, NULL));
    g_assert_true(qp_document_is_modified(document));
    g_assert_null(qp_document_path(document));
    g_assert_true(qp_bench_save(bench, document, path, NULL));
    g_assert_false(qp_document_is_modified(document));
    g_assert_true(qp_workspace_find(qp_bench_workspace(bench), path) == document);
    qp_bench_travel(bench, QP_UNDO);
    g_assert_true(qp_document_is_modified(document));
    qp_bench_travel(bench, QP_REDO);
    g_assert_false(qp_document_is_modified(document));

    g_assert_false(qp_document_changed_outside(document));
    write_text(path, "someone else's");
    g_assert_true(qp_document_changed_outside(document));
}

static void test_a_command_may_span_documents(void)
{
    g_autoptr(QpWorkspace) workspace = qp_workspace_new();
    QpDocument *a = qp_document_new(sketch_level("square", "..", ""), NULL);
    QpDocument *b = qp_document_new(sketch_level("square", "..", ""), NULL);
    qp_workspace_add(workspace, a);
    qp_workspace_add(workspace, b);

    qp_workspace_begin(workspace, "both");
    qp_level_set_symbol(qp_workspace_edit(workspace, a), (QpCell){0, 0}, '*');
    qp_level_set_symbol(qp_workspace_edit(workspace, b), (QpCell){0, 0}, '*');
    qp_workspace_commit(workspace);
    qp_workspace_begin(workspace, "only b");
    qp_level_set_symbol(qp_workspace_edit(workspace, b), (QpCell){1, 0}, '*');
    qp_workspace_commit(workspace);

    g_assert_true(qp_workspace_obstacle(workspace, a, QP_UNDO) == b);
    qp_workspace_travel(workspace, b, QP_UNDO);
    g_assert_cmpstr(qp_workspace_peek(workspace, a, QP_UNDO), ==, "both");
    qp_workspace_travel(workspace, a, QP_UNDO);
    g_assert_false(qp_document_is_modified(a) || qp_document_is_modified(b));
    qp_workspace_close(workspace, a);
    qp_workspace_travel(workspace, b, QP_REDO);
    g_assert_true(qp_document_is_modified(b));
    g_assert_cmpstr(qp_workspace_peek(workspace, b, QP_REDO), ==, "only b");
}

static void test_nested_edits_leave_snapshots_alone(void)
{
    g_autoptr(QpLevel) level = qp_template_new_level(qp_templates, "", (QpGrid){QP_GRID_HEX, 3, 2});
    g_autoptr(QpLevel) snapshot = qp_level_copy(level);
    g_autofree char *before = level_to_xml(level);
    const QpRecord *blow = qp_level_find(level, &qp_skill_type, "heavy-blow");
    QpPath copy = {QP_SECTION_DEFINITIONS, 1, {qp_level_count(level, QP_SECTION_DEFINITIONS)}};
    QpPath first = qp_path_below(copy, 0);
    QpPath second = qp_path_below(copy, 1);

    g_assert_true(qp_path_add(level, NULL, &qp_skill_type, blow, "Heavy Blow", NULL));
    qp_path_remove(level, &first);
    qp_path_move_up(level, &second);
    g_assert_true(qp_path_set_field(level, &first, "chance", NULL, NULL));
    g_assert_false(qp_path_set_field(level, &first, "turns", "many", NULL));
    g_assert_true(qp_path_add(level, &second, qp_skill_type.children[1], NULL, "", NULL));

    g_autofree char *after = level_to_xml(level);
    g_autofree char *untouched = level_to_xml(snapshot);
    assert_contains(after, "<skill id=\"heavy-blow-2\" name=\"Heavy Blow\"");
    assert_contains(after, "<grant skill=\"stunned\" turns=\"1\"/>\n    <move way=\"push\" "
                           "amount=\"1\">\n      <has-tag tag=\"ailment\"/>\n");
    g_assert_cmpstr(untouched, ==, before);
}

static void add_one_of_each(QpLevel *level, QpPath path, const QpRecordType *type)
{
    for (guint i = 0; path.depth < 3 && type->children != NULL && type->children[i] != NULL; i++) {
        g_assert_true(qp_path_add(level, &path, type->children[i], NULL, "", NULL));
        add_one_of_each(level, qp_path_below(path, i), type->children[i]);
    }
}

static void test_whatever_can_be_added_can_be_reopened(void)
{
    static const QpRecordType *const types[] = {
        &qp_terrain_type, &qp_skill_type,     &qp_card_type, &qp_deck_type,
        &qp_side_type,    &qp_objective_type, &qp_zone_type, &qp_goal_type};
    g_autoptr(QpLevel) level = sketch_level("square", "..", "");

    g_assert_false(
        qp_path_add(level, &(QpPath){QP_SECTION_DEFINITIONS, 1}, &qp_knows_type, NULL, "", NULL));
    QpPath tagged = {QP_SECTION_DEFINITIONS, 1, {qp_level_count(level, QP_SECTION_DEFINITIONS)}};
    g_assert_true(qp_path_add(level, NULL, &qp_skill_type, NULL, "#", NULL));
    g_assert_true(qp_path_set_field(level, &tagged, "tags", "fire", NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        QpPath path = {
            qp_section_of(types[i]), 1, {qp_level_count(level, qp_section_of(types[i]))}};
        g_assert_true(qp_path_add(level, NULL, types[i], NULL, "新 <one>", NULL));
        add_one_of_each(level, path, types[i]);
    }
    g_autofree char *xml = level_to_xml(level);
    g_autoptr(QpLevel) reopened = level_from_xml(xml);
    g_autofree char *again = level_to_xml(reopened);
    g_assert_cmpstr(again, ==, xml);
    g_assert_nonnull(qp_level_find(reopened, &qp_deck_type, "新-one"));
}

static void test_open_levels_follow_a_saved_library(void)
{
    g_autofree char *level_path = scratch_path("a.level.xml");
    g_autofree char *library_path = scratch_path("a.library.xml");
    g_autofree char *sketch = sketch_xml("square", "..", "");
    g_autofree char *xml = replaced(sketch, "<terrain", "<include href='a.library.xml'/><terrain");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpBench) bench = qp_bench_new();
    write_text(level_path, xml);
    write_text(library_path, "<library format='1'/>");

    QpDocument *level = qp_document_new(qp_level_load(level_path, problems), level_path);
    QpDocument *library = qp_document_new(qp_level_load(library_path, problems), library_path);
    qp_bench_add(bench, level);
    qp_bench_rename(bench, "Edited");
    qp_bench_add(bench, library);
    qp_path_add(qp_bench_begin(bench, "Add"), NULL, &qp_card_type, NULL, "Imp", NULL);
    qp_bench_commit(bench, false, NULL);
    g_assert_true(qp_bench_save(bench, library, library_path, NULL));

    qp_bench_switch_to(bench, level);
    qp_bench_travel(bench, QP_UNDO);
    g_assert_nonnull(qp_level_find(qp_document_level(level), &qp_card_type, "imp"));
    g_assert_false(qp_document_is_modified(level));
}

static QpCell random_cell(GRand *random, QpBench *bench)
{
    QpGrid grid = qp_level_grid(qp_bench_level(bench));
    return (QpCell){g_rand_int_range(random, -1, grid.width + 1),
                    g_rand_int_range(random, -1, grid.height + 1)};
}

static void random_edit(GRand *random, QpBench *bench)
{
    static const char *const tools[] = {"select", "brush", "place", "erase"};
    static const char *const terrains[] = {"grass", "沼", "wall"};
    int choice = g_rand_int_range(random, 0, 20);

    if (choice == 0) {
        qp_bench_resize(bench,
                        (QpGrid){g_rand_boolean(random) ? QP_GRID_HEX : QP_GRID_SQUARE,
                                 g_rand_int_range(random, 1, 2 * QP_CHUNK_SIDE),
                                 g_rand_int_range(random, 1, 6)},
                        (QpAnchor){0, 0});
    } else if (choice == 1) {
        qp_bench_remove_selected(bench);
    } else {
        qp_bench_choose_terrain(bench, terrains[choice % 3]);
        qp_bench_set_tool(bench, tools[choice % 4]);
        QpCell from = random_cell(random, bench);
        stroke(bench, from, random_cell(random, bench));
    }
}

static void test_undo_and_redo_restore_the_bytes_of_random_edits(void)
{
    g_autofree char *fixture =
        read_text(g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.level.xml", NULL));

    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpBench) bench = bench_with(level_from_xml(fixture));
        g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func(g_free);

        g_ptr_array_add(versions, g_strdup(fixture));
        while (versions->len < 150) {
            g_autoptr(QpLevel) before = qp_level_copy(qp_bench_level(bench));
            random_edit(random, bench);
            if (!qp_level_same(before, qp_bench_level(bench)))
                g_ptr_array_add(versions, level_to_xml(qp_bench_level(bench)));
        }
        for (guint i = versions->len - 1; i-- > 0;) {
            qp_bench_travel(bench, QP_UNDO);
            g_autofree char *xml = level_to_xml(qp_bench_level(bench));
            g_assert_cmpstr(xml, ==, versions->pdata[i]);
        }
        g_assert_null(next_undo(bench));
        for (guint i = 1; i < versions->len; i++) {
            qp_bench_travel(bench, QP_REDO);
            g_autofree char *xml = level_to_xml(qp_bench_level(bench));
            g_autoptr(QpLevel) reopened = level_from_xml(xml);
            g_autofree char *again = level_to_xml(reopened);
            g_assert_cmpstr(again, ==, versions->pdata[i]);
        }
    }
}

static void test_zones_and_goals_are_painted(void)
{
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "..._ ....", "0,1"));
    g_autoptr(QpRecord) goal = qp_record_new(&qp_goal_type);
    qp_path_add(qp_bench_begin(bench, "Add"), NULL, &qp_zone_type, NULL, "Keep", NULL);
    qp_bench_commit(bench, false, NULL);

    qp_bench_choose_zone(bench, "keep");
    stroke(bench, (QpCell){-1, 0}, (QpCell){5, 0});
    stroke(bench, (QpCell){2, 1}, (QpCell){2, 1});
    stroke(bench, (QpCell){2, 0}, (QpCell){3, 0});
    qp_bench_choose_model(bench, goal);
    stroke(bench, (QpCell){0, 1}, (QpCell){2, 1});
    qp_bench_set_tool(bench, "erase");
    stroke(bench, (QpCell){1, 1}, (QpCell){3, 1});

    g_autofree char *xml = level_to_xml(qp_bench_level(bench));
    assert_contains(xml, "cells=\"0,0..1,0 2,1\"/>\n  <goal at=\"0,1\"/>\n</level>");
    assert_board(bench, "..._ $...");
}

static void test_an_unsaved_level_includes_a_library_and_undoes_it(void)
{
    g_autofree char *library = scratch_path("lib/a.library.xml");
    g_autofree char *path = scratch_path("levels/b.level.xml");
    g_autoptr(QpBench) bench = bench_with(sketch_level("square", "..", ""));
    write_text(library, "<library format='1'><card id='imp'/></library>");

    qp_bench_include(bench, library);
    qp_bench_include(bench, library);
    g_assert_nonnull(qp_level_find(qp_bench_level(bench), &qp_card_type, "imp"));
    qp_bench_travel(bench, QP_UNDO);
    g_assert_null(qp_level_find(qp_bench_level(bench), &qp_card_type, "imp"));
    g_assert_false(qp_document_is_modified(qp_bench_document(bench)));
    qp_bench_travel(bench, QP_REDO);
    g_assert_true(qp_bench_save(bench, qp_bench_document(bench), path, NULL));

    g_autofree char *xml = read_text(path);
    assert_contains(xml, "<include href=\"../lib/a.library.xml\"/>");
    g_assert_nonnull(qp_level_find(qp_bench_level(bench), &qp_card_type, "imp"));
}

static void test_a_trial_takes_only_what_its_skill_needs(void)
{
    g_autofree char *sketch = sketch_xml("hex", "..", "");
    g_autofree char *xml = replaced(
        sketch, "<board",
        "<skill id='call'><summon card='imp'/></skill><card id='imp'><knows skill='call'/></card>"
        "<skill id='broken'><grant skill='absent'/></skill><board");
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpLevel) trial =
        qp_trial_level(level, qp_as_skill(qp_level_find(level, &qp_skill_type, "call")));

    qp_setup_unref(setup_for(trial));
    g_assert_nonnull(qp_level_find(trial, &qp_card_type, "imp"));
    g_assert_null(qp_level_find(trial, &qp_skill_type, "broken"));
}

static void test_every_template_but_an_empty_battlefield_can_be_played(void)
{
    for (const QpTemplate *entry = qp_templates + 1; entry->name != NULL; entry++) {
        assert_checks(qp_template_new_level(entry, "", entry->grid), "", "");
        assert_checks(qp_template_new_level(entry, "", (QpGrid){QP_GRID_HEX, 7, 7}), "", "");
        assert_checks(qp_template_new_level(entry, "", (QpGrid){QP_GRID_SQUARE, 9, 6}), "", "");
        qp_level_free(qp_template_new_level(entry, "", (QpGrid){QP_GRID_HEX, 1, 1}));
    }
}

static void test_a_pasted_board_keeps_the_levels_own_ground(void)
{
    static const char text[] = "  ####\n###  #\n#+$*.#\n######\nTitle: Nook\n";
    g_autoptr(QpBench) bench = bench_with(
        picture_level("rules='crates'", "hex", "@$.", "<goal at='2,0'/><solution>R</solution>"));
    g_autofree char *before = level_to_xml(qp_bench_level(bench));
    g_autoptr(QpLevel) clip = qp_clip_to_level(text, NULL);
    g_autoptr(GError) error = NULL;

    qp_clip_paste(qp_bench_begin(bench, "Paste"), clip);
    qp_bench_commit(bench, false, NULL);
    g_autofree char *copied = qp_clip_from_level(qp_bench_level(bench), NULL);
    g_assert_cmpstr(copied, ==, text);
    g_assert_cmpuint(qp_level_count(qp_bench_level(bench), QP_SECTION_DEFINITIONS), ==, 2);
    qp_bench_travel(bench, QP_UNDO);
    g_autofree char *after = level_to_xml(qp_bench_level(bench));
    g_assert_cmpstr(after, ==, before);
    g_assert_null(qp_clip_to_level("hello", &error));
    assert_contains(error->message, "no board");
}

static void test_including_a_library_replaces_copies_of_it(void)
{
    g_autofree char *library = project_path("data/starter.library.xml");
    g_autoptr(QpBench) bench =
        bench_with(qp_template_new_level(qp_templates, "", qp_templates->grid));

    qp_bench_include(bench, library);
    g_assert_cmpuint(qp_level_count(qp_bench_level(bench), QP_SECTION_DEFINITIONS), ==, 0);
    assert_checks(qp_level_copy(qp_bench_level(bench)), "no-enemy no-units", "");
}

static void test_an_objective_follows_its_units_id(void)
{
    g_autofree char *sketch = sketch_xml("square", "..", "0,0:a:knight");
    g_autofree char *xml = replaced(sketch, "</level>",
                                    "<unit at='1,0' card='dummy' side='b' id='witch'/><objective "
                                    "type='defeat' unit='witch'/></level>");
    g_autoptr(QpBench) bench = bench_with(level_from_xml(xml));

    qp_bench_select(bench, (QpCell){1, 0});
    g_assert_false(qp_path_set_field(qp_bench_begin(bench, "Change"),
                                     &(QpPath){QP_SECTION_PIECES, 1, {1}}, "id", NULL, NULL));
    qp_bench_commit(bench, false, NULL);
    change_selected(bench, "id", "boss");
    g_assert_cmpstr(
        qp_as_objective(qp_level_find(qp_bench_level(bench), &qp_objective_type, NULL))->unit, ==,
        "boss");
}

static void test_a_skill_is_tried_in_its_own_game(void)
{
    for (const char *const *name = (const char *[]){"first-duel", "coven", NULL}; *name != NULL;
         name++) {
        g_autoptr(QpLevel) level = sample_level(*name);
        QpLevel *trial =
            qp_trial_level(level, qp_as_skill(qp_level_find(level, &qp_skill_type, "charm")));
        g_assert_cmpstr(qp_as_card(qp_level_find(trial, &qp_card_type, "trial:tester"))->casts, ==,
                        "charm");
        assert_checks(trial, "", "");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_fast_drag_leaves_no_gaps_and_is_one_step);
    ADD_TEST(edits_that_change_nothing_are_no_step);
    ADD_TEST(pieces_are_placed_moved_and_removed);
    ADD_TEST(the_eraser_follows_what_it_starts_on);
    ADD_TEST(a_new_symbol_repaints_nothing_else);
    ADD_TEST(resizing_and_its_undo);
    ADD_TEST(typing_is_one_step_and_stays_loadable);
    ADD_TEST(modified_follows_saves);
    ADD_TEST(a_command_may_span_documents);
    ADD_TEST(nested_edits_leave_snapshots_alone);
    ADD_TEST(whatever_can_be_added_can_be_reopened);
    ADD_TEST(open_levels_follow_a_saved_library);
    ADD_TEST(undo_and_redo_restore_the_bytes_of_random_edits);
    ADD_TEST(zones_and_goals_are_painted);
    ADD_TEST(an_unsaved_level_includes_a_library_and_undoes_it);
    ADD_TEST(a_trial_takes_only_what_its_skill_needs);
    ADD_TEST(every_template_but_an_empty_battlefield_can_be_played);
    ADD_TEST(a_pasted_board_keeps_the_levels_own_ground);
    ADD_TEST(including_a_library_replaces_copies_of_it);
    ADD_TEST(an_objective_follows_its_units_id);
    ADD_TEST(a_skill_is_tried_in_its_own_game);
    return g_test_run();
}
