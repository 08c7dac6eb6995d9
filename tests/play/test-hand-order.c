/* The order, groups and selection of the cards in a hand. */
#include "play/hand-order.h"
#include "support/suite.h"

static void hold(GArray *order, const char *refs)
{
    g_autoptr(GArray) offers = qp_offers_new();
    for (; *refs != '\0'; refs++)
        g_array_append_vals(offers, &(QpOffer){*refs}, 1);
    qp_hand_order_update(order, offers);
}

static void assert_order(const GArray *order, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < order->len; i++) {
        const QpHandCard *held = &g_array_index(order, QpHandCard, i);
        g_string_append_printf(text, "%c%d%s", held->ref, held->group,
                               held->is_selected ? "* " : " ");
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_groups_stay_with_their_cards(void)
{
    g_autoptr(GArray) order = qp_hand_order_new();

    hold(order, "abab");
    qp_hand_order_select(order, 2, QP_SELECT_ONLY);
    qp_hand_order_select(order, 3, QP_SELECT_RANGE);
    qp_hand_order_group(order, 3);
    assert_order(order, "a3* b3* a0 b0");
    qp_hand_order_select(order, 2, QP_SELECT_ONLY);
    hold(order, "babc");
    assert_order(order, "a3 b3 b0 c0");
    qp_hand_order_group(order, 3);
    qp_hand_order_group(order, 3);
    assert_order(order, "b0 a0* b0* c0");
}

static void test_the_next_offer_follows_the_order_shown(void)
{
    static const QpOffer shown[] = {{7, true}, {2, true}, {7, true}, {9, false}, {4, true}};
    g_autoptr(GArray) offers = g_array_append_vals(qp_offers_new(), shown, G_N_ELEMENTS(shown));

    g_assert_cmpint(qp_offers_next(offers, -1), ==, 7);
    g_assert_cmpint(qp_offers_next(offers, 7), ==, 2);
    g_assert_cmpint(qp_offers_next(offers, 2), ==, 4);
    g_assert_cmpint(qp_offers_next(offers, 4), ==, 7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(groups_stay_with_their_cards);
    ADD_TEST(the_next_offer_follows_the_order_shown);
    return g_test_run();
}
