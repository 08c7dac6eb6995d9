/* No template and no shipped duel can end before both sides have had a turn. */
#include "base/limits.h"
#include "document/template.h"
#include "formats/collection.h"
#include "rules/outcomes.h"
#include "support/levels.h"
#include "support/suite.h"

/* A hand that holds the whole deck can do whatever the hand of any seed can. */
static QpRecord *with_whole_deck_in_hand(const QpRecord *record, gpointer unused)
{
    QpSide *side = (QpSide *)qp_record_copy(record);

    side->hand = QP_MAX_DECK;
    return &side->named.record;
}

/* Whether any actions and rolls end the match within some turns. Writes those actions to `line`. */
static bool can_end(const QpState *state, int turns, GString *line)
{
    if (state->status != QP_STATUS_PLAYING || turns == 0)
        return state->status != QP_STATUS_PLAYING;

    g_autoptr(GArray) actions = qp_state_legal_actions(state);
    for (guint i = 0; i < actions->len; i++) {
        QpAction action = g_array_index(actions, QpAction, i);
        g_autoptr(QpOutcomes) outcomes = qp_outcomes_of_action(state, action, NULL);
        gsize length = line->len;

        state->setup->game_type->rules->format(state->setup, action, g_string_append(line, "; "));
        for (guint j = 0; j < outcomes->list->len; j++) {
            const QpState *after = qp_outcomes_get(outcomes, j)->after;
            if (can_end(after, turns - (after->turn != state->turn), line))
                return true;
        }
        g_string_truncate(line, length);
    }
    return false;
}

static void assert_lasts(QpLevel *level, int turns, const char *name)
{
    g_autoptr(GString) line = g_string_new(name);

    qp_level_map(level, QP_SECTION_SIDES, with_whole_deck_in_hand, NULL);
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    if (can_end(state, turns, line))
        g_error("It ends at once: %s", line->str);
}

static void test_no_template_ends_in_the_first_round(void)
{
    int n_checked = 0;

    for (guint i = 0; qp_template_at(i) != NULL; i++) {
        const QpTemplate *template = qp_template_at(i);
        g_autoptr(QpLevel) level = qp_template_new_level(template, "New", template->grid);
        if (qp_level_count(level, QP_SECTION_SIDES) < 2 || template->populate == NULL)
            continue;
        assert_lasts(level, 2, template->name);
        n_checked++;

        QpGrid wider = {template->grid.kind, template->grid.width + 3, template->grid.height - 1};
        g_autoptr(QpLevel) resized = qp_template_new_level(template, "New", wider);
        assert_lasts(resized, 1, template->name);
    }
    g_assert_cmpint(n_checked, >=, 4);
}

static int check_duels_of(const char *game)
{
    g_autofree char *path = project_path(game);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    int count = 0;

    for (guint i = 0; i < qp_collection_count(collection); i++) {
        g_autoptr(QpLevel) level = qp_collection_open(collection, i, problems);
        g_autofree char *key = qp_collection_key_of(collection, i);
        if (g_str_equal(qp_level_attributes(level)->rules, "reversi")) {
            assert_lasts(level, 1, key);
            count++;
        }
    }
    return count;
}

static void test_no_shipped_duel_ends_before_the_opponent_moves(void)
{
    g_assert_cmpint(check_duels_of("data/samples/game.xml"), >=, 3);
    g_assert_cmpint(check_duels_of("data/games/turncoats/game.xml"), >=, 7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(no_template_ends_in_the_first_round);
    ADD_TEST(no_shipped_duel_ends_before_the_opponent_moves);
    return g_test_run();
}
