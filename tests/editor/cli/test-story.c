/* What `qipan` prints about a level with events and awards. */
#include "support/levels.h"
#include "support/program.h"
#include "support/scenario-parts.h"
#include "support/scenarios.h"
#include "support/suite.h"

static void test_play_tells_the_story_and_solve_finds_the_plate(void)
{
    g_autofree char *xml = scenario_xml(
        "square", "...#. ..#..",
        HERO FOE("4,0") GATE
        "<event id='hi'><say unit='hero' text='Hello'/></event><award card='archer' count='2'/>");
    put("a.xml", xml);

    g_auto(Run) solved = qipan("solve a.xml", "");
    g_auto(Run) json = qipan("play a.xml --json --actions -", solved.out);
    g_auto(Run) text = qipan("play a.xml --actions -", "push 0,0 1,0");
    assert_contains(json.out, "\"status\":\"won\"");
    assert_contains(json.out, "\"events\":[\"hi\",\"plate\"],\"dialogue\":[{\"speaker\":\"knight\","
                              "\"text\":\"Hello\"}],\"awards\":[\"archer\",\"archer\"]");
    assert_contains(text.out, "1  . . . . .\n");
    assert_contains(text.out, "Event: hi\n  knight: Hello\nEvent: plate\n");
}

static void test_the_frozen_scenario_opens_whole_and_replays(void)
{
    g_autofree char *folder = project_path("tests/fixtures/format-1-scenario");
    g_autofree char *validate = g_strdup_printf("validate '%s'", folder);
    g_autofree char *format = g_strdup_printf("format --check '%s'", folder);
    g_auto(Run) checked = qipan(validate, "");
    g_auto(Run) formatted = qipan(format, "");

    assert_contains(checked.out, "1 level and 1 solution: 0 errors");
    g_assert_cmpint(formatted.status, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(play_tells_the_story_and_solve_finds_the_plate);
    ADD_TEST(the_frozen_scenario_opens_whole_and_replays);
    return g_test_run();
}
