/* Decks, objectives and level options in Tactics, and random play with all of them. */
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

static void assert_hand(TestMatch match, int side, const char *expected)
{
    const QpDeckState *holding = qp_tactics_deck_state(match.state, side);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < holding->n_hand; i++) {
        int card = qp_deck_state_hand(holding, &qp_tactics_setup(match.state)->sides[side].deck)[i];
        g_string_append_printf(
            text, "%s%s%s", i > 0 ? " " : "", card < 0 ? "-" : "",
            qp_setup_card(match.setup, card < 0 ? QP_FALLEN_CARD(card) : card)->named.id);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_hands_energy_and_deploy_zones(void)
{
    g_auto(TestMatch) match = start(
        "", ".....",
        "<deck id='d' order='listed'><entry ref='scout'/><entry ref='fireball'/><entry ref='guard' "
        "count='3'/></deck>"
        "<side id='a' deck='d' hand='2' deploy='z'/><side id='b'/><zone id='z' cells='1,0..2,0'/>"
        "<unit at='4,0' card='post' side='b' attack='9' range='2'/>");
    assert_hand(match, 0, "scout fireball");
    assert_refused(match, "place 0,0 scout", "not in the deploy zone");
    assert_refused(match, "place 1,0 guard", "a has no Guard in hand");
    assert_refused(match, "place 1,0 fireball", "cast it");
    assert_refused(match, "cast 1,0 scout", "place it");
    play_actions(match.state, "place 2,0 scout\ncast 4,0 fireball");
    g_assert_cmpint(hp_at(match, 4, 0), ==, 18);
    assert_hand(match, 0, "guard");
    assert_refused(match, "place 1,0 guard", "costs 2 energy, but 0 is left");

    /* A side with cards left survives its last unit. The fallen card does not count in the hand. */
    play_actions(match.state, "attack 2,0 4,0");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_PLAYING);
    play_actions(match.state, "end\nend");
    assert_hand(match, 0, "guard guard -scout");
    assert_refused(match, "place 1,0 scout", "no Scout in hand");
}

static void test_discards_are_reshuffled_only_if_the_deck_says_so(void)
{
    for (int reshuffles = 0; reshuffles < 2; reshuffles++) {
        g_autofree char *body =
            g_strdup_printf("<deck id='d' reshuffle='%s'><entry ref='rally'/></deck><side id='a' "
                            "deck='d'/><side id='b'/>" DUEL,
                            reshuffles ? "true" : "false");
        g_auto(TestMatch) match = start("", ".....", body);
        play_actions(match.state, "move 0,0 1,0\ncast 1,0 rally\nmove 1,0 2,0\nend\nend");
        assert_hand(match, 0, reshuffles ? "rally" : "");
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
    g_auto(TestMatch) match = start(attributes, "..... .....", body);
    play_actions(match.state, before);
    g_assert_cmpint(match.state->status, ==, QP_STATUS_PLAYING);
    play_actions(match.state, last);
    g_assert_cmpint(match.state->status, ==, status);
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

static void test_the_computer_cannot_peek(void)
{
    g_auto(TestMatch) match = test_match_on(mirrored_battle(3, 8, 4, true), 3);
    play_actions(match.state, "end\nend");

    /* The same position with other hidden cards and other rolls to come. */
    g_autoptr(QpState) other = qp_state_copy(match.state);
    other->random.state++;
    match.setup->game_type->rules->conceal(other);
    g_assert_cmpint(
        memcmp(qp_state_data(other), qp_state_data(match.state), match.setup->data_size), !=, 0);

    g_autoptr(QpState) seen = qp_state_determinize(match.state);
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
    ADD_TEST(random_play_lists_undoes_and_replays);
    ADD_TEST(the_computer_cannot_peek);
    return g_test_run();
}
