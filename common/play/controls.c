#include "play/controls.h"

static void clear_offer(gpointer data)
{
    QpOffer *offer = data;
    g_clear_pointer(&offer->face, qp_face_unref);
    g_free(offer->name);
    g_free(offer->note);
    g_free(offer->refusal);
    g_free(offer->description);
}

GArray *qp_offers_new(void)
{
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(QpOffer));
    g_array_set_clear_func(offers, clear_offer);
    return offers;
}

static void clear_meter(gpointer meter)
{
    g_free(((QpMeter *)meter)->name);
}

GArray *qp_meter_list_new(void)
{
    GArray *meters = g_array_new(FALSE, FALSE, sizeof(QpMeter));
    g_array_set_clear_func(meters, clear_meter);
    return meters;
}

void qp_meter_list_add(GArray *meters, const char *name, QpMeter meter)
{
    meter.name = g_strdup(name);
    g_array_append_val(meters, meter);
}

bool qp_offers_have(const GArray *offers, int ref)
{
    for (guint i = 0; i < offers->len; i++) {
        if (g_array_index(offers, QpOffer, i).ref == ref &&
            g_array_index(offers, QpOffer, i).is_available)
            return true;
    }
    return false;
}

int qp_offers_next(const GArray *offers, int ref)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    int first = -1;
    bool is_past_ref = false;

    /* A hand may hold a card twice, and only its first copy counts. */
    for (guint i = 0; i < offers->len; i++) {
        const QpOffer *offer = &g_array_index(offers, QpOffer, i);
        if (!g_hash_table_add(seen, GINT_TO_POINTER(offer->ref)))
            continue;
        if (offer->is_available && is_past_ref)
            return offer->ref;
        if (offer->is_available && first < 0)
            first = offer->ref;
        is_past_ref |= offer->ref == ref;
    }
    return first;
}

static void clear_objective_line(gpointer line)
{
    g_free(((QpObjectiveLine *)line)->text);
}

GArray *qp_objective_lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(QpObjectiveLine));
    g_array_set_clear_func(lines, clear_objective_line);
    return lines;
}
