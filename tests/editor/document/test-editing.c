/* Tools, undo and documents, driven as the window drives them. */
#include "document/skill-sandbox.h"
#include "document/sokoban-clipboard.h"
#include "document/template.h"
#include "model/edits.h"
#include "support/boards.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"

static void change_selected(QpEditorContext *context, const char *field, const char *text)
{
    QpRecordPath path = {QP_SECTION_PIECES, 1, {(guint)qp_editor_context_selected_piece(context)}};
    g_assert_true(qp_record_path_set_field(qp_editor_context_begin(context, "Change"), &path, field,
                                           text, NULL));
    qp_editor_context_commit(context, false, NULL);
}

static void test_a_fast_drag_leaves_no_gaps_and_is_one_step(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", "..... .....", ""));
    qp_editor_context_choose_terrain(context, "snow");
    stroke(context, (QpCell){-3, 1}, (QpCell){3, 1});
    assert_board(context, "..... ****.");

    qp_editor_context_step_history(context, QP_UNDO);
    assert_board(context, "..... .....");
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
    qp_editor_context_step_history(context, QP_REDO);
    assert_board(context, "..... ****.");
    g_assert_true(qp_document_is_modified(qp_editor_context_document(context)));
}

static void test_edits_that_change_nothing_are_no_step(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(sketch_level("square", "..#", "0,0:a:knight"));
    qp_editor_context_press(context, (QpCell){0, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){1, 0});
    qp_editor_context_drag(context, (QpCell){0, 0});
    qp_editor_context_release(context);
    change_selected(context, "card", "knight");
    qp_editor_context_set_tool(context, "place");
    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});
    stroke(context, (QpCell){2, 0}, (QpCell){5, 0});
    qp_editor_context_choose_terrain(context, "grass");
    stroke(context, (QpCell){0, 0}, (QpCell){1, 0});
    qp_editor_context_press(context, (QpCell){2, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_cancel_stroke(context);

    assert_board(context, "a.#");
    g_assert_null(next_undo(context));
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
}

static void test_pieces_are_placed_moved_and_removed(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", "..#. ._..", "3,1"));
    qp_editor_context_choose_side(context, "b");
    stroke(context, (QpCell){0, 0}, (QpCell){3, 0});
    assert_board(context, "bb#b ._.$");

    qp_editor_context_set_tool(context, "select");
    stroke(context, (QpCell){0, 0}, (QpCell){1, 1});
    qp_editor_context_press(context, (QpCell){0, 0}, QP_COMBINE_REPLACE);
    qp_editor_context_drag(context, (QpCell){2, 1});
    qp_editor_context_drag(context, (QpCell){3, 1});
    qp_editor_context_release(context);
    assert_board(context, "bb#b ._.$");
    stroke(context, (QpCell){0, 0}, (QpCell){2, 1});
    change_selected(context, "side", "a");
    assert_board(context, ".b#b ._a$");
    qp_editor_context_remove_selected(context);
    assert_board(context, ".b#b ._.$");
}

static void test_the_eraser_follows_what_it_starts_on(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(sketch_level("square", "... ...", "0,0 2,0 2,1"));
    qp_editor_context_set_tool(context, "erase");
    stroke(context, (QpCell){0, 0}, (QpCell){2, 0});
    stroke(context, (QpCell){1, 1}, (QpCell){2, 1});
    assert_board(context, "... .__");
}

static void test_a_new_symbol_repaints_nothing_else(void)
{
    g_autofree char *sketch = sketch_xml("square", ".s.", "");
    g_autofree char *xml = replaced(sketch, "<legend symbol='*'", "<legend symbol='.'");
    g_autoptr(QpEditorContext) context = context_with(level_from_xml(xml));
    qp_editor_context_choose_terrain(context, "snow");
    stroke(context, (QpCell){0, 0}, (QpCell){0, 0});

    assert_board(context, "ns.");
    g_assert_cmpstr(qp_level_terrain_at(qp_editor_context_level(context), (QpCell){0, 0})->named.id,
                    ==, "snow");
}

static void test_resizing_and_its_undo(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(sketch_level("square", "*** ***", "2,1 0,0:a:dummy"));
    qp_editor_context_resize(context, (QpGrid){QP_GRID_HEX, 2, 3}, (QpAnchor){0, 0});
    assert_board(context, "a* ** ..");
    g_assert_cmpuint(qp_level_count(qp_editor_context_level(context), QP_SECTION_PIECES), ==, 1);
    g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
    assert_contains(xml, "<board grid=\"hex\">");
    qp_editor_context_step_history(context, QP_UNDO);
    assert_board(context, "a** **$");
}

static void test_typing_is_one_step_and_stays_loadable(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(qp_template_new_level(qp_template_at(0), "A", (QpGrid){QP_GRID_HEX, 3, 2}));
    qp_editor_context_set_title(context, "Ab");
    qp_editor_context_set_title(context, "The <Keep>/2");
    qp_editor_context_set_title(context, "bell \a");

    g_autofree char *name = qp_document_file_name(qp_editor_context_document(context));
    g_assert_cmpstr(name, ==, "the-keep-2.level.xml");
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_cmpstr(qp_level_title(qp_editor_context_level(context)), ==, "A");
    g_assert_null(next_undo(context));
}

static void test_modified_follows_saves(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", "..", ""));
    QpDocument *document = qp_editor_context_document(context);
    g_autofree char *path = scratch_path("a.level.xml");
    g_autofree char *nowhere = g_build_filename(path, "gone", "a.level.xml", NULL);

    qp_editor_context_set_title(context, "Saved");
    g_assert_false(qp_editor_context_save(context, document, nowhere, NULL));
    g_assert_true(qp_document_is_modified(document));
    g_assert_null(qp_document_path(document));
    g_assert_true(qp_editor_context_save(context, document, path, NULL));
    g_assert_false(qp_document_is_modified(document));
    g_assert_true(qp_workspace_find(qp_editor_context_workspace(context), path) == document);
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_true(qp_document_is_modified(document));
    qp_editor_context_step_history(context, QP_REDO);
    g_assert_false(qp_document_is_modified(document));

    g_assert_false(qp_document_changed_on_disk(document));
    write_text(path, "someone else's");
    g_assert_true(qp_document_changed_on_disk(document));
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

    g_assert_true(qp_workspace_blocking_document(workspace, a, QP_UNDO) == b);
    qp_workspace_step_history(workspace, b, QP_UNDO);
    g_assert_cmpstr(qp_workspace_next_label(workspace, a, QP_UNDO), ==, "both");
    qp_workspace_step_history(workspace, a, QP_UNDO);
    g_assert_false(qp_document_is_modified(a) || qp_document_is_modified(b));
    qp_workspace_close(workspace, a);
    qp_workspace_step_history(workspace, b, QP_REDO);
    g_assert_true(qp_document_is_modified(b));
    g_assert_cmpstr(qp_workspace_next_label(workspace, b, QP_REDO), ==, "only b");
}

static void test_nested_edits_leave_snapshots_alone(void)
{
    g_autoptr(QpLevel) level =
        qp_template_new_level(qp_template_at(0), "", (QpGrid){QP_GRID_HEX, 3, 2});
    g_autoptr(QpLevel) snapshot = qp_level_copy(level);
    g_autofree char *before = level_to_xml(level);
    const QpRecord *blow = qp_level_find(level, &qp_skill_type, "heavy-blow");
    QpRecordPath copy = {
        QP_SECTION_DEFINITIONS, 1, {qp_level_count(level, QP_SECTION_DEFINITIONS)}};
    QpRecordPath first = qp_record_path_child(copy, 0);
    QpRecordPath second = qp_record_path_child(copy, 1);

    g_assert_true(qp_record_path_add(level, NULL, &qp_skill_type, blow, "Heavy Blow", NULL));
    qp_record_path_remove(level, &first);
    qp_record_path_move_up(level, &second);
    g_assert_true(qp_record_path_set_field(level, &first, "chance", NULL, NULL));
    g_assert_false(qp_record_path_set_field(level, &first, "turns", "many", NULL));
    g_assert_true(qp_record_path_add(level, &second, qp_skill_type.children[1], NULL, "", NULL));

    g_autofree char *after = level_to_xml(level);
    g_autofree char *untouched = level_to_xml(snapshot);
    assert_contains(after, "<skill id=\"heavy-blow-2\" name=\"Heavy Blow\"");
    assert_contains(after, "<grant skill=\"stunned\" turns=\"1\"/>\n    <move way=\"push\" "
                           "amount=\"1\">\n      <has-tag tag=\"ailment\"/>\n");
    g_assert_cmpstr(untouched, ==, before);
}

static void add_one_of_each(QpLevel *level, QpRecordPath path, const QpRecordType *type)
{
    for (guint i = 0; path.depth < 3 && type->children != NULL && type->children[i] != NULL; i++) {
        g_assert_true(qp_record_path_add(level, &path, type->children[i], NULL, "", NULL));
        add_one_of_each(level, qp_record_path_child(path, i), type->children[i]);
    }
}

static void test_whatever_can_be_added_can_be_reopened(void)
{
    static const QpRecordType *const types[] = {
        &qp_terrain_type, &qp_skill_type,     &qp_card_type, &qp_deck_type,
        &qp_side_type,    &qp_objective_type, &qp_zone_type, &qp_goal_type};
    g_autoptr(QpLevel) level = sketch_level("square", "..", "");

    g_assert_false(qp_record_path_add(level, &(QpRecordPath){QP_SECTION_DEFINITIONS, 1},
                                      &qp_knows_type, NULL, "", NULL));
    QpRecordPath tagged = {
        QP_SECTION_DEFINITIONS, 1, {qp_level_count(level, QP_SECTION_DEFINITIONS)}};
    g_assert_true(qp_record_path_add(level, NULL, &qp_skill_type, NULL, "#", NULL));
    g_assert_true(qp_record_path_set_field(level, &tagged, "tags", "fire", NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        QpRecordPath path = {
            qp_section_of(types[i]), 1, {qp_level_count(level, qp_section_of(types[i]))}};
        g_assert_true(qp_record_path_add(level, NULL, types[i], NULL, "新 <one>", NULL));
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
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    write_text(level_path, xml);
    write_text(library_path, "<library format='1'/>");

    QpDocument *level = qp_document_new(qp_level_load(level_path, problems), level_path);
    QpDocument *library = qp_document_new(qp_level_load(library_path, problems), library_path);
    qp_editor_context_add(context, level);
    qp_editor_context_set_title(context, "Edited");
    qp_editor_context_add(context, library);
    qp_record_path_add(qp_editor_context_begin(context, "Add"), NULL, &qp_card_type, NULL, "Imp",
                       NULL);
    qp_editor_context_commit(context, false, NULL);
    g_assert_true(qp_editor_context_save(context, library, library_path, NULL));

    qp_editor_context_switch_to(context, level);
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_nonnull(qp_level_find(qp_document_level(level), &qp_card_type, "imp"));
    g_assert_false(qp_document_is_modified(level));
}

static QpCell random_cell(GRand *random, QpEditorContext *context)
{
    QpGrid grid = qp_level_grid(qp_editor_context_level(context));
    return (QpCell){g_rand_int_range(random, -1, grid.width + 1),
                    g_rand_int_range(random, -1, grid.height + 1)};
}

static void random_edit(GRand *random, QpEditorContext *context)
{
    static const char *const tools[] = {"select", "brush", "place", "erase"};
    static const char *const terrains[] = {"grass", "沼", "wall"};
    int choice = g_rand_int_range(random, 0, 20);

    if (choice == 0) {
        qp_editor_context_resize(context,
                                 (QpGrid){g_rand_boolean(random) ? QP_GRID_HEX : QP_GRID_SQUARE,
                                          g_rand_int_range(random, 1, 2 * QP_CHUNK_SIDE),
                                          g_rand_int_range(random, 1, 6)},
                                 (QpAnchor){0, 0});
    } else if (choice == 1) {
        qp_editor_context_remove_selected(context);
    } else {
        qp_editor_context_choose_terrain(context, terrains[choice % 3]);
        qp_editor_context_set_tool(context, tools[choice % 4]);
        QpCell from = random_cell(random, context);
        stroke(context, from, random_cell(random, context));
    }
}

static void test_undo_and_redo_restore_the_bytes_of_random_edits(void)
{
    g_autofree char *fixture =
        read_text(g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.level.xml", NULL));

    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpEditorContext) context = context_with(level_from_xml(fixture));
        g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func(g_free);

        g_ptr_array_add(versions, g_strdup(fixture));
        while (versions->len < 150) {
            g_autoptr(QpLevel) before = qp_level_copy(qp_editor_context_level(context));
            random_edit(random, context);
            if (!qp_level_same(before, qp_editor_context_level(context)))
                g_ptr_array_add(versions, level_to_xml(qp_editor_context_level(context)));
        }
        for (guint i = versions->len - 1; i-- > 0;) {
            qp_editor_context_step_history(context, QP_UNDO);
            g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
            g_assert_cmpstr(xml, ==, versions->pdata[i]);
        }
        g_assert_null(next_undo(context));
        for (guint i = 1; i < versions->len; i++) {
            qp_editor_context_step_history(context, QP_REDO);
            g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
            g_autoptr(QpLevel) reopened = level_from_xml(xml);
            g_autofree char *again = level_to_xml(reopened);
            g_assert_cmpstr(again, ==, versions->pdata[i]);
        }
    }
}

static void test_zones_and_goals_are_painted(void)
{
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", "..._ ....", "0,1"));
    g_autoptr(QpRecord) goal = qp_record_new(&qp_goal_type);
    qp_record_path_add(qp_editor_context_begin(context, "Add"), NULL, &qp_zone_type, NULL, "Keep",
                       NULL);
    qp_editor_context_commit(context, false, NULL);

    qp_editor_context_choose_zone(context, "keep");
    stroke(context, (QpCell){-1, 0}, (QpCell){5, 0});
    stroke(context, (QpCell){2, 1}, (QpCell){2, 1});
    stroke(context, (QpCell){2, 0}, (QpCell){3, 0});
    qp_editor_context_choose_prototype(context, goal);
    stroke(context, (QpCell){0, 1}, (QpCell){2, 1});
    qp_editor_context_set_tool(context, "erase");
    stroke(context, (QpCell){1, 1}, (QpCell){3, 1});

    g_autofree char *xml = level_to_xml(qp_editor_context_level(context));
    assert_contains(xml, "cells=\"0,0..1,0 2,1\"/>\n  <goal at=\"0,1\"/>\n</level>");
    assert_board(context, "..._ $...");
}

static void test_an_unsaved_level_includes_a_library_and_undoes_it(void)
{
    g_autofree char *library = scratch_path("lib/a.library.xml");
    g_autofree char *path = scratch_path("levels/b.level.xml");
    g_autoptr(QpEditorContext) context = context_with(sketch_level("square", "..", ""));
    write_text(library, "<library format='1'><card id='imp'/></library>");

    qp_editor_context_include(context, library);
    qp_editor_context_include(context, library);
    g_assert_nonnull(qp_level_find(qp_editor_context_level(context), &qp_card_type, "imp"));
    qp_editor_context_step_history(context, QP_UNDO);
    g_assert_null(qp_level_find(qp_editor_context_level(context), &qp_card_type, "imp"));
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
    qp_editor_context_step_history(context, QP_REDO);
    g_assert_true(qp_editor_context_save(context, qp_editor_context_document(context), path, NULL));

    g_autofree char *xml = read_text(path);
    assert_contains(xml, "<include href=\"../lib/a.library.xml\"/>");
    g_assert_nonnull(qp_level_find(qp_editor_context_level(context), &qp_card_type, "imp"));
}

static void test_a_sandbox_takes_only_what_its_skill_needs(void)
{
    g_autofree char *sketch = sketch_xml("hex", "..", "");
    g_autofree char *xml = replaced(
        sketch, "<board",
        "<skill id='call'><summon card='imp'/></skill><card id='imp'><knows skill='call'/></card>"
        "<skill id='broken'><grant skill='absent'/></skill><board");
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpLevel) sandbox =
        qp_skill_sandbox_new(level, qp_as_skill(qp_level_find(level, &qp_skill_type, "call")));

    qp_setup_unref(setup_for(sandbox));
    g_assert_nonnull(qp_level_find(sandbox, &qp_card_type, "imp"));
    g_assert_null(qp_level_find(sandbox, &qp_skill_type, "broken"));
}

static void test_every_template_but_an_empty_battlefield_can_be_played(void)
{
    for (guint i = 1; qp_template_at(i) != NULL; i++) {
        const QpTemplate *entry = qp_template_at(i);
        assert_checks(qp_template_new_level(entry, "", entry->grid), "", "");
        assert_checks(qp_template_new_level(entry, "", (QpGrid){QP_GRID_HEX, 7, 7}), "", "");
        assert_checks(qp_template_new_level(entry, "", (QpGrid){QP_GRID_SQUARE, 9, 6}), "", "");
        qp_level_free(qp_template_new_level(entry, "", (QpGrid){QP_GRID_HEX, 1, 1}));
    }
}

static void test_a_pasted_board_keeps_the_levels_own_ground(void)
{
    static const char text[] = "  ####\n###  #\n#+$*.#\n######\nTitle: Nook\n";
    g_autoptr(QpEditorContext) context = context_with(
        picture_level("rules='crates'", "hex", "@$.", "<goal at='2,0'/><solution>R</solution>"));
    g_autofree char *before = level_to_xml(qp_editor_context_level(context));
    g_autoptr(QpLevel) pasted = qp_sokoban_clipboard_to_level(text, NULL);
    g_autoptr(GError) error = NULL;

    qp_sokoban_clipboard_paste(qp_editor_context_begin(context, "Paste"), pasted);
    qp_editor_context_commit(context, false, NULL);
    g_autofree char *copied =
        qp_sokoban_clipboard_from_level(qp_editor_context_level(context), NULL);
    g_assert_cmpstr(copied, ==, text);
    g_assert_cmpuint(qp_level_count(qp_editor_context_level(context), QP_SECTION_DEFINITIONS), ==,
                     2);
    qp_editor_context_step_history(context, QP_UNDO);
    g_autofree char *after = level_to_xml(qp_editor_context_level(context));
    g_assert_cmpstr(after, ==, before);
    g_assert_null(qp_sokoban_clipboard_to_level("hello", &error));
    assert_contains(error->message, "no board");
}

static void test_including_a_library_replaces_copies_of_it(void)
{
    g_autofree char *library = project_path("data/starter.library.xml");
    g_autoptr(QpEditorContext) context =
        context_with(qp_template_new_level(qp_template_at(0), "", qp_template_at(0)->grid));

    qp_editor_context_include(context, library);
    g_assert_cmpuint(qp_level_count(qp_editor_context_level(context), QP_SECTION_DEFINITIONS), ==,
                     0);
    assert_checks(qp_level_copy(qp_editor_context_level(context)), "no-enemy no-units", "");
}

static void test_an_objective_follows_its_units_id(void)
{
    g_autofree char *sketch = sketch_xml("square", "..", "0,0:a:knight");
    g_autofree char *xml = replaced(sketch, "</level>",
                                    "<unit at='1,0' card='dummy' side='b' id='witch'/><objective "
                                    "type='defeat' unit='witch'/></level>");
    g_autoptr(QpEditorContext) context = context_with(level_from_xml(xml));

    qp_editor_context_select(context, (QpCell){1, 0});
    g_assert_false(qp_record_path_set_field(qp_editor_context_begin(context, "Change"),
                                            &(QpRecordPath){QP_SECTION_PIECES, 1, {1}}, "id", NULL,
                                            NULL));
    qp_editor_context_commit(context, false, NULL);
    change_selected(context, "id", "boss");
    g_assert_cmpstr(
        qp_as_objective(qp_level_find(qp_editor_context_level(context), &qp_objective_type, NULL))
            ->unit,
        ==, "boss");
}

static void test_a_skill_is_tried_in_its_own_game(void)
{
    for (const char *const *name = (const char *[]){"first-duel", "coven", NULL}; *name != NULL;
         name++) {
        g_autoptr(QpLevel) level = sample_level(*name);
        QpLevel *sandbox =
            qp_skill_sandbox_new(level, qp_as_skill(qp_level_find(level, &qp_skill_type, "charm")));
        g_assert_cmpstr(qp_as_card(qp_level_find(sandbox, &qp_card_type, "trial:tester"))->casts,
                        ==, "charm");
        assert_checks(sandbox, "", "");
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
    ADD_TEST(a_sandbox_takes_only_what_its_skill_needs);
    ADD_TEST(every_template_but_an_empty_battlefield_can_be_played);
    ADD_TEST(a_pasted_board_keeps_the_levels_own_ground);
    ADD_TEST(including_a_library_replaces_copies_of_it);
    ADD_TEST(an_objective_follows_its_units_id);
    ADD_TEST(a_skill_is_tried_in_its_own_game);
    return g_test_run();
}
