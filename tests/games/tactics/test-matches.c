/* Decks, objectives, options and libraries; random play with all of them; and the computer. */
#include "analysis/validate.h"
#include "rules/history.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

#define DUEL \
    "<unit at='0,0' card='fighter' side='a'/><unit at='4,0' card='fighter' side='b' id='boss'/>"

static TestMatch start(const char *attributes, const char *rows, const char *body)
{
    return test_match_on(starter_level(attributes, "square", rows, body), 0);
}

static void assert_hand(TestMatch game, int side, const char *expected)
{
    const QpDeckState *holding = qp_tactics_deck_state(game.state, side);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < holding->n_hand; i++) {
        int card = qp_deck_state_hand(holding, &qp_tactics_setup(game.state)->sides[side].deck)[i];
        g_string_append_printf(
            text, "%s%s%s", i > 0 ? " " : "", card < 0 ? "-" : "",
            qp_setup_card(game.setup, card < 0 ? QP_FALLEN_CARD(card) : card)->named.id);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_hands_energy_and_deploy_zones(void)
{
    g_auto(TestMatch) game = start(
        "", ".....",
        "<deck id='d' order='listed'><entry ref='scout'/><entry ref='fireball'/><entry ref='guard' "
        "count='3'/></deck>"
        "<side id='a' deck='d' hand='2' deploy='z'/><side id='b'/><zone id='z' cells='1,0..2,0'/>"
        "<unit at='4,0' card='post' side='b' attack='9' range='2'/>");
    assert_hand(game, 0, "scout fireball");
    assert_refused(game, "place 0,0 scout", "not in the deploy zone");
    assert_refused(game, "place 1,0 guard", "a has no Guard in hand");
    assert_refused(game, "place 1,0 fireball", "cast it");
    assert_refused(game, "cast 1,0 scout", "place it");
    play_actions(game.state, "place 2,0 scout\ncast 4,0 fireball");
    g_assert_cmpint(hp_at(game, 4, 0), ==, 18);
    assert_hand(game, 0, "guard");
    assert_refused(game, "place 1,0 guard", "costs 2 energy, but 0 is left");

    /* With its only unit gone, a side that has cards still stands. The fallen card takes no place.
     */
    play_actions(game.state, "attack 2,0 4,0");
    g_assert_cmpint(game.state->status, ==, QP_STATUS_PLAYING);
    play_actions(game.state, "end\nend");
    assert_hand(game, 0, "guard guard -scout");
    assert_refused(game, "place 1,0 scout", "no Scout in hand");
}

static void test_discards_are_reshuffled_only_if_the_deck_says_so(void)
{
    for (int reshuffles = 0; reshuffles < 2; reshuffles++) {
        g_autofree char *body =
            g_strdup_printf("<deck id='d' reshuffle='%s'><entry ref='rally'/></deck><side id='a' "
                            "deck='d'/><side id='b'/>" DUEL,
                            reshuffles ? "true" : "false");
        g_auto(TestMatch) game = start("", ".....", body);
        play_actions(game.state, "move 0,0 1,0\ncast 1,0 rally\nmove 1,0 2,0\nend\nend");
        assert_hand(game, 0, reshuffles ? "rally" : "");
    }
}

/* SplitMix64 from seed 0 gives numbers that are 1 modulo 3, then 0 modulo 2; and 3, 0, 3 modulo 4.
 */
static void test_shuffles_and_random_draws_are_fixed(void)
{
    g_auto(TestMatch) shuffled =
        start("", ".....",
              "<deck id='d'><entry ref='copper'/><entry ref='silver'/><entry ref='guard'/></deck>"
              "<side id='a' deck='d'/><side id='b'/>" DUEL);
    g_auto(TestMatch) endless = start(
        "", ".....",
        "<deck id='d' order='random'><entry ref='copper'/><entry ref='silver' count='3'/></deck>"
        "<side id='a' deck='d'/><side id='b'/>" DUEL);
    assert_hand(shuffled, 0, "silver guard copper");
    assert_hand(endless, 0, "silver copper silver");
}

static void assert_ends(const char *attributes, const char *body, const char *before,
                        const char *last, QpStatus status)
{
    g_auto(TestMatch) game = start(attributes, "..... .....", body);
    play_actions(game.state, before);
    g_assert_cmpint(game.state->status, ==, QP_STATUS_PLAYING);
    play_actions(game.state, last);
    g_assert_cmpint(game.state->status, ==, status);
}

static void test_objectives_and_round_limits(void)
{
    assert_ends("",
                "<unit at='0,0' card='fighter' side='a' attack='20' range='9'/><unit at='3,0' "
                "card='post' side='b' id='boss'/>"
                "<unit at='4,0' card='post' side='b'/><objective type='defeat' unit='boss'/>",
                "", "attack 0,0 3,0", QP_STATUS_WON);
    assert_ends("", DUEL "<zone id='z' cells='2,1'/><objective type='reach' zone='z'/>",
                "end\nmove 4,0 2,1\nend\nend\nmove 2,1 4,0\nend", "move 0,0 2,1", QP_STATUS_WON);
    assert_ends("", DUEL "<zone id='z' cells='2,1'/><objective type='reach' zone='z' side='b'/>",
                "end", "move 4,0 2,1", QP_STATUS_LOST);
    assert_ends("rounds='2'", DUEL "<objective type='survive' amount='2'/>", "end\nend\nend", "end",
                QP_STATUS_WON);
    assert_ends("",
                "<side id='a'/><unit at='0,0' card='fighter' side='a'/><crate at='1,0'/><goal "
                "at='3,0'/><objective type='crates'/>",
                "push 0,0 1,0\nend", "push 1,0 2,0", QP_STATUS_WON);
    assert_ends("rounds='1'", DUEL, "end", "end", QP_STATUS_LOST);
    assert_ends("rounds='1' timeout='draw'", DUEL, "end", "end", QP_STATUS_DRAW);
    assert_ends("", "<unit at='0,0' card='mage' side='a'/><unit at='1,0' card='mage' side='b'/>",
                "", "use 0,0 blast 0,0", QP_STATUS_DRAW);
}

static void test_options_and_a_units_own_stats(void)
{
    const char *line =
        "<unit at='0,0' card='fighter' side='a' range='3' mp='3'><knows skill='blast' "
        "loaded='false'/><status skill='poisoned' turns='1'/></unit>"
        "<unit at='1,0' card='post' side='a'/><unit at='2,0' card='fighter' side='b' hp='30'/>";
    g_auto(TestMatch) usual = start("", ".....", line);
    g_auto(TestMatch) loose =
        start("cross='all' counters='always' friendly-fire='true'", ".....", line);
    g_auto(TestMatch) strict = start("cross='none' counters='never'", "..... .....", line);

    assert_refused(usual, "move 0,0 3,0", "cannot reach");
    assert_refused(usual, "use 0,0 blast 4,0", "reloading (0/2)");
    play_actions(usual.state, "attack 0,0 2,0\nend\nend\nend");
    g_assert_true(hp_at(usual, 0, 0) == 9 && hp_at(usual, 2, 0) == 28);
    play_actions(loose.state, "attack 0,0 2,0\nend\nend\nmove 0,0 3,0\nattack 3,0 1,0");
    g_assert_true(hp_at(loose, 3, 0) == 7 && hp_at(loose, 1, 0) == 18);
    play_actions(strict.state, "move 0,0 2,1\nattack 2,1 2,0");
    g_assert_cmpint(hp_at(strict, 2, 1), ==, 10);
}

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

static void test_senseless_definitions_are_reported(void)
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

static char *load_and_report(const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *folder = scratch_path("");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load(path, problems);
    qp_validate_level(level, (QpValidateOptions){0}, problems);

    g_autofree char *text = qp_problems_to_text(problems, path, G_MAXUINT);
    GString *report = g_string_new(text);
    g_string_replace(report, folder, "", 0);
    return g_string_free(report, FALSE);
}

static void assert_report(const char *name, const char *expected)
{
    g_autofree char *report = load_and_report(name);
    g_assert_cmpstr(report, ==, expected);
}

static void test_libraries_count_once_and_name_their_own_faults(void)
{
    g_autofree char *sketch = sketch_xml("square", "..", "0,0:a:imp 1,0:b:imp");
    g_autofree char *xml = replaced(
        sketch, "<terrain", "<include href='lib/a.xml'/><include href='lib/b.xml'/><terrain");
    put("level.xml", xml);
    put("lib/a.xml", "<library format='1'><include href='b.xml'/></library>");
    assert_report(
        "level.xml",
        "/level.xml:2: error: cannot include \"lib/b.xml\": No such file or directory "
        "[bad-include]\n"
        "/lib/a.xml:1: error: cannot include \"b.xml\": No such file or directory [bad-include]\n");
    put("lib/b.xml", "<library format='1'>\n<card id='imp'/></library>");
    assert_report("level.xml", "");
    put("lib/b.xml", "<library format='1'>\n<card id='imp' hp='0'/></library>");
    assert_report(
        "level.xml",
        "/lib/b.xml:2: error: hp of \"imp\" is 0, but must be from 1 to 999999 [value-range]\n");
    put("lib/b.xml", "<library format='1'>\n\n<include href='a.xml'/></library>");
    assert_report("level.xml", "/lib/b.xml:3: error: these files include each other: a.xml → b.xml "
                               "→ a.xml [include-cycle]\n");

    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpLevel) moved = qp_level_rebased(level, "/games/one", "/games/one-more/levels");
    g_autofree char *saved = level_to_xml(moved);
    assert_contains(saved, "<include href=\"../../one/lib/a.xml\"/>");
}

static void check_near_misses(const QpState *state, const GArray *legal, GRand *random)
{
    for (int i = 0; i < 40; i++) {
        QpAction action =
            g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len));
        if (action.verb == QP_TACTICS_END)
            continue;
        action.to.x += i % 2 ? g_rand_int_range(random, -3, 4) : 0;
        action.ref = action.verb >= QP_TACTICS_USE && i % 4 == 0 ? g_rand_int_range(random, 0, 20)
                                                                 : action.ref;

        bool listed = false;
        for (guint j = 0; j < legal->len; j++)
            listed |= memcmp(&g_array_index(legal, QpAction, j), &action, sizeof action) == 0;
        g_autoptr(QpState) copy = qp_state_copy(state);
        g_assert_cmpint(qp_state_apply(copy, action, NULL, NULL), ==, listed);
    }
}

static void test_random_play_lists_undoes_and_replays(void)
{
    for (guint32 seed = 0; seed < 16; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(TestMatch) replay = test_match_on(mirrored_battle(seed, 8, 4, true), seed);
        g_autoptr(QpHistory) history = qp_history_new(replay.setup, seed);
        g_autoptr(GString) text = g_string_new(NULL);

        for (int step = 0; step < 200 && replay.state->status == QP_STATUS_PLAYING; step++) {
            g_autoptr(GArray) legal = qp_state_legal_actions(replay.state);
            g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));
            QpAction action =
                g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len));
            check_near_misses(replay.state, legal, random);

            g_assert_true(qp_history_apply(history, action, events, NULL));
            qp_history_undo(history);
            g_assert_cmpmem(qp_history_state(history), replay.state->size, replay.state,
                            replay.state->size);
            g_assert_true(qp_history_apply(history, action, NULL, NULL));
            replay.setup->game_type->rules->format(replay.setup, action,
                                                   g_string_truncate(text, 0));
            play_actions(replay.state, text->str);
            g_assert_cmpmem(qp_history_state(history), replay.state->size, replay.state,
                            replay.state->size);
        }
    }
}

static void test_stronger_computers_win_more(void)
{
    int normal_wins = 0;
    int hard_wins = 0;

    for (guint32 seed = 0; seed < 10; seed++) {
        g_auto(TestMatch) game = test_match_on(mirrored_battle(seed, 10, 4, seed >= 6), seed);
        normal_wins += play_out(game.setup, seed, QP_STRENGTH_NORMAL, RANDOM_PLAYER) == 0;
        normal_wins += play_out(game.setup, seed, RANDOM_PLAYER, QP_STRENGTH_NORMAL) == 1;
        hard_wins += play_out(game.setup, seed, QP_STRENGTH_HARD, QP_STRENGTH_NORMAL) == 0;
        hard_wins += play_out(game.setup, seed, QP_STRENGTH_NORMAL, QP_STRENGTH_HARD) == 1;
    }
    g_assert_cmpint(normal_wins, >=, 19);
    g_assert_cmpint(hard_wins, >=, 13);
}

static void test_equal_armies_do_not_watch_each_other_for_ever(void)
{
    static const char *const cards[] = {"captain", "copper", "guard", "knight"};

    for (gsize i = 0; i < G_N_ELEMENTS(cards) * G_N_ELEMENTS(cards); i++) {
        const char *one = cards[i % G_N_ELEMENTS(cards)];
        const char *other = cards[i / G_N_ELEMENTS(cards)];
        g_autofree char *units = g_strdup_printf(
            "<unit at='1,1' card='%s' side='a'/><unit at='7,1' card='%s' side='b'/>"
            "<unit at='0,2' card='%s' side='a'/><unit at='8,0' card='%s' side='b'/>",
            one, one, other, other);
        g_auto(TestMatch) game =
            start("rounds='30' timeout='draw'", "......... ......... .........", units);
        g_assert_cmpint(play_out(game.setup, 0, QP_STRENGTH_NORMAL, QP_STRENGTH_NORMAL), >=, 0);
    }
}

static void assert_computer_wins(const char *rows, const char *body)
{
    g_auto(TestMatch) game = start("rounds='8'", rows, body);
    while (game.state->status == QP_STATUS_PLAYING) {
        if (game.state->turn == 0)
            play_turn(game.state, QP_STRENGTH_NORMAL, NULL);
        else
            play_actions(game.state, "end");
    }
    g_assert_cmpint(game.state->status, ==, QP_STATUS_WON);
}

static void test_the_computer_pursues_objectives_with_what_it_has(void)
{
    const char *rows = "......... .####.... .........";
    assert_computer_wins(rows, "<side id='a'/><unit at='0,0' card='fighter' side='a'/><zone id='z' "
                               "cells='8,2'/><objective type='reach' zone='z'/>");
    assert_computer_wins(rows, "<side id='a'/><unit at='0,0' card='fighter' side='a'/><crate "
                               "at='6,1'/><goal at='8,2'/><objective type='crates'/>");
    assert_computer_wins(rows, "<deck id='d'><entry ref='captain'/></deck><side id='a' deck='d' "
                               "energy='4'/><side id='b'/><unit at='8,2' card='post' side='b'/>");
    assert_computer_wins(rows,
                         "<skill id='new' range='2'><grant skill='rot' turns='9'/></skill><skill "
                         "id='rot' on='turn-end'><damage amount='5'/></skill>"
                         "<unit at='0,0' card='post' side='a' speed='8'><knows "
                         "skill='new'/></unit><unit at='8,2' card='post' side='b'/>");
}

static void test_the_computer_cannot_peek(void)
{
    g_auto(TestMatch) game = test_match_on(mirrored_battle(3, 8, 4, true), 3);
    play_actions(game.state, "end\nend");

    /* The same position with other hidden cards and other rolls to come. */
    g_autoptr(QpState) other = qp_state_copy(game.state);
    other->random.state++;
    game.setup->game_type->rules->conceal(other);
    g_assert_cmpint(memcmp(qp_state_data(other), qp_state_data(game.state), game.setup->data_size),
                    !=, 0);

    g_autoptr(QpState) seen = qp_state_determinize(game.state);
    g_autoptr(QpState) other_seen = qp_state_determinize(other);
    g_assert_cmpmem(seen, seen->size, other_seen, other_seen->size);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(hands_energy_and_deploy_zones);
    ADD_TEST(discards_are_reshuffled_only_if_the_deck_says_so);
    ADD_TEST(shuffles_and_random_draws_are_fixed);
    ADD_TEST(objectives_and_round_limits);
    ADD_TEST(options_and_a_units_own_stats);
    ADD_TEST(senseless_definitions_are_reported);
    ADD_TEST(libraries_count_once_and_name_their_own_faults);
    ADD_TEST(random_play_lists_undoes_and_replays);
    ADD_TEST(stronger_computers_win_more);
    ADD_TEST(equal_armies_do_not_watch_each_other_for_ever);
    ADD_TEST(the_computer_pursues_objectives_with_what_it_has);
    ADD_TEST(the_computer_cannot_peek);
    return g_test_run();
}
