/*
 * A fifth game, pegs/, is built in beside the four. It must be edited, played, validated and solved
 * with no change to shared code. QIPAN names a `qipan` that has it too.
 */
#include "document/template.h"
#include "games/pegs/pegs.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

/* The pegs at 0,0 1,0 and 3,0. The only wins are 0,0 to 2,0, and then either peg over the other. */
#define THREE_PEGS "<peg at='0,0'/><peg at='1,0'/><peg at='3,0'/>"

static void put_level(const char *name, const char *contents)
{
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='pegs' title='Three'><terrain id='planks'/>\n"
        "<board><legend symbol='.' terrain='planks'/><row>.....</row></board>\n%s</level>",
        contents);
    put(name, xml);
}

static void assert_prints(const char *arguments, const char *input, int status, const char *part)
{
    g_auto(Run) run = qipan(arguments, input);
    g_autofree char *all = g_strconcat(run.out, run.err, NULL);

    assert_contains(all, part);
    g_assert_cmpint(run.status, ==, status);
}

static const QpTemplate *find_template(const char *name)
{
    guint position = 0;

    while (!g_str_equal(qp_template_at(position)->name, name))
        position++;
    return qp_template_at(position);
}

static void test_it_is_edited_saved_and_reopened(void)
{
    const QpTemplate *template = find_template("Pegs");
    g_autoptr(QpEditorContext) context =
        context_with(qp_template_new_level(template, "Mine", template->grid));
    g_autoptr(GPtrArray) palette = qp_record_array_new();
    g_autofree char *path = scratch_path("mine.level.xml");

    qp_list_placeable(qp_editor_context_level(context), NULL, palette);
    g_assert_cmpuint(palette->len, ==, 1);
    qp_editor_context_choose_prototype(context, palette->pdata[0]);
    stroke(context, (QpCell){3, 0}, (QpCell){3, 0});
    stroke(context, (QpCell){4, 2}, (QpCell){4, 2});
    qp_editor_context_step_history_by(context, -1);
    qp_editor_context_rotate_flip(context, QP_FLIP_TOP_BOTTOM);
    g_assert_true(qp_editor_context_save(context, qp_editor_context_document(context), path, NULL));

    g_autofree char *saved = get("mine.level.xml");
    assert_contains(
        saved, "</board>\n  <peg at=\"0,2\"/>\n  <peg at=\"1,2\"/>\n  <peg at=\"3,2\"/>\n</level>");
    assert_prints("format --check mine.level.xml", NULL, 0, "");
    assert_prints("solve mine.level.xml", NULL, 0, "jump 0,2 2,2\n");
}

static void test_it_is_validated(void)
{
    put_level("good.xml", THREE_PEGS "<solution>jump 0,0 2,0\njump 2,0 4,0</solution>");
    assert_prints("validate --strict good.xml", NULL, 0, "1 solution: 0 errors, 0 warnings");
    put_level("wrong.xml", THREE_PEGS "<solution>jump 1,0 3,0</solution>");
    assert_prints("validate wrong.xml", NULL, 1, "into a free cell [illegal-action]");
    put_level("one.xml", "<peg at='0,0'/>");
    assert_prints("validate one.xml", NULL, 1, "at least two pegs [peg-count]");
    put_level("apart.xml", "<peg at='0,0'/><peg at='4,0'/>");
    assert_prints("validate apart.xml", NULL, 1, "[unsolvable]");
    put_level("mixed.xml", THREE_PEGS "<crate at='4,0'/>");
    assert_prints("validate mixed.xml", NULL, 1, "the pegs rules have no <crate> [wrong-game]");
}

static void test_it_is_solved_and_packed(void)
{
    put_level("a.xml", THREE_PEGS);
    assert_prints("solve --write --json a.xml", NULL, 0, "\"result\":\"solved\"");
    assert_prints("validate --strict a.xml", NULL, 0, "1 solution: 0 errors");
    assert_prints("new pegs mine", NULL, 0, "");
    assert_prints("solve --write mine", NULL, 0, "jump 0,0 2,0");
    assert_prints("pack mine -o mine.qipan", NULL, 0, "0 errors");
    assert_prints("play mine.qipan --actions -", "jump 0,0 2,0", 0, "Won");
}

static void test_it_is_played_on_the_command_line(void)
{
    put_level("a.xml", THREE_PEGS);
    assert_prints("play a.xml", NULL, 0, "0  o o . o .\n\no peg\nPegs 3\n");
    assert_prints("play a.xml --json --actions -", "jump 0,0 2,0", 0, "\"pegs\":[\"2,0\",\"3,0\"]");
}

static void test_it_is_played_by_clicks_and_hints(void)
{
    put_level("a.xml", THREE_PEGS);
    hold_jobs();

    g_autofree char *xml = get("a.xml");
    g_autoptr(User) user = start_level(level_from_xml(xml));
    assert_text_has(user, "play", "Leave one peg.");
    click_cell(user, (QpCell){0, 0}, 0);
    click_cell(user, (QpCell){2, 0}, 0);
    g_assert_cmpint(pegs_count(state_of(user)), ==, 2);
    press(user, "undo_button");
    g_assert_cmpint(pegs_count(state_of(user)), ==, 3);
    press(user, "hint_button");
    assert_text_has(user, "play", "Jump from 0,0 to 2,0.");
    press(user, "hint_button");
    click_cell(user, (QpCell){3, 0}, 0);
    click_cell(user, (QpCell){1, 0}, 0);
    g_assert_cmpint(state_of(user)->status, ==, QP_STATUS_WON);
    assert_text_has(user, "play", "in 2 jumps");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(it_is_edited_saved_and_reopened);
    ADD_TEST(it_is_validated);
    ADD_TEST(it_is_solved_and_packed);
    ADD_TEST(it_is_played_on_the_command_line);
    ADD_TEST(it_is_played_by_clicks_and_hints);
    return g_test_run();
}
