/* The events that an action reports, field by field. */
#include "rules/story.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenario-parts.h"
#include "support/scenarios.h"
#include "support/suite.h"

#define assert_cell(cell, x, y) g_assert_true(qp_cell_equal((cell), (QpCell){(x), (y)}))

static GArray *events_of(QpState *state, const char *line)
{
    g_autoptr(GArray) actions = qp_actions_new();
    GArray *events = qp_events_new();

    g_assert_true(state->setup->game_type->rules->parse(state->setup, line, actions, NULL));
    g_assert_true(qp_state_apply(state, g_array_index(actions, QpAction, 0), events, NULL));
    return events;
}

/* Returns the event at a position, which must be of the given kind and about the given piece. */
static const QpEvent *expect_event(const GArray *events, guint position, QpEventKind kind,
                                   int piece)
{
    g_assert_cmpuint(position, <, events->len);

    const QpEvent *event = &g_array_index(events, QpEvent, position);
    g_assert_cmpint(event->kind, ==, kind);
    g_assert_cmpint(event->piece, ==, piece);
    return event;
}

static void test_an_attack_reports_the_strike_the_damage_and_the_fall(void)
{
    g_auto(Scenario) scenario = scenario_begin("square", "..", HERO FOE("1,0"));
    g_autoptr(GArray) events = events_of(scenario.state, "attack 0,0 1,0");
    const QpEvent *strike = expect_event(events, 0, QP_EVENT_STRUCK, 0);
    const QpEvent *hit = expect_event(events, 1, QP_EVENT_DAMAGED, 1);

    assert_cell(strike->strike.from, 0, 0);
    assert_cell(strike->at, 1, 0);
    g_assert_cmpint(strike->strike.attack, ==, 3);
    assert_cell(hit->damage.from, 0, 0);
    g_assert_cmpint(hit->damage.amount, ==, 3);
    g_assert_cmpint(hit->damage.side, ==, 1);
    g_assert_cmpint(hit->damage.source_card, ==, scenario.state->pieces[0].card);
    g_assert_cmpint(hit->damage.skill, ==, -1);
    assert_cell(expect_event(events, 2, QP_EVENT_REMOVED, 1)->at, 1, 0);
}

static void test_a_push_is_simultaneous_with_the_step_and_fires_a_level_event(void)
{
    g_auto(Scenario) scenario = scenario_begin("square", "...# ..#.", HERO FOE("3,1") GATE);
    g_autoptr(GArray) events = events_of(scenario.state, "push 0,0 1,0");
    const QpEvent *push = expect_event(events, 1, QP_EVENT_PUSHED, 2);
    const QpEvent *change = expect_event(events, 3, QP_EVENT_TERRAIN_CHANGED, -1);

    g_assert_false(expect_event(events, 0, QP_EVENT_MOVED, 0)->is_simultaneous);
    g_assert_true(push->is_simultaneous);
    assert_cell(push->step.from, 1, 0);
    assert_cell(push->at, 2, 0);
    g_assert_cmpint(expect_event(events, 2, QP_EVENT_LEVEL_EVENT_FIRED, -1)->level_event, ==, 0);
    assert_cell(change->at, 2, 1);
    g_assert_cmpstr(scenario.setup->terrain_records[change->new_terrain]->named.id, ==, "grass");
}

static void test_a_placement_and_a_flip_name_the_side(void)
{
    g_autoptr(QpLevel) level = picture_level("rules='reversi'", "square", "OX.", PLAIN_SIDES);
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(GArray) opening = events_of(state, "place 2,0");
    const QpEvent *placed = expect_event(opening, 0, QP_EVENT_PLACED, 2);

    g_assert_cmpint(placed->placement.side, ==, 1);
    g_assert_cmpint(placed->placement.card, ==, -1);
    g_assert_cmpint(expect_event(opening, 1, QP_EVENT_FLIPPED, 1)->new_side, ==, 1);
}

static void test_events_keep_their_meaning_in_another_copy_of_the_level(void)
{
    static const char body[] =
        HERO FOE("2,0") "<objective type='rout'/>"
                        "<objective type='survive' amount='9' id='wait' active='false'/>"
                        "<event id='first'><say text='one'/></event>"
                        "<event id='second' on='action'><set-objective objective='wait'/>"
                        "<say unit='hero' text='two'/></event>";
    g_auto(Scenario) receiver = scenario_begin("square", "...", body);
    g_autoptr(GArray) events = NULL;

    {
        g_auto(Scenario) sender = scenario_begin("square", "...", body);
        events = events_of(sender.state, "end");
    }

    const QpEvent *change = expect_event(events, 1, QP_EVENT_OBJECTIVE_CHANGED, -1);
    const QpEvent *said = expect_event(events, 2, QP_EVENT_LINE_SPOKEN, 0);
    g_assert_true(change->objective.is_active);
    g_assert_cmpstr(
        qp_index_get(receiver.setup->index, &qp_objective_type, change->objective.position)->id, ==,
        "wait");
    g_assert_cmpstr(qp_say_text(qp_story_line(receiver.setup, said)), ==, "two");
    g_assert_cmpstr(qp_story_speaker_name(receiver.state, said), ==, "knight");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(an_attack_reports_the_strike_the_damage_and_the_fall);
    ADD_TEST(a_push_is_simultaneous_with_the_step_and_fires_a_level_event);
    ADD_TEST(a_placement_and_a_flip_name_the_side);
    ADD_TEST(events_keep_their_meaning_in_another_copy_of_the_level);
    return g_test_run();
}
