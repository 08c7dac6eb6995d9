#include "play/controls.h"

#include "play/tactics/controls.h"

static const QpControls *const all_controls[] = {&qp_tactics_controls};

const QpControls *qp_controls_for(const QpRuleset *ruleset)
{
    for (gsize i = 0; i < G_N_ELEMENTS(all_controls); i++) {
        if (g_str_equal(all_controls[i]->rules, ruleset->id))
            return all_controls[i];
    }
    g_error("The ruleset %s has no controls", ruleset->id);
}

static void clear_offer(gpointer data)
{
    QpOffer *offer = data;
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
