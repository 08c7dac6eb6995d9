/* Players' progress follows what is renamed between editions of a game. */
#include "formats/awards.h"
#include "formats/card-rewards.h"
#include "formats/setup-digest.h"
#include "model/saved-ids.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

static void copy_fixture(const char *from, const char *to)
{
    g_autofree char *relative = g_strconcat("tests/fixtures/format-1-renamed/", from, NULL);
    g_autofree char *path = project_path(relative);
    g_autofree char *text = read_text(path);

    put(to, text);
}

/*
 * Writes the first edition. Returns the progress of a player who has won "imp" and is in level 2.
 */
static QpProgress *begin(void)
{
    g_autofree char *path = scratch_path("progress.json");
    QpProgress *progress = qp_progress_new(path);

    copy_fixture("before/game.xml", "game.xml");
    copy_fixture("before/cards.library.xml", "cards.library.xml");
    copy_fixture("before/one.level.xml", "one.level.xml");
    copy_fixture("before/two.level.xml", "two.level.xml");
    copy_fixture("before.progress.json", "progress.json");
    g_assert_true(qp_progress_load(progress, NULL));
    return progress;
}

static void rename_in_editor(const QpRecordType *type, const char *old_id, const char *new_id)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();

    open_file(context, "one.level.xml");
    g_assert_true(qp_editor_context_rename_definition(
        context, qp_level_find(qp_editor_context_level(context), type, old_id), new_id, "Renamed",
        NULL));
    save_everything(context);
}

/* Returns the second level with the player's deck, and in `cards` the won cards that it offers. */
static QpSetup *enter_second_level(const QpProgress *progress, GString *cards)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) campaign = qp_collection_load(path, problems);
    g_autoptr(QpLevel) level = qp_collection_open(campaign, 1, problems);
    g_autoptr(GArray) card_rewards = qp_card_rewards_gather(campaign, progress, 1, level);

    g_assert_nonnull(card_rewards);
    for (guint i = 0; i < card_rewards->len; i++) {
        const QpCardReward *card_reward = &g_array_index(card_rewards, QpCardReward, i);
        if (card_reward->n_won > 0)
            g_string_append_printf(cards, "%s×%d", card_reward->card->named.id, card_reward->n_won);
    }
    qp_card_rewards_apply(card_rewards, level);
    return setup_for(level);
}

static void assert_progress_holds(const QpProgress *progress, const char *won, const char *last)
{
    g_autoptr(GString) cards = g_string_new(NULL);
    g_autoptr(QpSetup) setup = enter_second_level(progress, cards);
    g_autoptr(QpSavedMatch) position = qp_progress_saved_match(progress, "saga", "two");
    g_autofree char *actions = qp_recording_from_saved_ids(setup, position->actions);
    g_autofree char *saved = qp_recording_to_saved_ids(setup, actions);
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    g_assert_cmpstr(cards->str, ==, won);
    g_assert_true(qp_setup_digest_matches(setup, position->setup_digest));
    assert_contains(actions, last);
    g_assert_cmpstr(saved, ==, position->actions);
    play_actions(state, actions);
}

static void test_cards_and_positions_survive_any_number_of_renames(void)
{
    g_autoptr(QpProgress) progress = begin();

    assert_progress_holds(progress, "imp×2", "place 2,0 imp");
    rename_in_editor(&qp_card_type, "imp", "devil");
    assert_progress_holds(progress, "devil×2", "place 2,0 devil");
    rename_in_editor(&qp_card_type, "knight", "imp");
    rename_in_editor(&qp_card_type, "devil", "knight");
    assert_progress_holds(progress, "knight×2", "place 4,0 imp\nplace 3,0 knight");
    rename_in_editor(&qp_skill_type, "zap", "bolt");
    rename_in_editor(&qp_terrain_type, "grass", "lawn");
    rename_in_editor(&qp_deck_type, "band", "host");
    assert_progress_holds(progress, "knight×2", "use 3,0 bolt 5,0");

    rename_in_editor(&qp_skill_type, "bolt", "zap");
    g_autofree char *library = get("cards.library.xml");
    g_assert_null(strstr(library, "saved-as=\"zap\""));
}

static char *edition_with(const char *body)
{
    g_autofree char *xml = scenario_xml("square", "...", body);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpSetup) setup = setup_for(level);

    return qp_setup_digest(setup);
}

static void test_an_edition_ignores_a_units_id_but_not_which_unit_is_named(void)
{
#define ARMIES(first, second, named)                                                         \
    "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b' id='" first \
    "'/><unit at='2,0' card='dummy' side='b' id='" second "'/><objective type='defeat' "     \
    "unit='" named "'/>"
    g_autofree char *first = edition_with(ARMIES("x", "y", "x"));
    g_autofree char *renamed = edition_with(ARMIES("boss", "y", "boss"));
    g_autofree char *changed = edition_with(ARMIES("x", "y", "y"));

    g_assert_cmpstr(first, ==, renamed);
    g_assert_cmpstr(first, !=, changed);
}

static void test_a_new_card_with_an_old_id_gets_no_ones_progress(void)
{
    g_autoptr(QpLevel) level = level_from_xml(
        "<library format='1'><card id='imp'/><card id='devil' saved-as='imp'/><card id='imp-2'/>"
        "<card id='copy' saved-as='imp'/></library>");
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(QpSavedIds) ids = qp_saved_ids_new(index);

    g_assert_cmpstr(qp_saved_ids_get(ids, &qp_card_type, "devil"), ==, "imp");
    g_assert_cmpstr(qp_saved_ids_get(ids, &qp_card_type, "imp"), ==, "imp-3");
    g_assert_cmpstr(qp_saved_ids_get(ids, &qp_card_type, "copy"), ==, "copy");
}

#define BONUS "<objective id='o' type='within' amount='1' role='bonus'/>"

/* Asserts the copies owned in an edition with these awards, and records them as a win does. */
static void win_edition(QpProgress *progress, const char *awards, int knights, int dummies)
{
    g_autofree char *xml = scenario_xml("square", ".", awards);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(GHashTable) owned = qp_awards_owned(level, progress, "saga", "one");
    g_autoptr(GPtrArray) nothing = g_ptr_array_new();
    g_autoptr(GPtrArray) record = qp_awards_to_record(level, owned, nothing);

    g_assert_cmpint(qp_awards_count(owned, "knight"), ==, knights);
    g_assert_cmpint(qp_awards_count(owned, "dummy"), ==, dummies);
    g_assert_true(qp_progress_record(progress, "saga", "one", (QpLevelResult){true, 1, -1, record},
                                     false, NULL));
}

static void test_an_award_follows_a_card_that_was_renamed_by_hand(void)
{
    g_autoptr(QpProgress) progress = begin();

    win_edition(progress,
                BONUS "<award card='dummy' objective='o'/><award card='knight' count='2'/>", 2, 0);
    win_edition(progress, BONUS "<award card='dummy' objective='o'/>", 0, 0);
    win_edition(progress, "", 0, 0);
    g_assert_cmpint(qp_progress_count_won(progress, "saga", "one", "imp"), ==, 2);
    win_edition(progress, "<award card='knight' count='2'/>", 2, 0);
}

static void test_progress_follows_a_games_new_id_as_a_copy(void)
{
    g_autoptr(QpProgress) progress = begin();

    g_assert_true(qp_progress_inherit(progress, "epic", "tale saga", NULL));
    qp_progress_record(progress, "epic", "one", (QpLevelResult){true, 0, -1}, false, NULL);
    g_assert_true(qp_progress_inherit(progress, "epic", "tale saga", NULL));
    g_assert_cmpint(qp_progress_count_won(progress, "epic", "one", "imp"), ==, 2);
    g_assert_cmpint(qp_progress_get(progress, "epic", "one").best, ==, 0);
    g_assert_cmpint(qp_progress_get(progress, "saga", "one").best, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(cards_and_positions_survive_any_number_of_renames);
    ADD_TEST(an_edition_ignores_a_units_id_but_not_which_unit_is_named);
    ADD_TEST(a_new_card_with_an_old_id_gets_no_ones_progress);
    ADD_TEST(an_award_follows_a_card_that_was_renamed_by_hand);
    ADD_TEST(progress_follows_a_games_new_id_as_a_copy);
    return g_test_run();
}
