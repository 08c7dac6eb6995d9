/* Events, combined objectives and teams, and what the checks say of them. */
#include "analysis/validate.h"
#include "games/tactics/rules/danger.h"
#include "rules/history.h"
#include "rules/story.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/scenarios.h"
#include "support/suite.h"

#define HERO "<unit at='0,0' card='knight' side='a' id='hero'/>"
#define FOE(at) "<unit at='" at "' card='dummy' side='b' id='foe'/>"
#define GATE                                                                           \
    "<crate at='1,0'/><goal at='2,0'/><zone id='gate' cells='2,1'/><event id='plate' " \
    "on='goal'><set-terrain zone='gate' terrain='grass'/></event>"

static int hp_of(const QpState *state, int unit)
{
    return qp_unit_state(state, unit)->stats[QP_STAT_HP];
}

static void test_each_trigger_fires_at_its_moment_and_as_often_as_it_may(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "......",
        HERO FOE("4,0") "<unit at='5,0' card='dummy' side='b'/><zone id='z' cells='1,0..2,0'/>"
                        "<event id='s'><say text='start'/></event>"
                        "<event id='z' on='zone' zone='z' times='0'><say text='zone'/></event>"
                        "<event id='r' on='round' amount='2' times='2' reload='2'><say "
                        "text='round'/></event>"
                        "<event id='n' on='action' amount='2'><say text='second'/></event>"
                        "<event id='d' on='death' unit='foe'><say text='death'/></event>"
                        "<event id='w' on='win'><say text='won'/></event><event id='l' "
                        "on='loss'><say text='lost'/></event>");

    assert_says(scenario.state, "", "start|");
    assert_says(scenario.state, "move 0,0 3,0", "zone|");
    assert_says(scenario.state, "attack 3,0 4,0", "second|death|");
    assert_says(scenario.state, "end\nend", "round|");
    assert_says(scenario.state, "move 3,0 2,0\nend\nend", "zone|");
    assert_says(scenario.state, "move 2,0 1,0\nend\nend", "round|");
    assert_says(scenario.state, "end\nend\nend\nend\nmove 1,0 4,0\nattack 4,0 5,0", "won|");
}

static void test_a_condition_holds_an_event_back_until_it_is_true(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "hex", "...",
        HERO
        "<unit at='1,0' card='dummy' side='b' id='boss' hp='9'/>"
        "<event id='rage' on='action' unit='boss'><compare stat='hp' is='less' percent='50' "
        "of='max-hp'/>"
        "<say unit='boss' text='Enough'/><heal amount='2'/><damage amount='1' side='a'/></event>");

    assert_says(scenario.state, "attack 0,0 1,0\nend\nend", "");
    assert_says(scenario.state, "attack 0,0 1,0", "Enough|");
    g_assert_cmpint(hp_of(scenario.state, 1), ==, 5);
    g_assert_cmpint(hp_of(scenario.state, 0), ==, 4);
}

static void test_a_plate_opens_a_gate_and_undo_shuts_it(void)
{
    g_auto(Scenario) scenario = scenario_begin("square", "...# ..#.", HERO FOE("3,1") GATE);
    g_autoptr(QpHistory) history = qp_history_new(scenario.setup, 0);
    g_autoptr(QpLevel) ground = qp_level_copy(scenario.setup->level);
    QpCell gate = {2, 1};

    g_assert_false(qp_state_is_free(qp_history_state(history), gate));
    g_assert_true(
        qp_history_apply(history, (QpAction){QP_TACTICS_PUSH, {0, 0}, {1, 0}}, NULL, NULL));
    g_assert_true(qp_state_is_free(qp_history_state(history), gate));
    g_assert_true(qp_state_copy_terrain_to_level(qp_history_state(history), ground));
    g_assert_true(qp_level_terrain_at(ground, gate)->passable);
    qp_history_undo(history);
    g_assert_false(qp_state_is_free(qp_history_state(history), gate));
    g_assert_true(qp_state_copy_terrain_to_level(qp_history_state(history), ground));
    g_assert_false(qp_level_terrain_at(ground, gate)->passable);
}

static void test_a_closing_wall_pushes_a_piece_aside_or_spares_its_cell(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...###.",
        HERO FOE("6,0") "<zone id='z' cells='0,0 1,0 6,0'/><event id='e'><set-terrain "
                        "zone='z' terrain='rock'/></event>");

    g_assert_cmpint(scenario.state->pieces[0].at.x, ==, 2);
    g_assert_cmpint(qp_state_step_cost(scenario.state, (QpCell){0, 0}), ==, 0);
    g_assert_cmpint(scenario.state->pieces[1].at.x, ==, 6);
    g_assert_cmpint(qp_state_step_cost(scenario.state, (QpCell){6, 0}), ==, 1);
}

static void test_reinforcements_fill_their_zone_then_its_surroundings(void)
{
    g_auto(Scenario) scenario =
        scenario_begin("square", "...#..#",
                       HERO "<objective type='survive' amount='3'/><zone id='z' cells='4,0'/>"
                            "<event id='e' on='round' amount='2'><spawn card='dummy' side='b' "
                            "zone='z' count='5' stance='hold'/></event>");

    play_actions(scenario.state, "end");
    g_assert_cmpint(scenario.state->round, ==, 2);
    g_assert_cmpint(scenario.state->n_pieces, ==, 4);
    g_assert_cmpint(scenario.state->pieces[1].at.x * 100 + scenario.state->pieces[2].at.x * 10 +
                        scenario.state->pieces[3].at.x,
                    ==, 452);
    g_assert_cmpint(qp_tactics_unit(scenario.state, 3)->stance, ==, QP_STANCE_HOLD);
    play_actions(scenario.state, "end");
    g_assert_cmpint(scenario.state->turn, ==, 1);
}

static void test_events_that_set_each_other_off_end_and_come_before_the_ending(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "....",
        HERO FOE("1,0") "<zone id='z' cells='3,0'/>"
                        "<event id='kill' on='zone' zone='z' side='b' times='0'><damage "
                        "amount='9'/><say text='k'/></event>"
                        "<event id='again' on='death' side='b' times='0'><spawn card='dummy' "
                        "side='b' zone='z' count='2'/><say text='a'/></event>");

    assert_says(scenario.state, "attack 0,0 1,0", "a|k|");
    g_assert_cmpint(scenario.state->status, ==, QP_STATUS_PLAYING);
}

static void test_an_event_changes_the_objective_and_brings_a_unit_over(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "....",
        HERO FOE("3,0") "<zone id='near' cells='2,0'/><zone id='home' cells='1,0'/>"
                        "<objective type='rout' id='fight'/><objective type='reach' zone='home' "
                        "unit='foe' id='lead' active='false'/>"
                        "<event id='e' on='zone' zone='near'><set-objective objective='fight' "
                        "active='false'/><set-objective objective='lead'/>"
                        "<convert joins='a' unit='foe'/><modify stat='speed' amount='3' "
                        "unit='foe'/></event>");

    play_actions(scenario.state, "move 0,0 2,0");
    g_assert_cmpint(scenario.state->status, ==, QP_STATUS_PLAYING);
    play_actions(scenario.state, "move 3,0 1,0");
    g_assert_cmpint(scenario.state->status, ==, QP_STATUS_WON);
}

static void assert_ends(const char *body, const char *actions, QpStatus status, int winner)
{
    g_auto(Scenario) scenario = scenario_begin("square", ".... ....", body);

    play_actions(scenario.state, actions);
    g_assert_cmpint(scenario.state->status, ==, status);
    g_assert_cmpint(scenario.state->winner, ==, winner);
}

#define PARTY                                                                              \
    HERO "<unit at='0,1' card='dummy' side='a' id='healer'/><unit at='1,1' card='knight' " \
         "side='b' id='foe' hp='3'/><zone id='z' cells='3,0'/>"

static void test_objectives_combine_and_wins_come_before_losses(void)
{
    const char *both = PARTY "<objective type='all'><part type='reach' zone='z'/><part "
                             "type='protect' unit='healer'/></objective>";
    const char *visit = PARTY
        "<objective type='all'><part type='reach' zone='z' once='true'/><part type='any'><part "
        "type='defeat' unit='foe'/><part type='survive' amount='9'/></part></objective>";
    const char *either = PARTY "<objective type='rout'/><objective type='all'><part type='reach' "
                               "zone='z'/><part type='protect' unit='healer'/></objective>";
    const char *hurry = PARTY
        "<objective type='all'><part type='rout'/><part type='within' amount='2'/></objective>";
    const char *doomed = PARTY "<objective type='defeat' unit='healer' role='lose'/>";
    const char *tie =
        PARTY "<objective type='reach' zone='z' role='lose'/><objective type='reach' zone='z'/>";

    assert_ends(both, "move 0,0 3,0", QP_STATUS_WON, 0);
    assert_ends(both, "end\nattack 1,1 0,1", QP_STATUS_LOST, 1);
    assert_ends(either, "end\nattack 1,1 0,1", QP_STATUS_PLAYING, -1);
    assert_ends(hurry, "end\nend", QP_STATUS_PLAYING, -1);
    assert_ends(hurry, "end\nend\nend\nend", QP_STATUS_LOST, 1);
    assert_ends(visit, "move 0,0 1,0\nattack 1,0 1,1", QP_STATUS_PLAYING, -1);
    assert_ends(visit, "move 0,0 3,0\nend\nend\nmove 3,0 1,0\nattack 1,0 1,1", QP_STATUS_WON, 0);
    assert_ends(doomed, "end\nattack 1,1 0,1", QP_STATUS_LOST, 1);
    assert_ends(doomed, "move 0,0 1,0\nattack 1,0 1,1", QP_STATUS_WON, 0);
    assert_ends(tie, "move 0,0 3,0", QP_STATUS_WON, 0);
    assert_ends(PARTY "<unit at='3,1' card='knight' side='b'/><objective type='defeat' unit='foe' "
                      "side='b' role='lose'/>",
                "move 0,0 1,0\nattack 1,0 1,1", QP_STATUS_WON, 0);
}

static void test_a_team_is_allied_and_wins_together(void)
{
    const char *body =
        "<!--ALLIES--><unit at='0,0' card='dummy' side='a' speed='2'/><unit at='1,0' card='knight' "
        "side='c'/><unit at='0,1' card='knight' side='b' hp='3'/>";
    g_auto(Scenario) scenario = scenario_begin("square", ".... ....", body);
    g_autofree char *refusal =
        try_actions(scenario.state, "move 0,0 2,0\nend\nend\nattack 1,0 2,0");

    assert_contains(refusal, "is not an enemy");
    assert_ends(body, "end\nend\nmove 1,0 1,1\nattack 1,1 0,1", QP_STATUS_WON, 0);
    assert_ends(body, "end\nattack 0,1 0,0\nend\nend\nend\nmove 1,0 1,1\nattack 1,1 0,1",
                QP_STATUS_WON, 0);
}

static void test_awards_follow_bonuses(void)
{
    const char *body =
        PARTY "<objective type='reach' zone='z'/><objective type='within' amount='1' role='bonus' "
              "id='fast'/><award card='knight'/><award card='archer' objective='fast'/>";

    for (guint late = 0; late < 2; late++) {
        g_auto(Scenario) scenario = scenario_begin("square", ".... ....", body);
        g_autoptr(GPtrArray) early = qp_story_awards(scenario.state);
        play_actions(scenario.state, late ? "end\nend\nmove 0,0 3,0" : "move 0,0 3,0");
        g_autoptr(GPtrArray) awards = qp_story_awards(scenario.state);
        g_assert_cmpuint(early->len, ==, 0);
        g_assert_cmpuint(awards->len, ==, 2 - late);
    }
}

#define TUTORIAL                                                                                  \
    "<zone id='z' cells='1,0'/><event id='s'><say text='start'/></event><event id='z' on='zone' " \
    "zone='z'><say text='zone'/></event><event id='w' on='win'><say text='won'/></event>"

static void assert_tutorial(QpLevel *level, const char *actions, const char *lines)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    assert_says(state, "", "start|");
    assert_says(state, actions, lines);
    qp_level_free(level);
}

static void test_every_game_can_have_a_tutorial(void)
{
    assert_tutorial(
        picture_level(
            "rules='crates'", "square", "@.$.",
            "<goal at='3,0'/><event id='g' on='goal'><say text='goal'/></event>" TUTORIAL),
        "rR", "zone|goal|won|");
    assert_tutorial(picture_level("rules='reversi'", "square", "..OX", PLAIN_SIDES TUTORIAL),
                    "place 1,0", "zone|won|");
    assert_tutorial(
        picture_level("rules='blocks'", "square", "B.B",
                      "<shape id='dot' cells='0,0'/><deck id='d'><entry ref='dot'/></deck><side "
                      "id='p' deck='d'/><objective type='clear'/><event id='p' on='score' "
                      "amount='50'><say text='points'/></event>" TUTORIAL),
        "place 1,0 dot", "points|zone|won|");
    assert_checks(
        picture_level("rules='crates'", "square", "@$.",
                      "<goal at='2,0'/><event id='e' on='round'><heal amount='1'/></event>"),
        "wrong-game wrong-game", "can only speak");
}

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

static void test_a_side_joins_another_by_naming_it_as_its_team(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...",
        HERO FOE("2,0") "<side id='d' team='a'/><unit at='1,0' card='dummy' side='d'/>");

    g_assert_true(qp_is_ally(scenario.state, 2, 0));
    g_assert_false(qp_is_ally(scenario.state, 1, 0));
}

static void test_the_fallen_have_only_their_last_words(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...",
        HERO FOE(
            "1,0") "<unit at='2,0' card='dummy' side='b'/><event id='d' on='death' unit='foe'><say "
                   "unit='foe' text='alas'/></event><event id='r' on='round' amount='2'><say "
                   "unit='foe' text='boo'/><say unit='hero' text='hm'/></event>");

    assert_says(scenario.state, "attack 0,0 1,0\nend\nend", "alas|hm|");
}

static void test_only_the_computers_holding_unit_is_shown_as_staying_put(void)
{
    g_auto(Scenario) scenario =
        scenario_begin("square", ".....",
                       "<unit at='0,0' card='knight' side='a' stance='hold'/><side id='d' "
                       "control='computer'/><unit at='4,0' card='knight' side='d' stance='hold'/>");
    g_autoptr(QpReach) own = qp_reach_new_expected(scenario.state, 0);
    g_autoptr(QpReach) held = qp_reach_new_expected(scenario.state, 1);
    g_autoptr(GArray) danger = qp_reach_danger(held);

    g_assert_cmpuint(own->moves->len, ==, 3);
    g_assert_cmpuint(held->moves->len, ==, 0);
    g_assert_cmpuint(danger->len, ==, 1);
}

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
    ADD_TEST(each_trigger_fires_at_its_moment_and_as_often_as_it_may);
    ADD_TEST(a_condition_holds_an_event_back_until_it_is_true);
    ADD_TEST(a_plate_opens_a_gate_and_undo_shuts_it);
    ADD_TEST(a_closing_wall_pushes_a_piece_aside_or_spares_its_cell);
    ADD_TEST(reinforcements_fill_their_zone_then_its_surroundings);
    ADD_TEST(events_that_set_each_other_off_end_and_come_before_the_ending);
    ADD_TEST(an_event_changes_the_objective_and_brings_a_unit_over);
    ADD_TEST(objectives_combine_and_wins_come_before_losses);
    ADD_TEST(a_team_is_allied_and_wins_together);
    ADD_TEST(awards_follow_bonuses);
    ADD_TEST(every_game_can_have_a_tutorial);
    ADD_TEST(checks_know_what_events_can_and_cannot_do);
    ADD_TEST(checks_catch_what_is_easy_to_choose_by_mistake);
    ADD_TEST(a_side_joins_another_by_naming_it_as_its_team);
    ADD_TEST(the_fallen_have_only_their_last_words);
    ADD_TEST(only_the_computers_holding_unit_is_shown_as_staying_put);
    ADD_TEST(play_tells_the_story_and_solve_finds_the_plate);
    ADD_TEST(the_frozen_scenario_opens_whole_and_replays);
    return g_test_run();
}
