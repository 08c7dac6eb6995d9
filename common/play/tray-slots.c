#include "play/tray-slots.h"

enum {
    NO_SLOT = -1,
};

/* What a shape looks for in a slot, in order of preference. */
typedef enum {
    HOLDS_IT,
    HELD_IT_LAST,
    IS_FREE,
    N_WISHES,
} Wish;

static void grow(GArray *slots, guint count)
{
    while (slots->len < count)
        g_array_append_vals(slots, &(QpTraySlot){.ref = -1}, 1);
}

GArray *qp_tray_slots_new(int count)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(QpTraySlot));

    grow(slots, (guint)MAX(count, 0));
    return slots;
}

/* Returns the first slot that is still free in `slots`, and that suited the wish in `before`. */
static int find_slot(const GArray *slots, const GArray *before, int ref, Wish wish)
{
    for (guint i = 0; i < slots->len; i++) {
        QpTraySlot old = g_array_index(before, QpTraySlot, i);
        bool suits = wish == IS_FREE || (old.ref == ref && (old.is_filled || wish == HELD_IT_LAST));

        if (suits && !g_array_index(slots, QpTraySlot, i).is_filled)
            return (int)i;
    }
    return NO_SLOT;
}

static int compare_slots(gconstpointer a, gconstpointer b)
{
    return ((const QpHandCard *)a)->slot - ((const QpHandCard *)b)->slot;
}

void qp_tray_slots_assign(GArray *slots, GArray *order)
{
    grow(slots, order->len);

    g_autoptr(GArray) before = g_array_copy(slots);
    for (guint i = 0; i < slots->len; i++)
        g_array_index(slots, QpTraySlot, i).is_filled = false;
    for (Wish wish = HOLDS_IT; wish < N_WISHES; wish++) {
        for (guint i = 0; i < order->len; i++) {
            QpHandCard *shape = &g_array_index(order, QpHandCard, i);
            if (wish != HOLDS_IT && shape->slot != NO_SLOT)
                continue;
            shape->slot = find_slot(slots, before, shape->ref, wish);
            if (shape->slot != NO_SLOT)
                g_array_index(slots, QpTraySlot, shape->slot) = (QpTraySlot){shape->ref, true};
        }
    }
    g_array_sort(order, compare_slots);
}
