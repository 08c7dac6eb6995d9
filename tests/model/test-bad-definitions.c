/* Errors in skills, cards, decks and zones keep a level from starting. */
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"

#define DUEL \
    "<unit at='0,0' card='fighter' side='a'/><unit at='4,0' card='fighter' side='b' id='boss'/>"

static void assert_reported(const char *body, const char *check, const char *cause)
{
    g_autofree char *whole = g_strconcat(DUEL, body, NULL);
    g_autoptr(QpLevel) level = starter_level("", "square", ".....", whole);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_assert_null(qp_setup_new(level, problems));
    g_assert_cmpuint(problems->errors, ==, 1);
    g_assert_cmpstr(qp_problems_get(problems, 0)->check->name, ==, check);
    assert_contains(qp_problems_get(problems, 0)->message, cause);
}

static void test_invalid_definitions_are_reported(void)
{
    assert_reported(
        "<skill id='s'><damage amount='1'><any><chance percent='101'/></any></damage></skill>",
        "value-range", "from 0 to 100");
    assert_reported("<skill id='s'><grant skill='poisonned'/></skill>", "missing-reference",
                    "<grant> in \"s\" names");
    assert_reported("<skill id='s' on='always'><heal amount='1'/></skill>", "bad-skill",
                    "can only modify");
    assert_reported("<skill id='s'><modify stat='damage'/></skill>", "bad-skill",
                    "only on dealing-damage");
    assert_reported("<skill id='s'><modify stat='distance'/></skill>", "bad-skill", "not modified");
    assert_reported("<skill id='s'><summon card='mend'/></skill>", "bad-card", "action card");
    assert_reported("<skill id='s'><any/></skill>", "bad-skill", "needs a condition");
    assert_reported("<card id='c' casts='armour'/>", "bad-card", "not an active skill");
    assert_reported("<unit at='1,0' card='mend' side='a'/>", "bad-card", "action card");
    assert_reported("<unit at='1,0' card='post' side='a' id='boss'/>", "duplicate-id", "boss");
    assert_reported("<objective type='reach'/>", "bad-objective", "needs the zone");
    assert_reported("<zone id='z' cells='3,0..5,0'/>", "off-board", "5,0");
    assert_reported("<deck id='d'><entry ref='post' count='1000'/><entry ref='post'/></deck>",
                    "value-range", "1000 cards");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(invalid_definitions_are_reported);
    return g_test_run();
}
