/* Whole Tactics matches played by the computer. */
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static TestMatch start(const char *attributes, const char *rows, const char *body)
{
    return test_match_on(starter_level(attributes, "square", rows, body), 0);
}

static void test_stronger_computers_win_more(void)
{
    int normal_wins = 0;
    int hard_wins = 0;

    for (guint32 seed = 0; seed < 10; seed++) {
        g_auto(TestMatch) match = test_match_on(mirrored_battle(seed, 10, 4, seed >= 6), seed);
        normal_wins += play_out(match.setup, seed, QP_STRENGTH_NORMAL, RANDOM_PLAYER) == 0;
        normal_wins += play_out(match.setup, seed, RANDOM_PLAYER, QP_STRENGTH_NORMAL) == 1;
        hard_wins += play_out(match.setup, seed, QP_STRENGTH_HARD, QP_STRENGTH_NORMAL) == 0;
        hard_wins += play_out(match.setup, seed, QP_STRENGTH_NORMAL, QP_STRENGTH_HARD) == 1;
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
        g_auto(TestMatch) match =
            start("rounds='30' timeout='draw'", "......... ......... .........", units);
        g_assert_cmpint(play_out(match.setup, 0, QP_STRENGTH_NORMAL, QP_STRENGTH_NORMAL), >=, 0);
    }
}

static void assert_computer_wins(const char *rows, const char *body)
{
    g_auto(TestMatch) match = start("rounds='8'", rows, body);
    while (match.state->status == QP_STATUS_PLAYING) {
        if (match.state->turn == 0)
            play_turn(match.state, QP_STRENGTH_NORMAL, NULL);
        else
            play_actions(match.state, "end");
    }
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(stronger_computers_win_more);
    ADD_TEST(equal_armies_do_not_watch_each_other_for_ever);
    ADD_TEST(the_computer_pursues_objectives_with_what_it_has);
    return g_test_run();
}
