/*
 * Runs thousands of random commands of every kind in every game type, and checks that undo reverses
 * them all.
 */
#include "document/template.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/suite.h"
#include "tools/generator.h"

enum {
    COMMANDS = 2500,
};

static int below(GRand *random, int bound)
{
    return g_rand_int_range(random, 0, bound);
}

static QpCell random_cell(GRand *random)
{
    int x = below(random, 14) - 2;
    return (QpCell){x, below(random, 14) - 2};
}

static const QpRecord *any_of(QpEditorContext *context, const QpRecordType *type, GRand *random)
{
    int count = qp_index_count(qp_editor_context_index(context), type);
    return count > 0 ? qp_index_record(qp_editor_context_index(context), type, below(random, count))
                     : NULL;
}

static void draw(QpEditorContext *context, GRand *random)
{
    const QpRecord *terrain = any_of(context, &qp_terrain_type, random);
    QpToolOptions options = {1 + below(random, 4), .density = 50};
    int n_tools = 0;

    while (qp_tools[n_tools] != NULL)
        n_tools++;
    options.is_hollow = g_rand_boolean(random);
    options.symmetry = (QpSymmetry)below(random, 4);
    qp_editor_context_set_tool_options(context, options);
    if (terrain != NULL)
        qp_editor_context_choose_terrain(context, qp_record_id(terrain));
    if (below(random, 4) == 0) {
        QpHeightBrush heights = {true, (QpHeightEdit)below(random, QP_HEIGHT_SET + 1)};
        heights.height = below(random, 10);
        qp_editor_context_choose_heights(context, heights);
    }
    qp_editor_context_set_tool(context, qp_tools[below(random, n_tools)]->id);

    QpCell start = random_cell(random);
    qp_editor_context_press(context, start, (QpCombine)below(random, 3));
    for (int i = below(random, 3); i > 0; i--)
        qp_editor_context_drag(context, random_cell(random));
    if (below(random, 10) == 0)
        qp_editor_context_cancel_stroke(context);
    qp_editor_context_release(context);
}

static void generate(QpEditorContext *context, GRand *random)
{
    g_autoptr(GArray) mix = qp_terrain_mix_new();
    QpGeneratorOptions generator_options = {g_rand_int(random), mix, .connects = true};

    generator_options.grain = 1 + below(random, 4);
    for (int i = 0; i < 3 && qp_index_count(qp_editor_context_index(context), &qp_terrain_type) > 0;
         i++)
        qp_terrain_mix_set_weight(mix, qp_record_id(any_of(context, &qp_terrain_type, random)), 1);
    qp_generate_terrain(qp_editor_context_begin(context, "Generate"),
                        qp_editor_context_selected_area(context), generator_options, NULL);
    qp_editor_context_commit(context, false, NULL);
}

static void change_definition(QpEditorContext *context, GRand *random)
{
    const QpRecordType *types[] = {&qp_terrain_type, &qp_card_type, &qp_skill_type, &qp_shape_type,
                                   &qp_deck_type,    &qp_zone_type, &qp_side_type};
    const QpRecordType *type = types[below(random, G_N_ELEMENTS(types))];
    const QpRecord *record = any_of(context, type, random);
    g_autofree char *name = g_strdup_printf("名%d", below(random, 50));
    int choice = below(random, 4);
    QpRecordPath path;

    if (record != NULL && choice == 0 && qp_section_of(type) == QP_SECTION_DEFINITIONS) {
        qp_editor_context_rename_definition(context, record, name, name, NULL);
        return;
    }

    QpLevel *level = qp_editor_context_begin(context, "Change");
    if (record == NULL || choice == 1)
        qp_record_path_add(level, NULL, type, record, name, NULL);
    else if (qp_record_path_find(level, record, &path) && choice == 2)
        qp_record_path_remove(level, &path);
    else
        qp_record_path_set_field(level, &path, "name", name, NULL);
    qp_editor_context_commit(context, choice == 3, NULL);
}

static void change_board(QpEditorContext *context, GRand *random)
{
    QpCell size = random_cell(random);
    int anchor = below(random, 9);

    qp_editor_context_resize(context,
                             (QpGrid){(QpGridKind)below(random, 2), size.x + 3, size.y + 3},
                             (QpAnchor){anchor % 3, anchor / 3});
}

static void run_command(QpEditorContext *context, GRand *random)
{
    g_autoptr(QpLevel) fragment = NULL;
    QpCell step = random_cell(random);

    switch (below(random, 20)) {
    case 0:
        change_board(context, random);
        break;
    case 1:
        qp_editor_context_rotate_flip(context, (QpRotateFlip)below(random, 4));
        break;
    case 2:
        qp_editor_context_nudge(context, step.x % 2, step.y % 2);
        break;
    case 3:
        fragment = qp_editor_context_copy(context);
        qp_editor_context_remove_selected(context);
        qp_editor_context_choose_stamp(context, fragment);
        break;
    case 4:
        qp_editor_context_crop(context);
        break;
    case 5:
        generate(context, random);
        break;
    case 6:
        change_definition(context, random);
        break;
    case 7:
        qp_editor_context_step_history_by(context, below(random, 5) - 2);
        break;
    case 8:
        qp_editor_context_deselect(context);
        break;
    default:
        draw(context, random);
    }
}

static void assert_reopens_unchanged(const char *xml)
{
    g_autoptr(QpLevel) reopened = level_from_xml(xml);
    g_autofree char *again = level_to_xml(reopened);
    g_assert_cmpstr(again, ==, xml);
}

static void churn(QpLevel *level, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(QpEditorContext) context = context_with(level);
    g_autofree char *before = level_to_xml(level);
    guint n_done = 0;

    g_random_set_seed(seed);
    for (int i = 1; i <= COMMANDS; i++) {
        run_command(context, random);
        g_autofree char *xml = i % 50 == 0 ? level_to_xml(qp_editor_context_level(context)) : NULL;
        if (xml != NULL)
            assert_reopens_unchanged(xml);
    }

    g_autofree char *after = level_to_xml(qp_editor_context_level(context));
    g_ptr_array_unref(qp_workspace_history(qp_editor_context_workspace(context),
                                           qp_editor_context_document(context), &n_done));
    g_assert_cmpuint(n_done, >, COMMANDS / 5);
    qp_editor_context_step_history_by(context, -(int)n_done);
    g_autofree char *undone = level_to_xml(qp_editor_context_level(context));
    g_assert_cmpstr(undone, ==, before);
    g_assert_false(qp_document_is_modified(qp_editor_context_document(context)));
    qp_editor_context_step_history_by(context, (int)n_done);
    g_autofree char *redone = level_to_xml(qp_editor_context_level(context));
    g_assert_cmpstr(redone, ==, after);
}

static void test_every_template_undoes_to_the_same_bytes(void)
{
    for (guint i = 0; qp_template_at(i) != NULL; i++)
        churn(qp_template_new_level(qp_template_at(i), "", qp_template_at(i)->grid), i);
}

static void test_comments_and_foreign_xml_come_back_too(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1.level.xml");
    g_autofree char *xml = read_text(path);

    assert_contains(xml, "<!--");
    churn(level_from_xml(xml), 99);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_template_undoes_to_the_same_bytes);
    ADD_TEST(comments_and_foreign_xml_come_back_too);
    return g_test_run();
}
