/* Parts of skills and events that do nothing are reported, and the editor never starts with one. */
#include "document/new-clause.h"
#include "model/level-event.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

#define ARMIES                                                                         \
    "<unit at='0,0' card='fighter' side='a' id='hero'><knows skill='s'/></unit><unit " \
    "at='1,0' card='post' side='b'/>"
#define PLAIN "<skill id='s' range='1'><damage amount='1'/></skill>"

static QpLevel *battle_with(const char *parts)
{
    g_autofree char *body = g_strconcat(ARMIES, parts, NULL);
    return starter_level("", "square", "....", body);
}

static QpLevel *duel_with(const char *skill)
{
    g_autofree char *body = g_strconcat(
        "<skill id='mark' on='flipped' tags='marked'/>", skill,
        "<card id='c'><knows skill='s'/></card><deck id='d'><entry ref='c'/></deck><side id='x' "
        "hp='9' deck='d'/><side id='o' hp='9' deck='d'/>",
        NULL);
    return picture_level("rules='reversi'", "square", "XO.", body);
}

/* The level must stay playable. Returns the messages of its problems. */
static char *problems_of(const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);
    char *text = qp_problems_to_text(problems, "", 9);

    if (setup == NULL)
        g_error("%s", text);
    return text;
}

/* Takes the level. */
static void assert_reported_once(QpLevel *level, const char *cause)
{
    g_autofree char *text = problems_of(level);
    const char *end = strstr(text, "[no-effect]");

    assert_contains(text, cause);
    g_assert_nonnull(end);
    if (strstr(end + 1, "[no-effect]") != NULL)
        g_error("reported more than once: %s", text);
    qp_level_free(level);
}

#define SKILL(attributes, clauses) "<skill id='s' " attributes ">" clauses "</skill>"
#define MEND "<heal amount='1' target='self'/>"
#define EVENT(attributes, clauses) PLAIN "<event id='e' " attributes ">" clauses "</event>"

static const char *const useless_in_battle[][2] = {
    {SKILL("range='1'", "<damage percent='150'/>"), "reads the stat damage"},
    {SKILL("on='kill'", "<heal amount='1' percent='50'/>"), "reads the stat damage"},
    {SKILL("on='targeted'", "<compare stat='damage' is='more' amount='1'/>" MEND), "stat damage"},
    {SKILL("", "<chance percent='0'/>" MEND), "chance is 0"},
    {SKILL("", "<grant skill='stunned' chance='0'/>"), "chance is 0"},
    {SKILL("", "<not><any><chance percent='100'/></any></not>" MEND), "always holds"},
    {SKILL("", "<compare stat='hp' is='less'/>" MEND), "never below 0"},
    {SKILL("", "<damage/>"), "amount is 0"},
    {SKILL("", "<remove skill='rare'/>") "<skill id='rare' tags='odd'/>",
     "gives a unit that skill"},
    {SKILL("range='3'", "<compare stat='distance' is='more' amount='3'/>" MEND), "aimed that far"},
    {SKILL("range='3'", "<compare stat='distance' is='equal' amount='4'/>" MEND), "aimed that far"},
    {SKILL("", "<modify stat='attack'/>"), "amount is 0"},
    {SKILL("", "<heal amount='-2'/>"), "below 0"},
    {SKILL("on='turn-start'", "<damage amount='1' target='other'/>"), "no other unit"},
    {PLAIN "<skill id='t' on='placed'><heal percent='9' of='hp' whose='other'/></skill><card "
           "id='c'><knows skill='t'/></card><award card='c'/>",
     "no other unit"},
    {SKILL("on='entered' around='other'", MEND), "never fires"},
    {SKILL("on='turn-end'", "<compare stat='distance' is='more' amount='1'/>" MEND), "no other"},
    {SKILL("on='kill'", "<damage amount='1' target='other'/>"), "has fallen"},
    {SKILL("", "<has-tag tag='strike' whose='cause'/>" MEND), "no cause"},
    {SKILL("", "<remove tag='posion'/>"), "the tag \"posion\""},
    {SKILL("on='turn-end' affects='enemies'", "<damage amount='1'/>"), "only enemies"},
    {SKILL("affects='enemies'", "<damage amount='1'/>"), "only enemies"},
    {SKILL("range='2' hollow='true'", "<damage amount='1'/>"), "hollow"},
    {SKILL("range='2' aim='free'", "<damage amount='1'/>"), "free cell"},
    {SKILL("range='2'", "<move target='self'/>"), "no direction"},
    {SKILL("range='2'", "<move way='teleport'/>"), "centre already"},
    {SKILL("on='turn-end'", "<convert/>"), "that side already"},
    {SKILL("on='flipped'", MEND), "no trigger \"flipped\""},
    {SKILL("", "<modify stat='combo' amount='1'/>"), "no use of that stat"},
    {SKILL("on='expiry'", MEND), "only a status"},
    {PLAIN
     "<skill id='t'><damage percent='100' of='attack'/></skill><card id='c' casts='t'/><award "
     "card='c'/>",
     "action card has no unit"},
    {SKILL("mp='99'", MEND), "costs 99 MP"},
    {SKILL("mp='99' on='turn-end' tags='t'", MEND), "costs 99 MP"},
    {PLAIN "<skill id='t' mp='3'>" MEND "</skill><card id='c' mp='1'><knows skill='t'/></card>"
           "<unit at='2,0' card='c' side='a' mp='2'/>",
     "at most 2"},
    {SKILL("", "<grant skill='t'/>") "<skill id='t' mp='99'>" MEND "</skill>", "costs 99 MP"},
    {SKILL("on='turn-end' range='3' aim='unit'", MEND), "ignores range, aim;"},
    {SKILL("aim='unit' affects='enemies'", "<damage amount='1'/>"), "its range is 0"},
    {SKILL("aim='free'", "<summon card='post'/>"), "its range is 0"},
    {SKILL("", "<draw/>"), "no side has a deck"},
    {SKILL("on='placed'", MEND), "starts on the board"},
    {SKILL("", "<damage percent='30' of='attack'/>"), "rounded down to 0"},
    {SKILL("", "<damage percent='100' of='combo'/>"), "rounded down to 0"},
    {SKILL("on='dealing-damage'", "<has-tag tag='counter'/>" MEND), "the tag \"counter\""},
    {SKILL("", "<compare stat='hp' is='more' percent='100' of='max-hp'/>" MEND), "maximum"},
    {SKILL("", "<compare stat='hp' is='less' amount='3'/><compare stat='hp' is='more' "
               "amount='2'/>" MEND),
     "contradicts"},
    {EVENT("", "<heal percent='50' of='max-hp'/>"), "no self"},
    {EVENT("on='death' unit='hero'", "<heal amount='5'/>"), "has fallen"},
    {EVENT("", "<damage amount='1'><chance percent='0'/></damage>"), "chance is 0"},
    {EVENT("", "<draw/>"), "no deck"},
    {SKILL("on='always' times='1'", "<modify stat='attack' amount='1'/>"), "limit nothing"},
    {PLAIN "<skill id='t' on='entered' times='1'><damage amount='1'/></skill><terrain "
           "id='pit'><knows skill='t'/></terrain><zone id='z' cells='3,0'/><event "
           "id='e'><set-terrain zone='z' terrain='pit'/></event>",
     "limit nothing"},
    {EVENT("", "<set-objective objective='o'/>") "<objective id='o' type='rout'/>",
     "always active"},
};

static void test_what_does_nothing_is_reported_once_and_still_plays(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(useless_in_battle); i++)
        assert_reported_once(battle_with(useless_in_battle[i][0]), useless_in_battle[i][1]);
    assert_reported_once(duel_with(SKILL("on='death'", "<draw/>")), "no trigger");
    assert_reported_once(duel_with(SKILL("", "<draw/>")), "pieces of this game cannot use");
    assert_reported_once(duel_with(SKILL("on='placed'", "<refresh/>")), "no turn");
    assert_reported_once(duel_with(SKILL("on='combo'", "<convert to='owner'/>")), "no owner");
    assert_reported_once(duel_with(SKILL("on='dealt-damage'", "<convert target='other'/>")),
                         "no other piece");
}

/* Each is one step from a case above. */
static const char *const useful_in_battle[] = {
    SKILL("mp='99'", MEND) "<event id='e'><modify stat='max-mp' amount='99'/></event>",
    SKILL("mp='99'", MEND) "<side id='a' choose='1'/><side id='b'/>",
    PLAIN "<skill id='t' mp='3'>" MEND "</skill><card id='c' mp='1'><knows skill='t'/></card>"
          "<unit at='2,0' card='c' side='a'/><unit at='3,0' card='c' side='a' mp='3'/>",
    SKILL("", "<grant skill='t'/>") "<skill id='t' on='expiry' mp='99'>" MEND "</skill>",
    SKILL("on='turn-end' range='0' aim='cell'", MEND),
    SKILL("aim='unit'", MEND),
    SKILL("", "<remove skill='poisoned'/>"),
    SKILL("range='3'", "<compare stat='distance' is='at-least' amount='3'/>" MEND),
    SKILL("range='1'",
          "<compare stat='distance' is='more' amount='1'/>" MEND) "<skill id='t' "
                                                                  "on='before-acting'><move "
                                                                  "target='other'/></skill><unit "
                                                                  "at='2,0' card='post' "
                                                                  "side='a'><knows "
                                                                  "skill='t'/></unit>",
    SKILL("", "<draw/>") "<side id='a'/><side id='b' deck='warband'/>",
    PLAIN "<unit at='2,0' card='scout' side='a'/>",
    SKILL("",
          "<damage percent='30' of='attack'/>") "<unit at='2,0' card='post' side='a' attack='4'/>",
    SKILL("", "<modify stat='combo' amount='3'/><damage percent='100' of='combo'/>"),
    SKILL("on='dealing-damage'", "<has-tag tag='counter' whose='cause'/>" MEND),
    SKILL("", "<compare stat='hp' is='at-least' percent='100' of='max-hp'/>" MEND),
    SKILL("", "<compare stat='hp' is='at-most' amount='3'/><compare stat='hp' is='more' "
              "amount='2'/><compare stat='hp' is='more' amount='5' whose='other'/>" MEND),
    SKILL("", "<any><compare stat='hp' is='less' amount='3'/><compare stat='hp' is='more' "
              "amount='5'/></any>" MEND),
};

static void test_what_can_do_something_is_not_reported(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(useful_in_battle); i++) {
        g_autoptr(QpLevel) level = battle_with(useful_in_battle[i]);
        g_autofree char *text = problems_of(level);
        if (*text != '\0')
            g_error("%s: %s", useful_in_battle[i], text);
    }
}

static void test_a_skill_that_turns_passive_loses_its_range(void)
{
    g_autoptr(QpLevel) level = battle_with(SKILL("range='2' quick='true'", MEND));
    QpRecordPath path;

    qp_record_path_find(level, qp_level_find(level, &qp_skill_type, "s"), &path);
    qp_skill_reset_active_attributes(level, &path);
    g_assert_cmpint(qp_as_skill(qp_record_path_get(level, &path))->range, ==, 2);
    g_assert_true(qp_record_path_set_field(level, &path, "on", "turn-end", NULL));
    qp_skill_reset_active_attributes(level, &path);

    g_autofree char *text = problems_of(level);
    g_assert_cmpstr(text, ==, "");
}

/* Adds a clause as the form does, and asserts that it brings no problem. */
static bool add_cleanly(QpLevel *level, const QpRecordPath *parent, const QpRecordType *type)
{
    g_autofree char *before = problems_of(level);
    if (!qp_record_path_add(level, parent, type, NULL, "", NULL))
        return false;

    g_autofree char *after = problems_of(level);
    if (strstr(before, "[no-effect]") == NULL && strstr(after, "[no-effect]") != NULL)
        g_error("a new <%s>: %s", type->element, after);
    return true;
}

/* Adds each kind of clause to the skill "s" or the event "e", and each condition to each effect. */
static GString *add_every_kind(const QpLevel *start, const QpRecordType *whole)
{
    const char *prefix = whole == &qp_level_event_type ? "event" : NULL;
    GString *refused = g_string_new(NULL);
    QpRecordPath path;

    qp_record_path_find(start, qp_level_find(start, whole, prefix != NULL ? "e" : "s"), &path);
    for (const QpRecordType *const *type = whole->children; *type != NULL; type++) {
        g_autoptr(QpLevel) level = qp_level_copy(start);
        if (!(prefix != NULL ? qp_game_has_event_clause
                             : qp_game_has_element)(qp_game_type_of(level), *type))
            continue;
        if (!add_cleanly(level, &path, *type)) {
            g_string_append_printf(refused, "%s ", (*type)->element);
            continue;
        }

        QpRecordPath added = qp_record_path_child(path, 0);
        for (const QpRecordType *const *inner = (*type)->children;
             (*type)->variant == QP_EFFECT_MODIFY && *inner != NULL; inner++)
            g_assert_true(add_cleanly(level, &added, *inner) || *inner == whole->children[2]);
    }
    return refused;
}

static void test_every_new_clause_of_a_skill_does_something(void)
{
    const char *const *triggers = qp_record_type_find_field(&qp_skill_type, "on")->keywords;

    for (int on = 0; triggers[on] != NULL; on++) {
        g_autofree char *skill = g_strdup_printf("<skill id='s' on='%s' range='%d' tags='t'/>",
                                                 triggers[on], on == QP_ON_USE ? 2 : 0);
        g_autofree char *with_deck =
            g_strconcat(skill, "<side id='a' deck='warband'/><side id='b'/>", NULL);
        for (int is_duel = 0; is_duel < 2; is_duel++) {
            g_autoptr(QpLevel) level = is_duel ? duel_with(skill) : battle_with(with_deck);
            if (!qp_game_has_keyword(qp_game_type_of(level),
                                     qp_record_type_find_field(&qp_skill_type, "on"), on))
                continue;
            g_autoptr(GString) refused = add_every_kind(level, &qp_skill_type);
            if (on == QP_ON_ALWAYS)
                g_assert_null(strstr(refused->str, "modify"));
            else
                g_assert_cmpstr(refused->str, ==, "");
        }
    }
}

static void test_every_new_clause_of_an_event_does_something(void)
{
    static const char *const cases[][2] = {
        {"on='start'", "compare has-tag "}, {"on='round' unit='hero'", ""},
        {"on='zone' zone='z'", ""},         {"on='death' unit='hero'", ""},
        {"on='goal'", "compare has-tag "},  {"on='action'", "compare has-tag "},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strdup_printf(
            PLAIN "<side id='a'/><side id='b' deck='warband'/><zone id='z' cells='3,0'/><objective "
                  "type='rout'/><objective type='survive' amount='3'/><event id='e' %s/>",
            cases[i][0]);
        g_autoptr(QpLevel) level = battle_with(body);
        g_autoptr(GString) refused = add_every_kind(level, &qp_level_event_type);
        g_assert_cmpstr(refused->str, ==, cases[i][1]);
    }
}

static void test_a_percentage_typed_in_an_active_skill_is_of_attack(void)
{
    QpLevel *level = battle_with(SKILL("range='1'", "<damage amount='1'/>"));
    QpRecordPath path;

    qp_record_path_find(level, qp_level_find(level, &qp_skill_type, "s"), &path);
    path = qp_record_path_child(path, 0);
    g_assert_true(qp_record_path_set_field(level, &path, "percent", "150", NULL));
    g_assert_true(qp_clause_choose_percent_stat(level, &path));

    g_auto(TestMatch) game = test_match_on(level, 0);
    play_actions(game.state, "use 0,0 s 1,0");
    g_assert_cmpint(hp_at(game, 1, 0), ==, 20 - 1 - 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(what_does_nothing_is_reported_once_and_still_plays);
    ADD_TEST(what_can_do_something_is_not_reported);
    ADD_TEST(a_skill_that_turns_passive_loses_its_range);
    ADD_TEST(every_new_clause_of_a_skill_does_something);
    ADD_TEST(every_new_clause_of_an_event_does_something);
    ADD_TEST(a_percentage_typed_in_an_active_skill_is_of_attack);
    return g_test_run();
}
