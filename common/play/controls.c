#include "play/controls.h"

static void clear_offer(gpointer data)
{
    QpOffer *offer = data;
    g_clear_pointer(&offer->face, qp_face_unref);
    g_free(offer->name);
    g_free(offer->note);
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
    int first = -1;
    int following = -1;

    /* Offers are cycled in the order of their refs, since a hand may hold a card twice. */
    for (guint i = 0; i < offers->len; i++) {
        const QpOffer *offer = &g_array_index(offers, QpOffer, i);
        if (offer->is_available && (first < 0 || offer->ref < first))
            first = offer->ref;
        if (offer->is_available && offer->ref > ref && (following < 0 || offer->ref < following))
            following = offer->ref;
    }
    return following >= 0 ? following : first;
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
