/* What validation reports about level events, objectives and teams. */
#include "analysis/validate.h"
#include "support/levels.h"
#include "support/scenario-parts.h"
#include "support/scenarios.h"
#include "support/suite.h"

static void assert_advice(const char *rows, const char *body, const char *checks, const char *cause)
{
    g_autofree char *xml = scenario_xml("square", rows, body);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GString) names = g_string_new(NULL);

    qp_validate_level(level, (QpValidateOptions){.warns = true}, problems);
    for (guint i = 0; i < problems->listed->len; i++) {
        const QpCheck *check = qp_problems_get(problems, i)->check;
        if (check != &qp_unused_definition_check && check != &qp_no_solution_check)
            g_string_append_printf(names, "%s%s", names->len > 0 ? " " : "", check->name);
    }
    g_autofree char *text = qp_problems_to_text(problems, "", 99);
    assert_contains(text, cause);
    g_assert_cmpstr(names->str, ==, checks);
}

#define SAY "<say text='x'/></event>"

static void test_checks_know_what_events_can_and_cannot_do(void)
{
    assert_advice("...## ..#..", HERO FOE("4,1"), "unreachable-enemy", "never get in range");
    assert_advice("...## ..#..", HERO FOE("4,1") GATE, "", "");
    assert_advice(
        "..#...",
        HERO FOE("5,0") "<zone id='gate' cells='2,0'/><zone id='lever' cells='3,0'/><event id='e' "
                        "on='zone' zone='lever'><set-terrain zone='gate' terrain='grass'/></event>",
        "unreachable-enemy dead-event", "can ever walk to its zone");
    assert_advice("..#.#..",
                  HERO FOE("6,0") "<zone id='g1' cells='2,0'/><zone id='g2' cells='4,0'/><zone "
                                  "id='l1' cells='1,0'/><zone id='l2' cells='3,0'/>"
                                  "<event id='e2' on='zone' zone='l2'><set-terrain zone='g2' "
                                  "terrain='grass'/></event><event id='e1' on='zone' "
                                  "zone='l1'><set-terrain zone='g1' terrain='grass'/></event>",
                  "", "");
    assert_advice("...", HERO FOE("2,0") "<event id='e' on='goal'>" SAY, "dead-event",
                  "the level has no goal");
    assert_advice("...", HERO FOE("2,0") "<event id='e' on='zone'>" SAY, "bad-event",
                  "needs the zone");
    assert_advice("...", HERO FOE("2,0") "<event id='e' on='zone' zone='hal'>" SAY,
                  "missing-reference", "the zone \"hal\"");
    assert_advice("...", HERO FOE("2,0") "<event id='e' on='death' unit='fo'>" SAY,
                  "missing-reference", "did you mean \"foe\"");
    assert_advice("...", HERO FOE("2,0") "<event id='e' on='win'><heal amount='1'/></event>",
                  "bad-event", "can only speak");
    assert_advice("...", HERO FOE("2,0") "<event id='e'/>", "empty-event", "has no effect");
    assert_advice("...#",
                  HERO FOE("2,0") "<zone id='z' cells='1,0..3,0'/><event id='e'><spawn "
                                  "card='dummy' side='b' zone='z' count='2'/></event>",
                  "no-room", "brings 2 units into \"z\", which has room for 1");
    assert_advice(
        "...",
        HERO FOE(
            "2,0") "<objective type='rout'/><objective type='survive' amount='1' active='false'/>",
        "unreachable-objective", "no event can make it so");
    assert_advice("...", HERO FOE("2,0") "<objective type='all'/>", "bad-objective", "needs parts");
    assert_advice("...", HERO "<unit at='2,0' card='dummy' side='b' stance='guard'/>",
                  "missing-reference", "needs a zone as its post");
    assert_advice("...", "<!--ALLIES-->" HERO "<unit at='2,0' card='dummy' side='c'/>", "no-enemy",
                  "no enemy to rout");
    assert_advice("...", HERO "<side id='d' team='a'/><unit at='2,0' card='dummy' side='d'/>",
                  "no-enemy", "no enemy to rout");
}

#define GATE_IN(round)                                                                       \
    "<zone id='g' name='Gate' cells='3,0'/><event id='o' on='round' amount='" round          \
    "'><set-terrain zone='g' terrain='grass'/></event><event id='e' name='Help' on='round' " \
    "amount='3'><spawn card='dummy' side='b' zone='g'/></event>"

static void test_checks_catch_what_is_easy_to_choose_by_mistake(void)
{
    assert_advice("...#", HERO FOE("2,0") GATE_IN("2"), "", "");
    assert_advice("...#", HERO FOE("2,0") GATE_IN("4"), "no-room",
                  "\"Help\" brings 1 unit into \"Gate\"");
    assert_advice(
        "...#",
        HERO
        "<zone id='g' cells='3,0'/><unit at='2,0' card='dummy' side='b' stance='guard' post='g'/>",
        "no-room", "no cell to stand on");
    assert_advice("...", HERO FOE("2,0") "<objective type='protect' unit='hero'/>", "over-at-start",
                  "met from the start");
    assert_advice("...", HERO FOE("2,0") "<objective type='within' amount='5' role='lose'/>",
                  "unsolvable over-at-start", "met from the start");
    assert_advice("...",
                  HERO FOE("2,0") "<side id='d' team='A'/><unit at='1,0' card='dummy' side='d'/>",
                  "lone-team", "has no ally");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(checks_know_what_events_can_and_cannot_do);
    ADD_TEST(checks_catch_what_is_easy_to_choose_by_mistake);
    return g_test_run();
}
