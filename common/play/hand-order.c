#include "play/hand-order.h"

static QpHandCard *card_at(const GArray *self, guint place)
{
    return &g_array_index(self, QpHandCard, place);
}

static int compare_offers(gconstpointer a, gconstpointer b)
{
    return (int)((const QpHandCard *)a)->offer - (int)((const QpHandCard *)b)->offer;
}

static int rank_of(const QpHandCard *held)
{
    return held->group > 0 ? held->group : QP_N_GROUPS + 1;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return rank_of(a) != rank_of(b) ? rank_of(a) - rank_of(b) : compare_offers(a, b);
}

GArray *qp_hand_order_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpHandCard));
}

static bool has_surplus(const GArray *self, const GArray *offers, int ref)
{
    int surplus = 0;
    for (guint i = 0; i < self->len; i++)
        surplus += card_at(self, i)->ref == ref;
    for (guint i = 0; i < offers->len; i++)
        surplus -= g_array_index(offers, QpOffer, i).ref == ref;
    return surplus > 0;
}

static void drop_spent(GArray *self, const GArray *offers)
{
    for (int least_use = 2; least_use > 0; least_use--) {
        for (guint i = self->len; i-- > 0;) {
            const QpHandCard *held = card_at(self, i);
            if (held->is_selected + held->is_anchor >= least_use &&
                has_surplus(self, offers, held->ref))
                g_array_remove_index(self, i);
        }
    }
}

void qp_hand_order_update(GArray *self, const GArray *offers)
{
    drop_spent(self, offers);
    g_autoptr(GArray) old = g_array_copy(self);
    g_array_sort(old, compare_offers);
    g_array_set_size(self, 0);

    for (guint i = 0; i < offers->len; i++) {
        QpHandCard held = {g_array_index(offers, QpOffer, i).ref};
        guint match = 0;
        while (match < old->len && card_at(old, match)->ref != held.ref)
            match++;
        if (match < old->len) {
            held = *card_at(old, match);
            g_array_remove_index(old, match);
        }
        held.offer = i;
        g_array_append_val(self, held);
    }
    g_array_sort(self, compare_places);
}

void qp_hand_order_select(GArray *self, guint place, QpSelectMode mode)
{
    guint anchor = place;
    for (guint i = 0; mode == QP_SELECT_RANGE && i < self->len; i++)
        anchor = card_at(self, i)->is_anchor ? i : anchor;

    for (guint i = 0; i < self->len; i++) {
        QpHandCard *held = card_at(self, i);
        held->is_selected = mode == QP_SELECT_TOGGLE
                                ? held->is_selected != (i == place)
                                : i >= MIN(anchor, place) && i <= MAX(anchor, place);
        held->is_anchor = i == anchor;
    }
}

guint qp_hand_order_count_selected(const GArray *self)
{
    guint count = 0;
    for (guint i = 0; i < self->len; i++)
        count += card_at(self, i)->is_selected;
    return count;
}

void qp_hand_order_group(GArray *self, int group)
{
    bool has_selection = qp_hand_order_count_selected(self) > 0;
    bool all_in = true;
    for (guint i = 0; i < self->len; i++)
        all_in &= !card_at(self, i)->is_selected || card_at(self, i)->group == group;

    for (guint i = 0; i < self->len; i++) {
        QpHandCard *held = card_at(self, i);
        if (!has_selection)
            held->is_selected = held->group == group;
        else if (held->is_selected)
            held->group = all_in ? 0 : group;
    }
    g_array_sort(self, compare_places);
}
