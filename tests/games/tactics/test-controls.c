/* What clicks come to in Tactics: previews, waypoints, approaches and an enemy's overlay. */
#include "play/controller.h"
#include "rules/recording.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"

#define HERO(attributes) "<unit at='0,0' side='a' card='fighter' " attributes "/>"
#define POST "<unit at='4,1' side='b' card='post'/>"

static QpPlayController *controller_for(const char *rows, const char *body)
{
    g_autoptr(QpLevel) level = starter_level("", "square", rows, body);
    g_autoptr(QpSetup) setup = setup_for(level);
    QpPlayController *controller = qp_controller_new();

    qp_controller_start(controller, setup, 0);
    qp_controller_click(controller, (QpCell){0, 0});
    return controller;
}

/*
 * b is blue, r red, T a target, y the path and S the unit. B and Y have a cross; w is a waypoint.
 */
static void assert_shows(QpPlayController *controller, const char *picture, const char *words)
{
    int width = qp_controller_state(controller)->setup->grid.width;
    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *hint = qp_controller_present(controller, marks);
    g_autofree char *drawn = g_strcanon(g_strdup(picture), " ", '.');

    for (guint i = 0; i < marks->len; i++) {
        const QpMark *mark = &g_array_index(marks, QpMark, i);
        char *letter = &drawn[mark->cell.y * (width + 1) + mark->cell.x];
        *letter = (mark->links & QP_MARK_IS_DANGEROUS ? ".B..Y" : ".brTygS")[mark->kind];
        if (mark->links & QP_MARK_IS_WAYPOINT)
            *letter = 'w';
    }
    g_assert_cmpstr(drawn, ==, picture);
    assert_contains(hint, words);
}

static void assert_played(QpPlayController *controller, const char *expected)
{
    g_autoptr(GArray) actions =
        qp_history_actions(qp_match_history(qp_controller_match(controller)));
    g_autofree char *text =
        qp_recording_write(qp_controller_state(controller)->setup, actions, false);
    g_assert_cmpstr(text, ==, expected);
}

static void test_the_preview_takes_the_safe_way(void)
{
    g_autoptr(QpPlayController) controller = controller_for(".^... .....", HERO("speed='4'") POST);

    qp_controller_click(controller, (QpCell){1, 1});
    assert_shows(controller, "Sbbr. yyr..", "costs 4 of speed 4");
    qp_controller_click(controller, (QpCell){1, 1});
    assert_played(controller, "move 0,0 1,1 via 0,1");
}

static void test_the_preview_tells_of_damage_and_of_a_fall(void)
{
    g_autoptr(QpPlayController) hurt = controller_for(".^... .....", HERO("speed='4'") POST);
    g_autoptr(QpPlayController) doomed = controller_for(".^... .....", HERO("speed='4' hp='1'") POST
                                                        "<unit at='4,0' side='a' card='post'/>");

    qp_controller_click(hurt, (QpCell){2, 0});
    assert_shows(hurt, "SYyr. bbr..", "10 → 8 HP");
    qp_controller_click(doomed, (QpCell){2, 0});
    assert_shows(doomed, "SYy.. bbr..", "falls");
}

static void test_the_preview_adds_the_damage_on_the_way_to_that_of_staying(void)
{
    g_autoptr(QpPlayController) controller = controller_for(
        ".^... #####",
        HERO("hp='4'") "<skill id='heat' on='turn-end' area='1' affects='enemies'><damage "
                       "amount='3'/></skill><unit at='3,0' side='b' card='fighter'><knows "
                       "skill='heat'/></unit>");
    g_autoptr(GArray) marks = qp_marks_new();

    qp_controller_click(controller, (QpCell){2, 0});
    g_autofree char *hint = qp_controller_present(controller, marks);
    assert_contains(hint, "Ending the turn there can kill it.");
}

static void test_the_preview_tells_what_ending_the_turn_there_costs(void)
{
    g_autoptr(QpLevel) level = level_from_xml(
        "<level format='1' rules='tactics'><terrain id='grass'/><terrain id='lava'><knows "
        "skill='burn'/></terrain><skill id='burn' on='turn-end'><damage amount='3' target='self'/>"
        "</skill><card id='c' hp='4' speed='2'/><board><legend symbol='.' terrain='grass'/><legend "
        "symbol='!' terrain='lava'/><row>.!..</row></board><side id='a'/><side id='b'/><unit "
        "at='0,0' side='a' card='c'/><unit at='3,0' side='b' card='c'/></level>");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpPlayController) controller = qp_controller_new();

    qp_controller_start(controller, setup, 0);
    qp_controller_click(controller, (QpCell){0, 0});
    qp_controller_click(controller, (QpCell){1, 0});
    assert_shows(controller, "SYb.", "Ending the turn there costs up to 3 HP.");
    qp_controller_click(controller, (QpCell){2, 0});
    assert_shows(controller, "Syy.", "costs 2 of speed 2");
}

static void test_the_preview_gives_no_hidden_event_away(void)
{
#define AMBUSH(hidden)                                    \
    HERO("speed='4' attack='0'")                          \
    POST "<zone id='z' cells='1,0' hidden='" hidden "'/>" \
         "<event id='e' on='zone' zone='z'><damage amount='3'/></event>"
    g_autoptr(QpPlayController) shown = controller_for("..... .....", AMBUSH("false"));
    g_autoptr(QpPlayController) hidden = controller_for("..... .....", AMBUSH("true"));
    g_autoptr(GArray) marks = qp_marks_new();

    qp_controller_click(shown, (QpCell){2, 0});
    assert_shows(shown, "SYy.. bb...", "10 → 7 HP");
    qp_controller_click(hidden, (QpCell){2, 0});
    assert_shows(hidden, "Syy.. bb...", "costs 4");
    g_autofree char *hint = qp_controller_present(hidden, marks);
    g_assert_null(strstr(hint, "HP"));
}

static void test_waypoints_are_set_removed_and_walked(void)
{
    g_autoptr(QpPlayController) controller =
        controller_for(".^... .....", HERO("speed='8' attack='0'") POST);

    qp_controller_click(controller, (QpCell){2, 0});
    assert_shows(controller, "SYybb bbbb.", "sets a waypoint");
    qp_controller_toggle_waypoint(controller, (QpCell){0, 1});
    assert_shows(controller, "Sby.. wyyb.", "costs 8");
    qp_controller_toggle_waypoint(controller, (QpCell){0, 1});
    assert_shows(controller, "SYybb bbbb.", "costs 4");

    /* A person may choose the trap, and a waypoint that leaves the end out of reach replaces it. */
    qp_controller_click(controller, (QpCell){0, 1});
    qp_controller_toggle_waypoint(controller, (QpCell){3, 0});
    assert_shows(controller, "SYywb ...b.", "costs 6");
    qp_controller_click(controller, (QpCell){3, 1});
    qp_controller_click(controller, (QpCell){3, 1});
    assert_played(controller, "move 0,0 3,1");
    g_assert_cmpint(qp_controller_intent(controller)->via, ==, 0);
}

static void test_an_approach_avoids_harm_and_steps_into_an_aura(void)
{
    g_autoptr(QpPlayController) controller = controller_for(".^... .....", HERO("speed='8'") POST);
    qp_controller_click(controller, (QpCell){4, 1});
    qp_controller_click(controller, (QpCell){4, 1});
    assert_played(controller, "move 0,0 3,1 via 0,1");

    g_autoptr(QpPlayController) led = controller_for(
        "..... .....", HERO("speed='2' range='3'") POST
        "<skill id='flag' on='always' area='1' hollow='true'><modify stat='range' "
        "amount='1'/></skill><unit at='2,0' side='a' card='post'><knows skill='flag'/></unit>");
    assert_shows(led, "Sb.rr brrrT", "red target");
    qp_controller_click(led, (QpCell){4, 1});
    qp_controller_click(led, (QpCell){4, 1});
    assert_played(led, "move 0,0 1,0");
}

static void test_an_enemy_shows_crosses_on_the_blue_cells_that_it_can_strike(void)
{
    g_autoptr(QpPlayController) controller = controller_for(
        "......", "<card id='bow' hp='1' attack='1' speed='4' range='2' min-range='2'/>"
                  "<unit at='0,0' side='b' card='bow'/><unit at='4,0' side='a' card='post'/>");
    assert_shows(controller, "SbBrT.", "red cross");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_preview_takes_the_safe_way);
    ADD_TEST(the_preview_tells_of_damage_and_of_a_fall);
    ADD_TEST(the_preview_tells_what_ending_the_turn_there_costs);
    ADD_TEST(the_preview_gives_no_hidden_event_away);
    ADD_TEST(waypoints_are_set_removed_and_walked);
    ADD_TEST(an_approach_avoids_harm_and_steps_into_an_aura);
    ADD_TEST(an_enemy_shows_crosses_on_the_blue_cells_that_it_can_strike);
    ADD_TEST(the_preview_adds_the_damage_on_the_way_to_that_of_staying);
    return g_test_run();
}
