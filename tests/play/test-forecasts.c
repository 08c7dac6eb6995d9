/* Forecasts give the true odds and ranges of an action, and do not reveal its actual rolls. */
#include "games/reversi/play/forecast.h"
#include "games/tactics/play/forecast.h"
#include "rules/outcomes.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/test-match.h"

#include <math.h>

#define SKILLS                                                                                  \
    "<skill id='evade' on='taking-damage'><chance percent='30'/><modify stat='damage' "         \
    "amount='-99'/></skill><skill id='crit' on='dealing-damage'><chance percent='25'/><modify " \
    "stat='damage' percent='100'/></skill><skill id='daze' range='3' area='1' "                 \
    "affects='enemies'><damage amount='3'><chance percent='60'/></damage><grant "               \
    "skill='stunned' chance='50'/></skill><skill id='trip' on='entered'><chance "               \
    "percent='10'/><damage amount='1'/></skill><skill id='flurry' on='always'><modify "         \
    "stat='strikes' amount='19'/></skill>"

static QpAction parsed(const QpState *state, const char *text)
{
    g_autoptr(GArray) actions = qp_actions_new();

    g_assert_true(state->setup->game_type->rules->parse(state->setup, text, actions, NULL));
    return g_array_index(actions, QpAction, 0);
}

static char *forecast_of(const char *pieces, const char *action, guint32 seed)
{
    g_autofree char *body = g_strconcat(SKILLS, pieces, NULL);
    g_auto(TestMatch) game = test_match_on(starter_level("", "square", "....", body), seed);
    g_autofree char *text = qp_tactics_forecast(game.state, (QpPlan){parsed(game.state, action)});
    g_auto(GStrv) parts = g_strsplit(text, "\u00a0", -1);

    return g_strjoinv(" ", parts);
}

#define UNIT(at, card, side, rest) \
    "<unit at='" at "' card='" card "' side='" side "' " rest "</unit>"
#define KNOWS(skill) "><knows skill='" skill "'/>"

static void test_tactics_forecasts_give_odds_whatever_the_seed(void)
{
    static const char *const cases[][3] = {
        {UNIT("0,0", "fighter", "a", ">") UNIT("1,0", "fighter", "b", "hp='2'" KNOWS("evade")),
         "attack 0,0 1,0",
         "Deals 0 (30%) or 2 (70%): B's Fighter 2 → 0–2 HP, 70% chance to fall. "
         "Counter 0 (70%) or 2 (30%): A's Fighter 10 → 8–10 HP."},
        {UNIT("0,0", "fighter", "a", KNOWS("crit")) UNIT("1,0", "post", "b", KNOWS("evade")),
         "attack 0,0 1,0",
         "Deals 0 (30%), 2 (52.5%) or 4 (17.5%): Post 20 → 16–20 HP. No counter."},
        {UNIT("0,0", "fighter", "a", KNOWS("daze")) UNIT("3,0", "post", "b", ">"),
         "use 0,0 daze 3,0", "Deals 0 (40%) or 3 (60%): Post 20 → 17–20 HP. Post: Stunned (50%)."},
        {UNIT("0,0", "fighter", "a", KNOWS("trip")) UNIT("3,0", "post", "b", ">"), "move 0,0 2,0",
         "Takes 0 (81%), 1 (18%) or 2 (1%) on the way: Fighter 10 → 8–10 HP."},
        {"<card id='spell' casts='daze'/><deck id='d'><entry ref='spell'/></deck><side id='a' "
         "deck='d'/><side id='b'/>" UNIT("0,0", "fighter", "a", ">")
             UNIT("3,0", "post", "b", "hp='3'>"),
         "cast 3,0 spell",
         "Deals 0 (40%) or 3 (60%): Post 3 → 0–3 HP, 60% chance to fall. Post: Stunned (20%)."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases) * 5; i++) {
        g_autofree char *text = forecast_of(cases[i / 5][0], cases[i / 5][1], (guint32)i);
        g_assert_cmpstr(text, ==, cases[i / 5][2]);
    }
}

static void test_too_many_rolls_give_an_estimate_that_says_so(void)
{
    g_autofree char *text = forecast_of(UNIT("0,0", "fighter", "a", KNOWS("flurry"))
                                            UNIT("1,0", "post", "b", "hp='99'" KNOWS("evade")),
                                        "attack 0,0 1,0", 0);

    assert_contains(text, "Deals 0–40 (");
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(strchr(text, '(') + 1, NULL), 20 * 2 * 0.7, 0.3);
    assert_contains(text, "are estimates");
}

static void test_a_duel_forecast_gives_odds(void)
{
    g_auto(TestMatch) game = test_match_on(
        picture_level(
            "rules='reversi'", "square", "XO.O",
            "<skill id='luck' on='placed' area='1' affects='enemies'><chance "
            "percent='25'/><damage amount='5'/><convert/></skill><card id='c' "
            "attack='10'><knows skill='luck'/></card><deck id='d' order='random'><entry "
            "ref='c'/></deck><side id='x' hp='50' deck='d'/><side id='o' hp='50' deck='d'/>"),
        0);
    g_autoptr(QpScene) scene = scene_for(game.setup->level, 800, 600, 1);
    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *text =
        qp_reversi_forecast(game.state, parsed(game.state, "place 2,0 c"), marks, scene);

    g_assert_cmpstr(text, ==,
                    "Flips 1\u00a0(75%) or 2\u00a0(25%) discs. O 50 → 30\u00a0(25%) or "
                    "40\u00a0(75%) HP. ");
    g_assert_cmpuint(marks->len, ==, 2);
    g_assert_cmpint(g_array_index(marks, QpMark, 0).kind, ==, QP_MARK_HIT);
    g_assert_cmpint(g_array_index(marks, QpMark, 1).kind, ==, QP_MARK_THREAT);
}

/* Returns what tells an event from another of the same kind and piece, apart from its cell. */
static int quantity_of(const QpEvent *event)
{
    switch (event->kind) {
    case QP_EVENT_STRUCK:
        return event->strike.attack;
    case QP_EVENT_DAMAGED:
        return event->damage.amount;
    case QP_EVENT_HEALED:
        return event->healing.amount;
    case QP_EVENT_APPEARED:
        return event->arrival.hp;
    case QP_EVENT_PLACED:
        return event->placement.card;
    case QP_EVENT_COMBO:
        return event->combo.damage;
    case QP_EVENT_CONVERTED:
    case QP_EVENT_FLIPPED:
        return event->new_side;
    case QP_EVENT_SKILL_USED:
        return event->use.skill;
    case QP_EVENT_SKILL_TRIGGERED:
        return event->triggered_skill;
    case QP_EVENT_STATUS_GRANTED:
        return event->granted_skill;
    default:
        return 0;
    }
}

/* Returns a hash of the events, by which outcomes are told apart. */
static int measure_events(const QpOutcome *outcome, gconstpointer unused)
{
    guint digest = 0;

    for (guint i = 0; i < outcome->events->len; i++) {
        const QpEvent *event = &g_array_index(outcome->events, QpEvent, i);
        digest = ((digest * 131 + event->kind) * 131 + (guint)event->piece) * 131 +
                 (guint)quantity_of(event);
    }
    return (int)(digest >> 1);
}

/* Plays an action with many generators. Returns whether chance has a part in it. */
static bool assert_odds_hold(const QpState *state, QpAction action, GRand *random)
{
    g_autoptr(QpOutcomes) outcomes = qp_outcomes_of_action(state, action, NULL);
    g_autoptr(GArray) chances = qp_outcomes_distribution(outcomes, measure_events, NULL);
    g_autofree int *counts = g_new0(int, chances->len);
    int n_trials = chances->len > 1 ? 1000 : 5;
    gint64 total = 0;

    g_assert_false(outcomes->is_estimate);
    for (int trial = 0; trial < n_trials; trial++) {
        g_autoptr(QpState) after = qp_state_copy(state);
        g_autoptr(GArray) events = qp_events_new();
        guint place = 0;
        after->random.state = g_rand_int(random);
        g_assert_true(qp_state_apply(after, action, events, NULL));
        int value = measure_events(&(QpOutcome){after, events}, NULL);
        while (place < chances->len &&
               g_array_index(chances, QpValueProbability, place).value != value)
            place++;
        g_assert_cmpuint(place, <, chances->len);
        counts[place]++;
    }
    for (guint i = 0; i < chances->len; i++) {
        gint64 probability = g_array_index(chances, QpValueProbability, i).probability;
        double expected = n_trials * (double)probability / QP_CERTAIN;
        g_assert_cmpfloat_with_epsilon(counts[i], expected,
                                       5 * sqrt(expected * (1 - expected / n_trials)) + 3);
        total += probability;
    }
    g_assert_cmpint(total, ==, QP_CERTAIN);
    return chances->len > 1;
}

static QpLevel *random_battle(GRand *random)
{
    static const char *const skills[] = {"evade",  "crit",          "daze",
                                         "thorns", "double-strike", "seed"};
    g_autoptr(GString) body = g_string_new(SKILLS);

    for (int i = 0; i < 4; i++) {
        int first = g_rand_int_range(random, 0, 3);
        g_string_append_printf(
            body,
            "<unit at='%d,%d' card='fighter' side='%c'><knows skill='%s'/><knows "
            "skill='%s'/></unit>",
            i % 2, i / 2, "ab"[i % 2], skills[first],
            skills[g_rand_int_range(random, first + 1, G_N_ELEMENTS(skills))]);
    }
    return starter_level("", g_rand_boolean(random) ? "hex" : "square", "... ..^", body->str);
}

static QpLevel *duel_of_chance(void)
{
    return picture_level(
        "rules='reversi'", "square", ".... .XO. .OX. ....",
        "<skill id='spark' on='turn-start' area='1' affects='enemies'><chance "
        "percent='40'/><damage "
        "amount='1'/></skill><skill id='sting' on='flipped'><damage amount='4' "
        "target='other'><chance "
        "percent='65'/></damage></skill><card id='p' attack='3'><knows skill='spark'/></card><card "
        "id='q' combo='2'><knows skill='sting'/></card><deck id='d' order='random'><entry "
        "ref='p'/><entry ref='q'/></deck><side id='x' hp='30' deck='d'/><side id='o' hp='30' "
        "deck='d'/>");
}

static void test_what_happens_is_forecast_and_as_often_as_forecast(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int n_uncertain = 0;

    for (guint32 seed = 0; seed < 24; seed++) {
        g_auto(TestMatch) game =
            test_match_on(seed % 3 != 0 ? random_battle(random) : duel_of_chance(), seed);
        for (int step = 0; step < 14 && game.state->status == QP_STATUS_PLAYING; step++) {
            g_autoptr(GArray) legal = qp_state_legal_actions(game.state);
            QpAction action =
                g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len));
            n_uncertain += assert_odds_hold(game.state, action, random);
            qp_state_apply(game.state, action, NULL, NULL);
        }
    }
    g_assert_cmpint(n_uncertain, >, 80);
}

static int measure_turn(const QpOutcome *outcome, gconstpointer unused)
{
    return outcome->after->turn;
}

/* After the cast, the turn goes on only if it has drawn the one character among three cards. */
static void test_a_hidden_card_that_matters_is_dealt_many_ways(void)
{
    g_autoptr(QpLevel) level = picture_level("rules='reversi'", "square", "XO. OX.",
                                             "<skill id='s'><draw/></skill><card id='study' "
                                             "casts='s'/><card id='c'/><deck id='d'><entry "
                                             "ref='c'/><entry ref='study' count='3'/></deck><side "
                                             "id='x' deck='d' hand='1'/><side id='o'/>");
    g_autoptr(QpSetup) setup = setup_for(level);
    int n_checked = 0;

    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(QpState) state = qp_state_new(setup, seed);
        g_autoptr(QpOutcomes) outcomes =
            qp_outcomes_of_action(state, parsed(state, "cast 2,0 study"), NULL);
        if (outcomes == NULL)
            continue;
        g_autoptr(GArray) turns = qp_outcomes_distribution(outcomes, measure_turn, NULL);
        g_assert_true(outcomes->is_estimate);
        g_assert_cmpfloat_with_epsilon(
            (double)g_array_index(turns, QpValueProbability, 0).probability / QP_CERTAIN, 1.0 / 3,
            0.03);
        n_checked++;
    }
    g_assert_cmpint(n_checked, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(tactics_forecasts_give_odds_whatever_the_seed);
    ADD_TEST(too_many_rolls_give_an_estimate_that_says_so);
    ADD_TEST(a_duel_forecast_gives_odds);
    ADD_TEST(what_happens_is_forecast_and_as_often_as_forecast);
    ADD_TEST(a_hidden_card_that_matters_is_dealt_many_ways);
    return g_test_run();
}
