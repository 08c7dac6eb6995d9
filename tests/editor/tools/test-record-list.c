/* List models of records, whose items have to outlive edits for their rows to do so. */
#include "support/levels.h"
#include "support/suite.h"
#include "tools/record-list.h"

typedef struct {
    QpLevel *level;
    GListStore *store;
    GString *splices;
} Cards;

static void log_splice(GString *log, guint position, guint removed, guint added)
{
    g_string_append_printf(log, "at %u: -%u +%u", position, removed, added);
}

static Cards list_cards(void)
{
    Cards cards = {sketch_level("square", "..", ""), g_list_store_new(QP_TYPE_LIST_ITEM),
                   g_string_new(NULL)};

    qp_record_list_update(cards.store, cards.level, &qp_card_type);
    g_signal_connect_swapped(cards.store, "items-changed", G_CALLBACK(log_splice), cards.splices);
    return cards;
}

static void clear_cards(Cards *cards)
{
    qp_level_free(cards->level);
    g_object_unref(cards->store);
    g_string_free(cards->splices, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cards, clear_cards)

static QpListItem *item_at(const Cards *cards, guint position)
{
    return g_list_model_get_item(G_LIST_MODEL(cards->store), position);
}

/* Updates the list, and checks its ids, its paths and what it told its views. */
static void assert_update(Cards *cards, const char *ids, const char *splices)
{
    g_autoptr(GString) listed = g_string_new(NULL);

    g_string_truncate(cards->splices, 0);
    qp_record_list_update(cards->store, cards->level, &qp_card_type);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(cards->store)); i++) {
        g_autoptr(QpListItem) item = item_at(cards, i);
        const QpRecord *record = qp_record_list_item_record(item);
        g_assert_true(qp_record_path_get(cards->level, qp_record_list_item_path(item)) == record);
        g_assert_cmpint(qp_record_list_find(cards->store, record), ==, i);
        g_string_append_printf(listed, "%s%s", i > 0 ? " " : "", qp_record_id(record));
    }
    g_assert_cmpstr(listed->str, ==, ids);
    g_assert_cmpstr(cards->splices->str, ==, splices);
}

static void note_id(GObject *row, QpListItem *item)
{
    g_object_set_data_full(row, "id", g_strdup(qp_record_id(qp_record_list_item_record(item))),
                           g_free);
}

static void test_a_renamed_record_keeps_its_item_and_its_row_is_told(void)
{
    g_auto(Cards) cards = list_cards();
    g_autoptr(QpListItem) archer = item_at(&cards, 1);
    g_autoptr(GObject) row = g_object_new(G_TYPE_OBJECT, NULL);

    qp_list_item_follow(archer, G_CALLBACK(note_id), row);
    g_assert_cmpstr(g_object_get_data(row, "id"), ==, "archer");
    g_assert_true(qp_record_path_set_field(cards.level, qp_record_list_item_path(archer), "id",
                                           "scout", NULL));
    assert_update(&cards, "knight scout dummy", "");
    g_assert_cmpstr(g_object_get_data(row, "id"), ==, "scout");
}

static void test_removing_a_record_and_undoing_that_touch_only_its_item(void)
{
    g_auto(Cards) cards = list_cards();
    g_autoptr(QpLevel) before = qp_level_copy(cards.level);
    g_autoptr(QpListItem) dummy = item_at(&cards, 2);

    qp_level_remove_record(cards.level, qp_level_find(cards.level, &qp_card_type, "archer"));
    assert_update(&cards, "knight dummy", "at 1: -1 +0");
    qp_level_assign(cards.level, before);
    assert_update(&cards, "knight archer dummy", "at 1: -0 +1");

    g_autoptr(QpListItem) last = item_at(&cards, 2);
    g_assert_true(last == dummy);
}

static void test_a_list_can_be_emptied_and_filled_again(void)
{
    g_auto(Cards) cards = list_cards();

    qp_level_empty(cards.level, QP_SECTION_DEFINITIONS);
    assert_update(&cards, "", "at 0: -3 +0");
    g_assert_true(qp_record_path_add(cards.level, NULL, &qp_card_type, NULL, "Page", NULL));
    assert_update(&cards, "page", "at 0: -0 +1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_renamed_record_keeps_its_item_and_its_row_is_told);
    ADD_TEST(removing_a_record_and_undoing_that_touch_only_its_item);
    ADD_TEST(a_list_can_be_emptied_and_filled_again);
    return g_test_run();
}
