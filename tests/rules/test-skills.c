/* Plays every skill of the starter library, and the clauses that the library does not use. */
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

/*
 * A test on a board of one row. In `pieces`, "2a:poison" is a "fighter" of side a on column 2 that
 * knows poison; an upper-case side makes it a "post". `script` is split at "|", and alternates
 * between actions, separated by ";", and the HP that each column must then show.
 */
typedef struct {
    const char *name, *row, *pieces, *script;
    const char *definitions;
} Scenario;

static const Scenario cases[] = {
    {"overclock", "..........", "0a:overclock 9B",
     "use 0,0 overclock 0,0;move 0,0 8,0;attack 8,0 9,0|. . . . . . . . 10 18"},
    {"blast", "........", "0a:blast 2A 4B 6B 7B", "use 0,0 blast 4,0|10 . 16 . 16 . 16 20"},
    {"last-stand", "...", "0a:berserk 1b:last-stand 2B",
     "attack 0,0 1,0|8 1 20|end;end;attack 0,0 1,0|8 . 20"},
    {"regeneration", "..", "0a:regeneration 1b",
     "attack 0,0 1,0|8 8|end|8 8|end|9 8|end;end;end;end|10 8"},
    {"healer", ".....", "0a:blast 1a:healer 2A 3A 4B",
     "use 0,0 blast 2,0|6 6 16 16 16|end;end|8 6 18 16 16"},
    {"poison", "..", "0a:poison 1B",
     "attack 0,0 1,0|10 18|end|10 18|end|10 17|end;end|10 16|end;end|10 16"},
    {"cure", "...", "0a:cure 1a 2b:poison",
     "attack 1,0 2,0|10 8 8|use 0,0 cure 1,0|10 10 8|end|10 10 8"},
    {"leadership", "......", "0a:leadership 2a 3B 4a 1B",
     "attack 2,0 3,0;attack 4,0 3,0;attack 0,0 1,0|10 18 10 15 10 ."},
    {"enrage", "..", "0a:enrage 1b", "attack 0,0 1,0|8 8|end;end;attack 0,0 1,0|6 4"},
    {"backstab", "....", "0a:backstab 1B 3a",
     "attack 0,0 1,0|10 18 . 10|end;end;move 3,0 2,0;attack 0,0 1,0|10 14 10 ."},
    {"first-strike", "...", "0a:berserk 1b:first-strike 2B", "attack 0,0 1,0|8 . 20"},
    {"double-strike", "..", "0a:double-strike 1b", "attack 0,0 1,0|8 6"},
    {"cleave", "....", "0a:cleave 1B 2B 3B", "attack 0,0 1,0|10 18 19 20"},
    {"armour", "...", "0a 1b:armour 2a:blast", "attack 0,0 1,0|8 9 10|use 2,0 blast 0,0|4 5 6"},
    {"shield", "...", "0a 1b:shield 2a", "attack 0,0 1,0|8 10 10|attack 2,0 1,0|8 8 8"},
    {"lifesteal", "..", "0a:lifesteal 1b", "attack 0,0 1,0|8 8|end;attack 1,0 0,0|7 6"},
    {"thorns", "..", "0a 1B:thorns", "attack 0,0 1,0|9 18"},
    {"flying", ".~..^.", "0a:flying 2B", "move 0,0 3,0;end;end;move 3,0 4,0|. . 20 . 10 ."},
    {"trap", ".^^..", "0a 4B", "move 0,0 3,0|. . . 6 20"},
    {"teleport", ".#....", "0a:teleport 5B", "use 0,0 teleport 4,0;attack 4,0 5,0|. . . . 10 18"},
    {"mind-control", "...", "0a:mind-control 1b 2B",
     "use 0,0 mind-control 1,0;attack 1,0 2,0|10 10 18|end;attack 1,0 0,0|8 8 18"},
    {"seed", "..", "0a:berserk 1B:seed", "attack 0,0 1,0|10 2"},
    {"momentum", "......", "1a:momentum:berserk 0B 2B 5B",
     "attack 1,0 0,0;attack 1,0 2,0|. 10 . . . 20"},

    {"statuses add up", "...", "0a:poison 1B 2a:poison",
     "attack 0,0 1,0;attack 2,0 1,0;end;end;end;end;end;end;end;end;end;end|10 12 10"},
    {"pull", ".....", "0a:own 4B", "use 0,0 own 4,0|10 20 . . .",
     "<skill id='own' range='4'><move way='pull' amount='9'/></skill>"},
    {"pushed onto a trap", "..^.", "0a:own 1B", "use 0,0 own 1,0|10 . . 18",
     "<skill id='own' range='4'><move amount='2'/></skill>"},
    {"a deadly trap ends the walk", ".^...", "0a:frail 3A 4B", "move 0,0 2,0|. . . 20 20",
     "<skill id='frail' on='taking-damage'><modify stat='damage' amount='99'/></skill>"},
    {"a rescue beside its token", "...", "0a:berserk 1b:seed:last-stand", "attack 0,0 1,0|10 2 1"},
    {"before and after acting", "..", "0a:own:after 1B", "attack 0,0 1,0|7 17",
     "<skill id='own' on='before-acting'><modify stat='attack' amount='1'/></skill>"
     "<skill id='after' on='after-acting'><damage percent='100' of='attack'/></skill>"},
    {"targeted", "...", "0a 1B:own 2a:stun", "attack 0,0 1,0;use 2,0 stun 1,0|7 18 7",
     "<skill id='own' on='targeted'><damage amount='3' target='other'/></skill>"},
    {"expiry", "..", "0a:own 1B", "use 0,0 own 1,0;end;end|10 20|end;end|10 15",
     "<skill id='own' range='1'><grant skill='bomb' turns='2'/></skill><skill id='bomb' "
     "on='expiry'><damage amount='5'/></skill>"},
    {"conditions on each target", "....", "0a:own 1B 2b 3b:flying", "use 0,0 own 0,0|10 10 10 5",
     "<skill id='own' area='3' affects='enemies'><damage percent='50' of='hp' whose='target'><any>"
     "<compare stat='hp' is='more' amount='10' whose='target'/><all><has-tag tag='flying' "
     "whose='target'/>"
     "<chance percent='100'/></all></any></damage></skill>"},
    {"percentages round toward zero", "..", "0a:own 1B", "use 0,0 own 1,0|10 16",
     "<skill id='own' range='1'><damage amount='5' percent='-99' of='attack'/></skill>"},
    {"refreshing reloads", "..", "0a:own:again 1B",
     "use 0,0 own 1,0;use 0,0 again 0,0;use 0,0 own 1,0|10 18",
     "<skill id='own' range='1' reload='9' quick='true'><damage amount='1'/></skill>"
     "<skill id='again' quick='true'><refresh what='reloads'/></skill>"},
    {"no skill reacts to what it caused", "..", "0a:own 1b:own", "attack 0,0 1,0|6 6",
     "<skill id='own' on='took-damage'><damage amount='1' target='other'/></skill>"},
};

static TestMatch start_row(const char *row, const char *pieces, const char *definitions,
                           guint32 seed)
{
    g_autoptr(GString) body = g_string_new(definitions);
    g_auto(GStrv) units = g_strsplit(pieces, " ", -1);

    g_string_append(body,
                    "<skill id='berserk' on='always'><modify stat='attack' amount='50'/></skill>");
    for (char **unit = units; *unit != NULL; unit++) {
        g_auto(GStrv) parts = g_strsplit(*unit, ":", -1);
        g_string_append_printf(body, "<unit at='%c,0' side='%c' card='%s'>", parts[0][0],
                               g_ascii_tolower(parts[0][1]),
                               g_ascii_isupper(parts[0][1]) ? "post" : "fighter");
        for (char **skill = parts + 1; *skill != NULL; skill++)
            g_string_append_printf(body, "<knows skill='%s'/>", *skill);
        g_string_append(body, "</unit>");
    }
    return test_match_on(starter_level("", "square", row, body->str), seed);
}

static void run_case(gconstpointer data)
{
    const Scenario *skill_case = data;
    g_auto(TestMatch) match =
        start_row(skill_case->row, skill_case->pieces, skill_case->definitions, 0);
    g_auto(GStrv) steps = g_strsplit(skill_case->script, "|", -1);

    for (char **step = steps; *step != NULL; step += 2) {
        g_autoptr(GString) shown = g_string_new(NULL);
        play_actions(match.state, g_strdelimit(step[0], ";", '\n'));
        for (int x = 0; x < match.setup->grid.width; x++) {
            if (hp_at(match, x, 0) >= 0)
                g_string_append_printf(shown, " %d", hp_at(match, x, 0));
            else
                g_string_append(shown, " .");
        }
        g_assert_cmpstr(shown->str + 1, ==, step[1]);
    }
}

static void test_costs_reloads_and_durations(void)
{
    g_auto(TestMatch) match = start_row("......", "0a:overclock:blast:armour 5B", NULL, 0);
    assert_refused(match, "use 0,0 cure 0,0", "fighter does not know Cure");
    assert_refused(match, "use 0,0 armour 0,0", "works by itself");
    assert_refused(match, "use 0,0 blast 5,0", "distance 5, but the range of Blast is 4");
    assert_refused(match, "use 0,0 blsat 4,0", "did you mean \"blast\"?");
    play_actions(match.state, "use 0,0 overclock 0,0\nuse 0,0 blast 4,0\nend\nend");
    g_assert_cmpint(stat_at(match, 0, 0, QP_STAT_SPEED), ==, 16);
    g_assert_cmpint(stat_at(match, 0, 0, QP_STAT_MP), ==, 5);
    assert_refused(match, "use 0,0 blast 4,0", "Blast is reloading (1/2)");
    play_actions(match.state, "end\nend");
    g_assert_cmpint(stat_at(match, 0, 0, QP_STAT_SPEED), ==, 6);
    assert_refused(match, "use 0,0 overclock 0,0", "(2/3)");
    play_actions(match.state, "use 0,0 blast 4,0\nend\nend\nend\nend");
    assert_refused(match, "use 0,0 blast 4,0", "needs 3 MP, but fighter has 2");
}

static void test_slow_and_stun(void)
{
    g_auto(TestMatch) match = start_row(".....", "0a:slow 1a:stun 2b 3a", NULL, 0);
    assert_refused(match, "use 1,0 stun 0,0", "does not affect");
    play_actions(match.state, "use 0,0 slow 2,0\nuse 1,0 stun 2,0\nattack 3,0 2,0\nend");
    g_assert_cmpint(stat_at(match, 2, 0, QP_STAT_SPEED), ==, 3);
    g_assert_cmpint(stat_at(match, 1, 0, QP_STAT_SPEED), ==, 6);
    g_assert_cmpint(hp_at(match, 3, 0), ==, 10);
    assert_refused(match, "attack 2,0 1,0", "stunned");
    play_actions(match.state, "end\nend\nattack 2,0 1,0");
}

static void test_taunt_and_momentum_limit_what_is_legal(void)
{
    g_auto(TestMatch) match = start_row("......", "1a:momentum:berserk 0B 2B:taunt 5B", NULL, 0);
    assert_refused(match, "attack 1,0 0,0", "post at 2,0 taunts");
    play_actions(match.state, "attack 1,0 2,0\nattack 1,0 0,0");
    assert_refused(match, "move 1,0 2,0", "already acted");
}

static void test_first_strike_can_prevent_the_blow(void)
{
    g_auto(TestMatch) match = start_row("...", "0a 1b:first-strike:berserk 2A", NULL, 0);
    play_actions(match.state, "attack 0,0 1,0");
    g_assert_cmpint(hp_at(match, 0, 0), ==, -1);
    g_assert_cmpint(hp_at(match, 1, 0), ==, 10);
}

/* A roll is the generator's next number modulo 100, and succeeds below the chance. */
static void test_heavy_blow_and_critical_follow_the_generator(void)
{
    for (guint32 seed = 0; seed < 24; seed++) {
        guint64 roll = qp_random_next(&(QpRandom){seed}) % 100;
        g_auto(TestMatch) blow = start_row("......", "0a:heavy-blow 4B", NULL, seed);
        g_auto(TestMatch) critical = start_row("..", "0a:critical 1B", NULL, seed);

        play_actions(blow.state, "use 0,0 heavy-blow 4,0");
        play_actions(critical.state, "attack 0,0 1,0");
        g_assert_cmpint(hp_at(blow, 5, 0), ==, 17);
        g_assert_cmpint(stat_at(blow, 5, 0, QP_STAT_STUN), ==, roll < 50);
        g_assert_cmpint(hp_at(critical, 1, 0), ==, roll < 25 ? 16 : 18);
    }
}

static void test_a_runaway_chain_is_rolled_back_and_named(void)
{
    g_autofree char *wide = g_strnfill(60, '.');
    g_auto(TestMatch) deep =
        start_row(wide, "0a:grow 1B",
                  "<card id='vine'><knows skill='spread'/></card><skill "
                  "id='grow' range='9'><summon card='vine'/></skill>"
                  "<skill id='spread' on='placed'><summon card='vine'/></skill>",
                  0);
    g_auto(TestMatch) broad =
        start_row("........", "0a:spark 1B:echo 2B:echo 3B:echo 4B:echo 5B:echo 6B:echo 7B:echo",
                  "<skill id='spark' range='1'><damage amount='1'/></skill>"
                  "<skill id='echo' on='took-damage' area='9' affects='allies'><heal "
                  "amount='9'/><damage amount='1'/></skill>",
                  0);

    assert_refused(broad, "use 0,0 spark 1,0", "limit of 1,000 effects: spark → echo → echo");
    play_actions(broad.state, "end");
    assert_refused(deep, "use 0,0 grow 2,0", "limit of 32 steps: grow → spread → spread");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strdelimit(g_strconcat("/case/", cases[i].name, NULL), " ", '_');
        g_test_add_data_func(path, &cases[i], run_case);
    }
    ADD_TEST(costs_reloads_and_durations);
    ADD_TEST(slow_and_stun);
    ADD_TEST(taunt_and_momentum_limit_what_is_legal);
    ADD_TEST(first_strike_can_prevent_the_blow);
    ADD_TEST(heavy_blow_and_critical_follow_the_generator);
    ADD_TEST(a_runaway_chain_is_rolled_back_and_named);
    return g_test_run();
}
