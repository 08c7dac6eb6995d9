/*
 * Tests that the computer finds a route past traps, bad terrain and fixed pieces to where it can
 * win.
 */
#include "games/tactics/rules/harm.h"
#include "games/tactics/rules/next-turn.h"
#include "games/tactics/rules/staying.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

#define ON(trigger, clauses) "<skill id='s' on='" trigger "'>" clauses "</skill>"
#define DAMAGE(amount) "<damage amount='" #amount "'/>"
#define MODIFY(stat, amount) "<modify stat='" stat "' amount='" #amount "'/>"
#define HERO(at, more) "<unit at='" at "' side='a' card='hero' " more "/>"
#define ZONE "<zone id='z' cells='0,0'/>"
#define REACH ZONE "<objective type='reach' zone='z'/>"

/* An enemy that does nothing stands on 1,1. The terrain `h` has the skill `s`. */
static QpLevel *level_with(const char *grid, const char *rows, const char *body)
{
    g_autoptr(GString) board = g_string_new(rows);

    g_string_replace(board, " ", "</row><row>", 0);
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='tactics'><terrain id='floor'/><terrain id='fort' defence='3'/>"
        "<terrain id='wall' passable='false'/><terrain id='odd'>%s</terrain>"
        "<card id='dummy' hp='7'/><card id='hero' hp='5' attack='9' speed='2'/>"
        "<card id='mortar' hp='5' attack='9' speed='1' range='4' min-range='4'/>"
        "<board grid='%s'><legend symbol='.' terrain='floor'/><legend symbol='d' terrain='fort'/>"
        "<legend symbol='#' terrain='wall'/><legend symbol='h' terrain='odd'/><row>%s</row>"
        "</board><side id='a'/><side id='b'/>%s"
        "<unit at='1,1' side='b' card='dummy' stance='hold'/></level>",
        strchr(rows, 'h') != NULL ? "<knows skill='s'/>" : "", grid, board->str, body);

    return level_from_xml(xml);
}

/*
 * Asserts that on both grids and at every strength, the first side wins with its first unit unhurt.
 */
static void assert_wins_unhurt(const char *rows, const char *body)
{
    for (int i = 0; i < 6; i++) {
        int strength = i % 3;
        const char *grid = i < 3 ? "square" : "hex";
        g_auto(TestMatch) game = test_match_on(level_with(grid, rows, body), 1);
        const int *stats = qp_unit_state(game.state, 0)->stats;

        while (game.state->status == QP_STATUS_PLAYING &&
               game.state->round <= (strength == QP_STRENGTH_EASY ? 150 : 30))
            play_turn(game.state, strength, NULL);
        if (game.state->status != QP_STATUS_WON ||
            (strength != QP_STRENGTH_EASY && stats[QP_STAT_HP] < stats[QP_STAT_MAX_HP]))
            g_error("Strength %d fails on the %s board %s with %s", strength, grid, rows, body);
    }
}

static const char band[] = "....hhh.... ....hhh.... ....hhh.... ....hhh.... ....hhh.... "
                           "....hhh.... ....hhh.... ...........";

static void test_it_walks_round_traps_that_would_kill_it(void)
{
    assert_wins_unhurt(band, ON("entered", DAMAGE(9)) HERO("8,0", ""));
    assert_wins_unhurt(band, ON("entered", DAMAGE(2)) HERO("8,0", ""));
    assert_wins_unhurt(band, ON("entered", DAMAGE(9)) HERO("8,0", "") REACH);
    assert_wins_unhurt(band, ON("entered", "<chance percent='50'/>" DAMAGE(9)) HERO("8,0", ""));
    assert_wins_unhurt(band, ON("entered", MODIFY("speed", -1)) HERO("8,0", ""));
}

static void test_it_walks_round_a_deadly_zone(void)
{
    g_autofree char *rows = g_strdelimit(g_strdup(band), "h", '.');

    assert_wins_unhurt(rows,
                       HERO("8,0", "") "<zone id='pit' cells='4,0..6,6'/><event id='fall' "
                                       "on='zone' zone='pit' times='0'>" DAMAGE(9) "</event>");
}

static void test_it_does_not_stay_on_deadly_terrain(void)
{
    assert_wins_unhurt(band, ON("turn-end", DAMAGE(9)) HERO("8,0", ""));
    assert_wins_unhurt(band, ON("turn-start", DAMAGE(9)) HERO("8,0", ""));
    assert_wins_unhurt(band, ON("turn-end", DAMAGE(9)) HERO("6,0", ""));
    assert_wins_unhurt(band, ON("turn-end", DAMAGE(9)) HERO("8,0", "stance='go' post='z'") REACH);
}

static void test_it_crosses_deadly_terrain_in_one_move(void)
{
    assert_wins_unhurt("....hh.... ....hh....", ON("turn-end", DAMAGE(9)) HERO("8,0", "speed='3'"));
}

static void test_it_does_not_stop_where_it_could_never_leave(void)
{
    static const char rows[] = "........... .....hh.... ...........";

    assert_wins_unhurt(rows, ON("always", MODIFY("speed", -2)) HERO("8,1", ""));
    assert_wins_unhurt(rows, ON("always", MODIFY("stun", 1)) HERO("8,1", ""));
}

static void test_it_goes_to_where_its_attack_does_damage(void)
{
    assert_wins_unhurt(".hh........ ..h........ .hh........",
                       ON("always", MODIFY("attack", -9)) HERO("8,1", "speed='1'"));
    assert_wins_unhurt("..........h ...........",
                       ON("always", MODIFY("attack", 9)) HERO("3,1", "attack='0' range='12'"));
    assert_wins_unhurt(".....h..... .d.........", ON("always", MODIFY("attack", 3)) HERO(
                                                      "2,1", "attack='3' range='5' speed='1'"));
    assert_wins_unhurt("........ ........ ........", "<unit at='2,1' side='a' card='mortar'/>");
}

static void test_it_finds_a_distant_ford(void)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    for (int y = 0; y < 25; y++)
        g_string_append(rows, "....#..... ");
    g_string_append(rows, "..........");
    assert_wins_unhurt(rows->str, HERO("9,0", "speed='4'") REACH);
}

static void test_it_walks_round_an_ally_that_never_moves(void)
{
    static const char rows[] = ".....#..... ........... .....#..... .....#..... ...........";

    assert_wins_unhurt(rows, HERO("9,1", "speed='1'") HERO("5,1", "speed='0'"));
    assert_wins_unhurt(rows, HERO("9,1", "speed='1'") HERO("5,1", "stance='hold'"));
}

static void test_it_crosses_a_trap_when_no_enemy_is_left(void)
{
    g_auto(TestMatch) game = test_match_on(
        starter_level("", "square", "..^^..",
                      "<side id='a'/><unit at='5,0' side='a' card='fighter' speed='2'/>" REACH),
        1);

    while (game.state->status == QP_STATUS_PLAYING && game.state->round <= 40)
        play_turn(game.state, QP_STRENGTH_NORMAL, NULL);
    g_assert_cmpint(game.state->status, ==, QP_STATUS_WON);
}

static void test_the_damage_of_staying_comes_from_terrain_alone(void)
{
    g_auto(TestMatch) game = test_match_on(
        level_with("square", "..h. ....",
                   ON("turn-start", DAMAGE(2)) "<skill id='ill' on='turn-end'>" DAMAGE(
                       1) "</skill>"
                          "<unit at='3,0' side='a' card='hero'><knows skill='ill'/></unit>"),
        1);
    g_autoptr(QpOutcomes) outcomes =
        qp_tactics_try_staying(game.state, 0, (QpCell){2, 0}, QP_STAY_ALL);

    g_assert_cmpint(qp_tactics_worst_damage(game.state, 0, outcomes), ==, 2);
    g_assert_null(qp_tactics_try_staying(game.state, 0, (QpCell){3, 1}, QP_STAY_ALL));
}

#define AREA(trigger, amount)       \
    "<skill id='fire' on='" trigger \
    "' area='2' hollow='true' affects='enemies'>" DAMAGE(amount) "</skill>"
#define TORCH(at, more) "<unit at='" at "' card='dummy' " more "><knows skill='fire'/></unit>"

static const char field[] = "........... ........... ........... ........... ...........";

static void test_it_does_not_stay_in_a_deadly_area(void)
{
    assert_wins_unhurt(field, HERO("10,0", "attack='0'") REACH AREA("turn-start", 9)
                                  TORCH("5,0", "side='b' stance='hold'"));
    assert_wins_unhurt(field, HERO("10,0", "attack='0'") REACH AREA("turn-end", 9)
                                  TORCH("5,0", "side='b' speed='0'"));
}

static void test_it_strikes_from_outside_an_area(void)
{
    assert_wins_unhurt(field, HERO("10,0", "attack='2' range='3' speed='4'") AREA("turn-start", 2)
                                  TORCH("5,0", "side='b' stance='hold'"));
}

static void test_it_keeps_out_of_an_area_that_could_come_to_it(void)
{
    g_auto(TestMatch) game = test_match_on(level_with("square", "............. .............",
                                                      HERO("12,0", "") AREA("turn-end", 9)
                                                          TORCH("5,0", "side='b' speed='3'")),
                                           1);

    play_turn(game.state, QP_STRENGTH_NORMAL, NULL);
    g_assert_cmpint(game.state->pieces[0].at.x, ==, 11);
}

static void test_it_brings_its_own_area_to_the_enemy(void)
{
    g_auto(TestMatch) game = test_match_on(
        level_with("square", "........ ........ ........",
                   TORCH("5,1", "side='a' speed='4'")
                       HERO("7,2", "speed='0'") "<skill id='fire' on='turn-end' area='3' "
                                                "hollow='true'>" DAMAGE(7) "</skill>"),
        1);

    play_turn(game.state, QP_STRENGTH_NORMAL, NULL);
    g_assert_cmpint(game.state->status, ==, QP_STATUS_WON);
    g_assert_true(qp_is_unit(game.state, 1));
}

static void test_areas_count_in_previews_and_as_danger(void)
{
    static const struct {
        const char *body;
        int damage_at_7, last_dangerous;
    } cases[] = {
        {HERO("10,0", "") AREA("turn-start", 3) TORCH("5,0", "side='b' speed='1'"), 3, 7},
        {HERO("10,0", "") AREA("turn-end", 3) TORCH("5,0", "side='b' speed='0'"), 3, 7},
        {HERO("10,0", "") AREA("turn-end", 3) TORCH("5,0", "side='b' speed='1'"), 3, 8},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestMatch) game = test_match_on(level_with("square", field, cases[i].body), 1);
        g_autoptr(QpOutcomes) outcomes =
            qp_tactics_try_staying(game.state, 0, (QpCell){7, 0}, QP_STAY_ALL);
        g_auto(QpNextTurn) next = qp_next_turn_of(game.state, 1);
        g_autoptr(GArray) danger = qp_next_turn_danger(&next, 1);

        g_assert_cmpint(qp_tactics_worst_damage(game.state, 0, outcomes), ==, cases[i].damage_at_7);
        g_assert_null(qp_tactics_try_staying(game.state, 0, (QpCell){8, 0}, QP_STAY_ALL));
        g_assert_true(qp_cells_contain(danger, (QpCell){cases[i].last_dangerous, 0}));
        g_assert_false(qp_cells_contain(danger, (QpCell){cases[i].last_dangerous + 1, 0}));
    }
}

static int rounds_to_win(const char *rows, const char *body)
{
    g_auto(TestMatch) game = test_match_on(level_with("square", rows, body), 1);

    while (game.state->status == QP_STATUS_PLAYING && game.state->round <= 30)
        play_turn(game.state, QP_STRENGTH_NORMAL, NULL);
    g_assert_cmpint(game.state->status, ==, QP_STATUS_WON);
    return game.state->round;
}

static void test_it_does_not_wait_before_harm_that_it_must_bear(void)
{
    g_assert_cmpint(rounds_to_win("........... ...........",
                                  HERO("10,1", "hp='4'") AREA("turn-start", 1)
                                      TORCH("5,1", "side='b' speed='0'") ZONE
                                  "<objective type='reach' zone='z'/>"),
                    ==, 6);
    g_assert_cmpint(
        rounds_to_win("...hhhhh... ...hhhhh...", ON("turn-end", DAMAGE(1)) HERO("10,1", "")), ==,
        4);
}

static void test_it_keeps_out_of_an_area_that_would_convert_it(void)
{
    assert_wins_unhurt(
        field,
        HERO("10,0", "attack='2' range='3' speed='4'") "<skill id='fire' on='turn-start' area='2' "
                                                       "affects='enemies'><convert/></skill>" TORCH(
                                                           "5,0", "side='b' speed='0'"));
}

static void test_in_the_end_it_enters_a_deadly_area(void)
{
    g_auto(TestMatch) game =
        test_match_on(level_with("square", "........... ...........",
                                 HERO("10,0", "attack='1'") AREA("turn-start", 9)
                                     TORCH("5,0", "side='b' speed='0'")),
                      1);

    while (game.state->status == QP_STATUS_PLAYING && game.state->round <= 30)
        play_turn(game.state, QP_STRENGTH_NORMAL, NULL);
    g_assert_cmpint(game.state->status, ==, QP_STATUS_LOST);
}

static void test_a_neighbour_rolls_only_for_the_unit_that_stays(void)
{
    g_auto(TestMatch) game = test_match_on(
        level_with(
            "square", field,
            HERO("6,0", "") HERO("4,0", "") HERO("5,1", "") HERO(
                "6,1", "") "<skill id='fire' on='turn-start' area='2' affects='enemies'><damage "
                           "amount='2'><chance percent='30'/></damage></skill>" TORCH("5,0",
                                                                                      "side='b'")),
        1);
    g_autoptr(QpOutcomes) outcomes =
        qp_tactics_try_staying(game.state, 0, (QpCell){7, 0}, QP_STAY_ALL);

    g_assert_cmpuint(outcomes->list->len, ==, 2);
    g_assert_cmpint(qp_tactics_worst_damage(game.state, 0, outcomes), ==, 2);
}

static void test_it_goes_out_of_its_way_for_a_long_road(void)
{
    g_assert_cmpint(
        rounds_to_win("..................... ..................... ..................... "
                      "..................... hhhhhhhhhhhhhhhhhhhhh",
                      ON("always", MODIFY("speed", 8)) HERO("20,1", "")),
        ==, 4);
}

static void test_it_counts_terrain_that_acts_in_a_fight(void)
{
    static const char rows[] = "........ ....h...";

    g_assert_cmpint(rounds_to_win(rows, ON("dealing-damage", MODIFY("damage", 4))
                                            HERO("4,0", "attack='3' range='4'")),
                    ==, 1);
    for (int i = 0; i < 2; i++) {
        g_autofree char *body = g_strconcat(
            i == 0 ? ON("taking-damage", MODIFY("damage", -3))
                   : ON("turn-end", "<heal amount='3'/>"),
            HERO("4,0",
                 "attack='0' speed='1'") "<unit at='7,0' side='b' card='hero' attack='3' range='9' "
                                         "stance='hold'/><objective type='survive' amount='6'/>",
            NULL);
        g_assert_cmpint(rounds_to_win(rows, body), ==, 7);
    }
}

static void test_it_counts_the_speed_that_terrain_gives(void)
{
    g_assert_cmpint(
        rounds_to_win(
            "........... ..........h",
            ON("turn-start", "<grant skill='fast'/>") "<skill id='fast' on='always'>" MODIFY(
                "speed", 9) "</skill>" HERO("9,1", "speed='1'")),
        ==, 2);
    g_assert_cmpint(rounds_to_win("........... ..........h",
                                  ON("always", MODIFY("speed", 9)) HERO("9,1", "speed='1'")),
                    ==, 2);
    g_assert_cmpint(rounds_to_win("........... ......h....",
                                  ON("always", MODIFY("speed", -3)) HERO("10,1", "speed='4'")),
                    ==, 3);
    g_assert_cmpint(
        rounds_to_win("hhhhhhhhhhh hhhhhhhhhhh", ON("always", MODIFY("speed", 2)) HERO("10,1", "")),
        ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(it_walks_round_traps_that_would_kill_it);
    ADD_TEST(it_walks_round_a_deadly_zone);
    ADD_TEST(it_does_not_stay_on_deadly_terrain);
    ADD_TEST(it_crosses_deadly_terrain_in_one_move);
    ADD_TEST(it_does_not_stop_where_it_could_never_leave);
    ADD_TEST(it_goes_to_where_its_attack_does_damage);
    ADD_TEST(it_finds_a_distant_ford);
    ADD_TEST(it_walks_round_an_ally_that_never_moves);
    ADD_TEST(it_crosses_a_trap_when_no_enemy_is_left);
    ADD_TEST(the_damage_of_staying_comes_from_terrain_alone);
    ADD_TEST(it_does_not_stay_in_a_deadly_area);
    ADD_TEST(it_strikes_from_outside_an_area);
    ADD_TEST(it_keeps_out_of_an_area_that_could_come_to_it);
    ADD_TEST(it_brings_its_own_area_to_the_enemy);
    ADD_TEST(areas_count_in_previews_and_as_danger);
    ADD_TEST(it_counts_the_speed_that_terrain_gives);
    ADD_TEST(it_does_not_wait_before_harm_that_it_must_bear);
    ADD_TEST(it_keeps_out_of_an_area_that_would_convert_it);
    ADD_TEST(in_the_end_it_enters_a_deadly_area);
    ADD_TEST(a_neighbour_rolls_only_for_the_unit_that_stays);
    ADD_TEST(it_goes_out_of_its_way_for_a_long_road);
    ADD_TEST(it_counts_terrain_that_acts_in_a_fight);
    return g_test_run();
}
