/* Cards that are won in one level and taken into another. */
#include "formats/card-rewards.h"
#include "rules/story.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

#define ARMIES "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b'/>"

static QpCollection *make_campaign(void)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autofree char *first = scenario_xml(
        "square", "...",
        ARMIES
        "<skill id='zap' range='1'><damage amount='1'/></skill><card id='imp' art='imp.png'><knows "
        "skill='zap'/></card><award card='imp' count='2'/><award card='archer'/>");
    g_autofree char *plain =
        scenario_xml("square", "...",
                     ARMIES "<deck id='chosen' order='listed'><entry ref='knight'/><entry "
                            "ref='archer'/><entry ref='knight'/></deck>");
    g_autofree char *second =
        replaced(plain, "<side id='a'/><side id='b'/>",
                 "<side id='a' deck='chosen' choose='4' hand='9'/><side id='b' deck='chosen'/>");
    g_autofree char *path = scratch_path("game.xml");

    put("1.xml", first);
    put("2.xml", second);
    put("game.xml", "<game format='1' id='g'><level id='early' href='2.xml'/><level id='one' "
                    "href='1.xml'/><level id='two' href='2.xml'/></game>");
    return qp_collection_load(path, problems);
}

static void win(const QpCollection *campaign, QpProgress *progress)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_collection_new_setup(campaign, 2, problems);
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    play_actions(state, "attack 0,0 1,0");
    g_autoptr(GPtrArray) awards = qp_story_awards(state);
    g_assert_true(qp_progress_record(progress, "g", "one", (QpLevelResult){true, 1, -1, awards},
                                     false, NULL));
}

static char *hand_of(const QpLevel *level, int side)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    const QpDeckSetup *deck = &((const QpTacticsSetup *)setup->game)->sides[side].deck;
    GString *ids = g_string_new(NULL);

    for (int i = 0; i < deck->size; i++)
        g_string_append_printf(ids, "%s ", qp_setup_card(setup, deck->cards[i])->named.id);
    return g_string_free(ids, FALSE);
}

static void test_won_cards_are_kept_once_and_join_a_later_deck_with_their_skills(void)
{
    g_autoptr(QpCollection) campaign = make_campaign();
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);
    g_autoptr(QpProgress) reread = qp_progress_new(path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(campaign, 2, problems);

    g_assert_null(qp_card_rewards_gather(campaign, progress, 2, level));
    win(campaign, progress);
    win(campaign, progress);
    g_assert_true(qp_progress_load(reread, NULL));
    g_assert_null(qp_card_rewards_gather(campaign, reread, 0, level));

    g_autoptr(GArray) card_rewards = qp_card_rewards_gather(campaign, reread, 2, level);
    QpCardReward *imp = &g_array_index(card_rewards, QpCardReward, 0);
    g_assert_cmpint(imp->n_won, ==, 2);
    g_assert_cmpint(qp_card_rewards_count_chosen(card_rewards), ==, 4);
    g_assert_true(g_str_has_suffix(imp->card->named.record.file, "1.xml"));
    imp->n_chosen = 2;
    g_array_index(card_rewards, QpCardReward, 2).n_chosen = 1;
    qp_card_rewards_apply(card_rewards, level);

    g_autofree char *ours = hand_of(level, 0);
    g_autofree char *theirs = hand_of(level, 1);
    g_assert_cmpstr(ours, ==, "knight archer imp imp ");
    g_assert_cmpstr(theirs, ==, "knight archer knight ");
}

static void test_the_frozen_awards_are_read_and_in_memory_progress_keeps_its_own(void)
{
    g_autoptr(QpCollection) campaign = make_campaign();
    g_autofree char *path = project_path("tests/fixtures/format-1-awards.progress.json");
    g_autoptr(QpProgress) frozen = qp_progress_new(path);
    g_autoptr(QpProgress) in_memory = qp_progress_new_in_memory();

    g_assert_true(qp_progress_load(frozen, NULL));
    g_assert_cmpint(qp_progress_count_won(frozen, "g", "one", "imp"), ==, 2);
    g_assert_cmpint(qp_progress_count_won(in_memory, "g", "one", "imp"), ==, 0);
    win(campaign, in_memory);
    g_assert_cmpint(qp_progress_count_won(in_memory, "g", "one", "imp"), ==, 2);
}

static void test_an_earlier_choice_leaves_its_room_to_cards_that_it_did_not_know(void)
{
    g_autoptr(QpCollection) campaign = make_campaign();
    g_autoptr(QpProgress) progress = qp_progress_new_in_memory();
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(campaign, 2, problems);
    g_autoptr(GHashTable) deck = g_hash_table_new(g_str_hash, g_str_equal);

    win(campaign, progress);
    g_autoptr(GArray) card_rewards = qp_card_rewards_gather(campaign, progress, 2, level);
    g_hash_table_insert(deck, (gpointer) "archer", GINT_TO_POINTER(1));
    qp_card_rewards_restore_choice(card_rewards, level, deck);
    qp_card_rewards_apply(card_rewards, level);

    g_autofree char *hand = hand_of(level, 0);
    g_assert_cmpstr(hand, ==, "knight archer knight imp ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(won_cards_are_kept_once_and_join_a_later_deck_with_their_skills);
    ADD_TEST(the_frozen_awards_are_read_and_in_memory_progress_keeps_its_own);
    ADD_TEST(an_earlier_choice_leaves_its_room_to_cards_that_it_did_not_know);
    return g_test_run();
}
